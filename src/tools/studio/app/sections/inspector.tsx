import { useEffect, useRef } from 'preact/hooks';
import type { Frame, Renderer } from 'statepet';
import { createRenderer, type PetDocument } from '../model/document';
import type { Studio } from '../model/studio';
import type { Section, SectionProps } from '../section';
import { Code } from '../ui/code';

const SAMPLE = `import { createPet } from 'statepet';
import { mountInspector } from 'statepet/inspect';

// The same panel, floating over your own page. It uses no network.
const pet = createPet();
mountInspector(pet);`;

/** Draws with whichever renderer the document has at the time, as the pet on the stage does. */
function documentRenderer({ history }: Studio): Renderer {
  let renderer: Renderer | undefined;
  let shown: Frame | undefined;
  let unsubscribe: (() => void) | undefined;

  function switchTo({ look, sprite }: PetDocument, box: HTMLElement) {
    renderer?.dispose?.();
    renderer = createRenderer(look.renderer, sprite);
    renderer.mount?.(box);
    // A paused inspector sends no new frame.
    if (shown) renderer.draw(shown);
  }

  return {
    mount(box) {
      switchTo(history.get(), box);
      unsubscribe = history.subscribe((now, before) => {
        if (now.look.renderer !== before.look.renderer || now.sprite !== before.sprite) switchTo(now, box);
      });
    },
    draw(frame) {
      shown = frame;
      renderer?.draw(frame);
    },
    dispose() {
      unsubscribe?.();
      renderer?.dispose?.();
      renderer = undefined;
    },
  };
}

function Inspector({ studio }: SectionProps) {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const options = { element: frame.current as HTMLElement, renderer: documentRenderer(studio) };
    import('statepet/inspect')
      .then(({ mountInspector }) => mountInspector(studio.pet, options))
      .catch(studio.notices.fail);
  }, [studio]);
  return (
    <>
      <section class="card inspector" ref={frame} />
      <p class="hint">
        Throw the pet or send it a message, and watch the charts. Then drag the timeline back, and play it slowly. It
        goes on recording while you use the other tabs.
      </p>
      <Code>{SAMPLE}</Code>
    </>
  );
}

export const inspectorSection: Section = { id: 'inspector', title: 'Inspector', staysOpen: true, Component: Inspector };
