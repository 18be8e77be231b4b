import type { FaceFrame } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import type { Loop, Renderer } from '../../../ports/renderer';
import { round } from '../../../render/matrix';
import { themed, transformOf } from '../../../render/svg';
import { keyframesOf, type Placing } from './keyframes';
import { type Layer, toLayers, within } from './layers';
import { create, type Node, reconcile, write } from './nodes';

/** A loop that the layers are going through. */
interface Running {
  readonly loop: Loop;
  /** The frame whose shapes the layers hold meanwhile, but for its face. */
  readonly base: Frame;
  readonly faces: string[];
  /** By layer, for those that move. */
  readonly keyframes: [string, Placing[]][];
  drawnFace?: string;
  /** Null in a crowd, where each `draw` steps the layers. */
  readonly animations: Animation[] | null;
}

/** Set through the CSSOM, which a strict Content Security Policy allows and which outranks the page's resets. */
const ROOT_STYLE =
  'position:absolute;inset:0;width:100%;height:100%;max-width:none;margin:0;padding:0;border:0;background:none;contain:layout size;' +
  'overflow:visible;pointer-events:none;stroke-linecap:round;stroke-linejoin:round;forced-color-adjust:none;';
const FACE_FRAME_MS = 60;

/** Differs between faces that look different. */
const looksOf = ({ eyes, lips, blush, openness }: FaceFrame): string =>
  JSON.stringify([eyes, lips, Math.round(blush * 8), openness]);

function drawLayer(group: Node, { matrix, opacity, shapes }: Layer): void {
  write(group, { transform: transformOf({ matrix }), opacity: round(opacity) });
  reconcile(group, 'path', new Map(shapes.map((shape) => [shape.key, shape])), (path, shape) =>
    write(path, {
      d: shape.path,
      transform: shape.matrix === matrix ? 'none' : transformOf({ matrix: within(matrix, shape.matrix) }),
      fill: themed(shape.fill),
      stroke: themed(shape.stroke),
      'stroke-width': round(shape.strokeWidth),
      opacity: opacity ? round(shape.opacity / opacity) : 1,
    }),
  );
}

function prepare(loop: Loop, crowded?: boolean): Running {
  const frames = loop.frames();
  // The least bent frame is the nearest to all the others.
  const bendOf = ({ swings }: Frame) => Math.hypot(...Object.values(swings));
  const base = frames.reduce((best, frame) => (bendOf(frame) < bendOf(best) ? frame : best));
  return {
    loop,
    base,
    faces: frames.map(({ face }) => looksOf(face)),
    keyframes: keyframesOf(toLayers(base), frames.map(toLayers)),
    animations: crowded ? null : [],
  };
}

const stepAt = ({ loop, faces }: Running, time: number): number =>
  (((time - loop.start) / loop.period) % 1) * faces.length;

function move({ children }: Node, running: Running, time: number): void {
  const { loop, keyframes, animations } = running;
  if (animations?.length) return;
  for (const [key, placings] of keyframes) {
    const group = children.get(key);
    if (!group) continue;
    if (!animations) write(group, placings[Math.floor(stepAt(running, time))] as Placing);
    else {
      const timing = {
        duration: loop.period,
        iterations: Infinity,
        easing: loop.smooth ? 'linear' : `steps(${placings.length})`,
      };
      const animation = group.element.animate([...placings, placings[0] as Placing], timing);
      animation.startTime = Number(animation.timeline?.currentTime) - (time - loop.start);
      // Imitations of the DOM report a cancelled animation as an unhandled rejection.
      animation.finished?.catch(() => {});
      animations.push(animation);
    }
  }
}

/**
 * Draws the pet as inline SVG, and hands its steady motion to the compositor.
 * `--statepet-<name>` on any ancestor overrides the colour of that name.
 */
export function svgRenderer(): Renderer {
  let root: Node | undefined;
  let running: Running | null = null;

  function loop(next: Loop | null, crowded?: boolean) {
    for (const animation of running?.animations ?? []) animation.cancel();
    running = next && prepare(next, crowded || !root?.element.animate);
  }

  function dispose() {
    loop(null);
    root?.element.remove();
    root = undefined;
  }

  return {
    loop,
    dispose,
    mount(host) {
      dispose();
      root = create('svg');
      root.element.setAttribute('viewBox', '0 0 100 100');
      root.element.setAttribute('aria-hidden', 'true');
      root.element.style.cssText = ROOT_STYLE.replaceAll(';', '!important;');
      host.append(root.element);
    },
    draw(frame) {
      if (!root) return;
      const { face, sink, time } = frame;
      write(root, { 'clip-path': sink > 0 ? 'inset(-50% -50% 0)' : 'none' });
      const looks = running && looksOf(face);
      if (looks !== running?.drawnFace)
        reconcile(root, 'g', toLayers(running ? { ...running.base, face } : frame), drawLayer);
      if (!running) return;
      running.drawnFace = looks as string;
      move(root, running, time);
    },
    nextChange({ time }) {
      if (!running?.animations) return;
      const { loop, faces } = running;
      const at = stepAt(running, time);
      const next = [...faces, ...faces].findIndex((face, i) => i > at && face !== faces[Math.floor(at)]);
      return next < 0 ? Infinity : Math.max(FACE_FRAME_MS, ((next - at) * loop.period) / faces.length);
    },
  };
}
