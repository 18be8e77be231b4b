import type { Journey, Loop, Renderer } from '../../../ports/renderer';
import { paintScaleOf } from './density';
import { write } from './elements';
import { createPlayback, type Playback } from './playback';
import { createTree, drawFrame, type Tree } from './tree';

/**
 * Draws the pet as inline SVG, and hands the motion that is known ahead to the compositor.
 * `--statepet-<name>` on any ancestor overrides the colour of that name.
 */
export function svgRenderer(): Renderer {
  let tree: Tree | undefined;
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
    tree?.root.element.remove();
    tree = undefined;
  }

  return {
    overlays: true,
    loop: take,
    travel: take,
    dispose,
    mount(host) {
      dispose();
      tree = createTree();
      host.append(tree.root.element);
    },
    draw(frame) {
      if (!tree) return;
      write(tree.root, { 'clip-path': frame.sink > 0 ? 'inset(-50% -50% 0)' : 'none' });
      // A test's imitation of the DOM may have no animations.
      const canAnimate = globalThis.KeyframeEffect && document.timeline;
      // This reads a style, so it is done neither in the first frame nor at the start of a throw.
      if (canAnimate && tree.groups.size) paintScaleOf(tree);
      if (canAnimate && plan) playback ??= createPlayback(tree, plan, inCrowd);
      if (!playback?.draw(frame)) drawFrame(tree, frame);
    },
    nextChange: ({ time }) => playback?.nextChange(time),
  };
}
