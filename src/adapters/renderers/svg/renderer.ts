import type { Character } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import type { Journey, Loop, Renderer } from '../../../ports/renderer';
import { write } from './elements';
import type { Playback } from './playback';
import { hasSpareTime } from './spare-time';
import { createTree, drawFrame, type Tree } from './tree';

type Compositor = typeof import('./playback');

const isStaged = ({ skin, drawings, parts }: Character) => skin || drawings || parts.some(({ feature }) => feature);

let compositor: Compositor | undefined;
let isAskedFor = false;

/** The first frames are drawn by script in any case, so this code is fetched only once a pet has begun to move. */
function loadedCompositor(): Compositor | undefined {
  if (isAskedFor) return compositor;
  isAskedFor = true;
  import('./playback').then((module) => {
    compositor = module;
  }, console.error);
}

/**
 * Draws the pet as inline SVG, and hands the motion that is known ahead to the compositor.
 * `--statepet-<name>` on any ancestor overrides the colour of that name.
 */
export function svgRenderer(): Renderer {
  let tree: Tree | undefined;
  let plan: Loop | Journey | null = null;
  let inCrowd = false;
  let playback: Playback | undefined;
  let hasFailed = false;
  let latest: Frame | undefined;

  function take(next: Loop | Journey | null, crowded = inCrowd) {
    playback?.stop();
    playback = undefined;
    plan = next;
    inCrowd = crowded;
  }

  function dispose() {
    take(null);
    tree?.root.element.remove();
    tree = undefined;
    latest = undefined;
  }

  const redraw = () => latest && draw(latest);

  /** Fetches the code that makes an imported drawing act. If that fails, the pet goes on as a rigid figure. */
  function restage(shown: Tree, character: Character) {
    take(plan, inCrowd);
    shown.stage = undefined;
    if (!isStaged(character)) return;
    import('./skin')
      .then(async ({ stageFor }) => {
        const stage = await stageFor(character, redraw);
        if (latest?.character === character) shown.stage = stage;
      })
      .catch((error) => {
        hasFailed = true;
        console.error(error);
      })
      .then(redraw);
  }

  function draw(frame: Frame) {
    if (!tree) return;
    const { character } = frame;
    const isNew = character !== latest?.character;
    latest = frame;
    if (isNew) restage(tree, character);
    write(tree.root, { 'clip-path': frame.sink > 0 ? 'inset(-50% -50% 0)' : 'none' });
    if (!tree.stage && isStaged(character)) {
      // Only the root moves, since a skin's other joints would pull the figure apart. A crowd waits for its bends.
      const root = character.joints[0]?.id ?? '';
      const joints = Object.fromEntries(Object.entries(frame.joints).filter(([id]) => id === root));
      if (hasFailed || hasSpareTime()) drawFrame(tree, { ...frame, joints });
      return;
    }
    // A test's imitation of the DOM may have no animations.
    const canAnimate = globalThis.KeyframeEffect && document.timeline;
    // This reads a style, so it is done neither in the first frame nor at the start of a throw.
    if (canAnimate && tree.groups.size && !frame.reducedMotion) loadedCompositor()?.paintScaleOf(tree);
    if (canAnimate && plan) playback ??= loadedCompositor()?.createPlayback(tree, plan, inCrowd);
    if (!playback?.draw(frame)) drawFrame(tree, frame, inCrowd);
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
    draw,
    // A journey that is not playing yet needs every display frame.
    nextChange: ({ time }) => playback?.nextChange(time) ?? (plan && 'duration' in plan ? 0 : undefined),
  };
}
