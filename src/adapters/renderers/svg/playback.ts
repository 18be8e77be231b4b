import type { Frame } from '../../../ports/frame';
import type { Journey, Loop } from '../../../ports/renderer';
import { matrixText, multiply, round } from '../../../render/matrix';
import { jointMatrices } from '../../../render/scene/joints';
import type { Key } from '../../../render/scene/keys';
import { COARSE_SLACK } from '../../../render/scene/tracks';
import { paintScaleOf } from './density';
import { create, keep, setChildren, type Tracked, write } from './elements';
import { createGroup, drawLeaves, type Group } from './group';
import { type Keyframes, keyframesOf, mirrorOf } from './keyframes';
import type { Picture } from './picture';
import { clearSignals, laySignals } from './signals';

/** A loop or a journey, which the compositor plays. */
export interface Playback {
  /** Draws the face, and lays the frame's signals over the plan. It gives false while the plan is not yet playing. */
  draw(frame: Frame): boolean;
  /** Milliseconds until the plan changes the face's shape, which the compositor cannot do. */
  nextChange(time: number): number | undefined;
  stop(): void;
}

const FACE_FRAME_MS = 60;
/** Nobody can follow a morph on a face that is spinning. */
const SPINNING_FACE_FRAME_MS = 200;

const spins = (frames: readonly Frame[]): boolean => frames[0]?.rotation !== frames.at(-1)?.rotation;

/** How far a node may stray, in art units, before it needs a layer of its own. */
function slackOf(frames: readonly Frame[], repeats: boolean, crowded: boolean): number {
  const first = frames[0] as Frame;
  // A crowd has layers only for large moves, and so has a flight, in which nobody could see the small ones.
  if (crowded || spins(frames)) return COARSE_SLACK;
  // A talking pet is redrawn often, and pays for each of its layers every time.
  return repeats && !first.face.talking ? 35 / first.size : 2;
}

/** Whether a frame moves more than its face by a signal. A voice that opens our mouth moves nothing else. */
const hasSignal = ({ voice, face, facing, character }: Frame, planned: Frame): boolean =>
  !!face.gaze.x || facing !== planned.facing || (!!voice && !(face.talking && face.style.mouth && !character.face.own));

export function createPlayback(picture: Picture, plan: Loop | Journey, crowded: boolean): Playback {
  const loop = 'period' in plan ? plan : undefined;
  const duration = 'period' in plan ? plan.period : plan.duration;
  const frames = [...plan.frames()];
  const first = frames[0] as Frame;
  if (loop) frames.push(first);
  const steps = frames.length - 1;
  const isStepped = loop?.smooth === false;
  /** It holds the layers of the body, and turns them round together. */
  const body = create('g');
  const animations: Animation[] = [];
  let playing: Keyframes | undefined;
  let ratio = devicePixelRatio;

  function animate({ element }: Tracked, shared: KeyframeEffect, time: number) {
    const effect = new KeyframeEffect(shared);
    effect.target = element;
    const easing = isStepped ? `steps(${steps})` : 'linear';
    effect.updateTiming({ duration, iterations: loop ? Infinity : 1, fill: 'both', easing });
    const animation = new Animation(effect, element.ownerDocument.timeline);
    const start = Number(animation.timeline?.currentTime) - (time - plan.start);
    // All pets on a page step at the same moments, so that the screen is drawn once for all of them.
    const stepMs = isStepped ? duration / steps : 1;
    animation.startTime = Math.round(start / stepMs) * stepMs;
    animations.push(animation);
  }

  function start({ layers }: Keyframes, now: Frame) {
    const nodes = layers.flatMap(({ track }) => track.riders.map(({ node }) => node));
    picture.groups = keep(picture.groups, nodes, createGroup);
    body.element.replaceChildren();
    const children = layers.map(({ track, effect }) => {
      const layer = create('g');
      for (const { node, frame } of track.riders) {
        const group = picture.groups.get(node) as Group;
        write(group, { opacity: track.fades ? 1 : round(node.place(frame, jointMatrices(frame)).opacity) });
        if (!node.isFace) drawLeaves(group, node.leaves(frame), now);
        layer.element.append(group.element);
      }
      const [{ matrix }] = track.keys as [Key];
      write(layer, { transform: matrixText(track.isOnBody ? multiply(mirrorOf(first), matrix) : matrix) });
      if (effect) animate(layer, effect, now.time);
      if (track.isOnBody) body.element.append(layer.element);
      return track.isOnBody ? body : layer;
    });
    setChildren(picture.root, children);
  }

  function stop() {
    playing = undefined;
    for (const animation of animations.splice(0)) {
      // Imitations of the DOM report a cancelled animation as an unhandled rejection.
      animation.finished?.catch(() => {});
      animation.cancel();
    }
  }

  return {
    draw(frame) {
      // The window may have moved to a screen of another density.
      if (ratio !== devicePixelRatio) stop();
      ratio = devicePixelRatio;
      if (!playing) {
        const slack = slackOf(frames, !!loop, crowded);
        playing = keyframesOf(frames, { slack, paintScale: paintScaleOf(picture) }, !!loop);
        if (!playing) return false;
        start(playing, frame);
      }
      for (const [node, group] of picture.groups) if (node.isFace) drawLeaves(group, node.leaves(frame), frame);
      const planned = hasSignal(frame, first) && loop?.at?.(frame.time);
      const turn = planned ? laySignals(picture, playing, frame, planned) : clearSignals(picture, playing);
      write(body, { transform: matrixText(multiply(turn, mirrorOf(first))) });
      return true;
    },
    nextChange(time) {
      if (!playing) return;
      const { faces } = playing;
      const at = (((time - plan.start) / duration) % 1) * steps;
      const ahead = loop ? [...faces, ...faces.slice(1)] : faces;
      const next = ahead.findIndex((face, i) => i > at && face !== faces[Math.floor(at)]);
      const least = spins(frames) ? SPINNING_FACE_FRAME_MS : FACE_FRAME_MS;
      return next < 0 ? Infinity : Math.max(least, ((next - at) * duration) / steps);
    },
    stop,
  };
}
