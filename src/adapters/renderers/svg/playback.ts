import { memo } from '../../../engine/memo';
import type { FaceFrame } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import type { Journey, Loop } from '../../../ports/renderer';
import { IDENTITY, invert, type Matrix, multiply, place } from '../../../render/matrix';
import { layoutOf } from '../../../render/scene/layout';
import type { Placing } from '../../../render/scene/node';
import { type Tracks, tracksOf } from '../../../render/scene/tracks';
import { write } from './elements';
import { drawLeaves, type Group, stylesOf, transformOf } from './group';
import { type Picture, showNodes } from './picture';

/** A loop or a journey that the compositor is playing. */
export interface Playback {
  /** Draws the face, and lays over the plan whatever else the frame has that the plan has not. */
  draw(frame: Frame): void;
  /** Milliseconds until the plan changes the face's shape, which the compositor cannot do. */
  nextChange(time: number): number;
  stop(): void;
}

/** A node that never gets this many pixels from its place is not animated, since each animation is a layer. */
const UNSEEN_PX = 0.2;
/** In a crowd there are layers only for large moves. The small ones of a breath ride on the trunk. */
const UNSEEN_IN_CROWD = 6;
/**
 * The compositor moves a bitmap of each layer, which blurs it unless the bitmap is finer than the screen. So layers
 * are drawn with this many pixels to each of the screen's, and scaled down.
 */
const OVERSAMPLING = 2;
const FACE_FRAME_MS = 60;
const MIRROR = /* @__PURE__ */ place(100, 0, -1, 1);

/** Pets that move alike are given the same joints, and so share the work. */
const tracksByJoints = /* @__PURE__ */ memo((_: Frame['joints']): { tracks?: Tracks } => ({}));

/** Differs between faces that look different. */
const looksOf = ({ eyes, lips, blush }: FaceFrame): string => JSON.stringify([eyes, lips, Math.round(blush * 8)]);

const difference = (actual: Placing, planned: Placing): Matrix => multiply(actual.matrix, invert(planned.matrix));

export function play(picture: Picture, plan: Loop | Journey, crowded: boolean, now: Frame): Playback {
  const frames = plan.frames();
  const first = frames[0] as Frame;
  const shared = tracksByJoints(first.joints);
  shared.tracks ??= tracksOf(frames);
  const { trunk, nodes } = shared.tracks;
  const loop = 'period' in plan ? plan : undefined;
  const duration = 'period' in plan ? plan.period : plan.duration;
  const steps = loop ? frames.length : frames.length - 1;
  const zoom = (OVERSAMPLING * devicePixelRatio * now.size) / 100;
  const unseen = crowded ? UNSEEN_IN_CROWD : (100 * UNSEEN_PX) / now.size;
  const animations: Animation[] = [];

  function animate({ plan: { element } }: Group, keyframes: Keyframe[]) {
    const animation = element.animate(loop ? [...keyframes, keyframes[0] as Keyframe] : keyframes, {
      duration,
      iterations: loop ? Infinity : 1,
      fill: 'both',
      easing: loop?.smooth === false ? `steps(${steps})` : 'linear',
    });
    animation.startTime = Number(animation.timeline?.currentTime) - (now.time - plan.start);
    // Imitations of the DOM report a cancelled animation as an unhandled rejection.
    animation.finished?.catch(() => {});
    animations.push(animation);
  }

  // Browsers blend mirrored matrices badly, so the mirror is kept out of the keyframes.
  const [a, b, c, d] = (trunk.at(-1) as Placing).matrix;
  const mirror = a * d < b * c ? MIRROR : IDENTITY;
  showNodes(picture, [...nodes.keys()]);
  write(picture.trunk.plan, { 'will-change': 'transform' });
  animate(
    picture.trunk,
    trunk.map(({ matrix }) => ({
      transform: stylesOf({ matrix: multiply(mirror, matrix), opacity: 1 }, zoom, 1).transform,
    })),
  );
  for (const [node, { shapeAt, placings, reach, fades }] of nodes) {
    const group = picture.groups.get(node) as Group;
    const styles = (placing: Placing) => stylesOf(placing, zoom, node.joint ? zoom : 1);
    if (!node.isFace) drawLeaves(group, node.leaves(frames[shapeAt] as Frame), now, zoom);
    const moves = fades || reach > unseen;
    write(group.plan, { ...styles(placings[shapeAt] as Placing), 'will-change': moves ? 'transform' : 'auto' });
    // Each animated property costs the compositor, even one that holds still.
    if (moves)
      animate(
        group,
        placings.map(styles).map((style) => (fades ? style : { transform: style.transform })),
      );
  }

  const faces = frames.map(({ face }) => looksOf(face));
  return {
    draw(frame) {
      const planned = loop?.at?.(frame.time);
      const hasSignal =
        planned && (frame.voice || frame.facing !== planned.facing || frame.face.gaze.x || planned.face.gaze.x);
      const [actual, expected] = hasSignal ? [layoutOf(frame), layoutOf(planned)] : [];
      const turn = actual && expected ? difference(actual.trunk, expected.trunk) : IDENTITY;
      write(picture.trunk.signal, { transform: transformOf(multiply(turn, mirror)) });
      for (const [node, group] of picture.groups) {
        if (node.isFace) drawLeaves(group, node.leaves(frame), frame, zoom);
        const matrix = actual && expected ? difference(actual.placingOf(node), expected.placingOf(node)) : IDENTITY;
        const outer = node.joint ? zoom : 1;
        write(group.signal, { transform: stylesOf({ matrix, opacity: 1 }, outer, outer).transform });
      }
    },
    nextChange(time) {
      const at = (((time - plan.start) / duration) % 1) * steps;
      const next = (loop ? [...faces, ...faces] : faces).findIndex(
        (face, i) => i > at && face !== faces[Math.floor(at)],
      );
      return next < 0 ? Infinity : Math.max(FACE_FRAME_MS, ((next - at) * duration) / steps);
    },
    stop() {
      for (const animation of animations) animation.cancel();
    },
  };
}
