import { useEffect, useRef } from 'preact/hooks';
import { mountInspector } from 'statepet/inspect';
import { Code } from '../code';
import type { Section, SectionProps } from '../section';
import './inspector/inspector.css';

const SAMPLE = `import { mountInspector } from 'statepet/inspect';

// The same panel, floating over your own page. It uses no network.
mountInspector(pet);`;

function Inspector({ pet }: SectionProps) {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => mountInspector(pet, { element: frame.current as HTMLElement }).unmount, [pet]);
  return (
    <>
      <section class="card inspector" ref={frame} />
      <p class="hint">
        Throw the pet or send it a message, and watch the charts. Then drag the timeline back, and play it slowly.
      </p>
      <Code>{SAMPLE}</Code>
    </>
  );
}

export const section: Section = { id: 'inspector', title: 'Inspector', order: 50, wide: true, Component: Inspector };
