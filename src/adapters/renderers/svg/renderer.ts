import type { Frame } from '../../../ports/frame';
import type { Journey, Loop, Renderer } from '../../../ports/renderer';
import { layoutOf } from '../../../render/scene/layout';
import type { Placing } from '../../../render/scene/node';
import { sceneOf } from '../../../render/scene/scene';
import { write } from './elements';
import { drawLeaves, type Group, stylesOf } from './group';
import { createPicture, type Picture, showNodes } from './picture';
import { type Playback, play } from './playback';

function drawFrame(picture: Picture, frame: Frame): void {
  const layout = layoutOf(frame);
  const put = ({ signal, plan }: Group, placing: Placing) => {
    write(signal, { transform: 'none' });
    write(plan, { ...stylesOf(placing, 1, 1), 'will-change': 'auto' });
  };
  showNodes(picture, sceneOf(frame));
  put(picture.trunk, layout.trunk);
  for (const [node, group] of picture.groups) {
    put(group, layout.placingOf(node));
    drawLeaves(group, node.leaves(frame), frame, 1);
  }
}

/**
 * Draws the pet as inline SVG, and hands the motion that is known ahead to the compositor.
 * `--statepet-<name>` on any ancestor overrides the colour of that name.
 */
export function svgRenderer(): Renderer {
  let picture: Picture | undefined;
  let plan: Loop | Journey | null = null;
  let inCrowd = false;
  let playback: Playback | undefined;

  function take(next: Loop | Journey | null, crowded = false) {
    playback?.stop();
    playback = undefined;
    plan = next;
    inCrowd = crowded;
  }

  function dispose() {
    take(null);
    picture?.root.element.remove();
    picture = undefined;
  }

  return {
    overlays: true,
    loop: take,
    dispose,
    mount(host) {
      dispose();
      picture = createPicture();
      host.append(picture.root.element);
    },
    draw(frame) {
      if (!picture) return;
      write(picture.root, { 'clip-path': frame.sink > 0 ? 'inset(-50% -50% 0)' : 'none' });
      // A test's imitation of the DOM may have no animations.
      if (plan && 'animate' in picture.root.element) playback ??= play(picture, plan, inCrowd, frame);
      if (playback) playback.draw(frame);
      else drawFrame(picture, frame);
    },
    nextChange: ({ time }) => playback?.nextChange(time),
  };
}
