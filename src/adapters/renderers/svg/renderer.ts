import type { Journey, Loop, Renderer } from '../../../ports/renderer';
import { paintScaleOf } from './density';
import { write } from './elements';
import { createPicture, drawFrame, type Picture } from './picture';
import { createPlayback, type Playback } from './playback';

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
    travel: take,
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
      const canAnimate = globalThis.KeyframeEffect && document.timeline;
      // This reads a style, so it is done neither in the first frame nor at the start of a throw.
      if (canAnimate && picture.groups.size) paintScaleOf(picture);
      if (canAnimate && plan) playback ??= createPlayback(picture, plan, inCrowd);
      if (!playback?.draw(frame)) drawFrame(picture, frame);
    },
    nextChange: ({ time }) => playback?.nextChange(time),
  };
}
