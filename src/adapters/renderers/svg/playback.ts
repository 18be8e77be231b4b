import { memo } from '../../../engine/memo';
import type { Frame } from '../../../ports/frame';
import type { Journey, Loop } from '../../../ports/renderer';
import { matrixText, multiply, round } from '../../../render/matrix';
import { type Step, stepOf } from '../../../render/scene/layers';
import type { Placing } from '../../../render/scene/node';
import { paintScaleOf } from './density';
import { create, setChildren, type Tracked, write } from './elements';
import { createGroup, drawLeaves, type Group } from './group';
import { jobFor, type Keyframes, mirrorOf } from './keyframes';
import { withSignals } from './signals';
import { advance, type Job, SPARE_MS, spendSpareTime, workOn } from './spare-time';
import type { Tree } from './tree';

export { paintScaleOf };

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

// A node that is put in a new parent is styled and laid out anew, so these elements last from one plan to the next.
/** It holds the layers of the body, and turns them round together. */
const bodyOf = memo((_: Tree) => create('g'));
const layerBeginningWith = memo((_: Group) => create('g'));

/** Puts each node in its place on its layer. Signals move it there, so the layers go on as they were. */
function seatRiders({ groups }: Tree, { layers }: Keyframes, signals: Frame['signals']): void {
  const signalled = memo((step: Step) => (signals ? stepOf(withSignals(step.frame, signals), step.scene) : step));
  for (const { riders, fades } of layers) {
    for (const { node, step, intoLayer } of riders) {
      const { frame, joints } = signalled(step);
      const { matrix, opacity } = node.place(frame, joints);
      write(groups.get(node) as Group, {
        transform: matrixText(multiply(intoLayer, matrix)),
        opacity: fades ? 1 : round(opacity),
      });
    }
  }
}

export function createPlayback(tree: Tree, plan: Loop | Journey, crowded: boolean): Playback {
  const loop = 'period' in plan ? plan : undefined;
  const body = bodyOf(tree);
  const animations: Animation[] = [];
  let groups: Tree['groups'];
  let ratio: number | undefined;
  let starting: Job<Keyframes>;
  let playing: Keyframes | undefined;
  /** The signals that the nodes were last seated for, or null before the first time. */
  let seated: Frame['signals'] | null = null;

  function animate({ element }: Tracked, shared: KeyframeEffect, time: number, duration: number) {
    const effect = new KeyframeEffect(shared);
    effect.target = element;
    const steps = loop?.smooth === false && loop.steps;
    const easing = steps ? `steps(${steps})` : 'linear';
    effect.updateTiming({ duration, iterations: loop ? Infinity : 1, fill: 'both', easing });
    const animation = new Animation(effect, element.ownerDocument.timeline);
    const start = Number(animation.timeline?.currentTime) - (time - plan.start);
    // All pets on a page step at the same moments, so that the screen is drawn once for all of them.
    const stepMs = steps ? duration / steps : 1;
    animation.startTime = Math.round(start / stepMs) * stepMs;
    animations.push(animation);
  }

  /** Draws the nodes that are not in the page yet, one at a time. */
  function* prepare(shared: Job<Keyframes>, now: Frame): Generator<void, Keyframes> {
    while (!shared.result) yield advance(shared);
    for (const { node, step } of shared.result.layers.flatMap(({ riders }) => riders)) {
      const group = tree.groups.get(node) ?? createGroup();
      if (!tree.groups.has(node)) drawLeaves(group, node.leaves(step.frame), now);
      yield void groups.set(node, group);
    }
    return shared.result;
  }

  function start({ layers, first, runsFor }: Keyframes, now: Frame) {
    tree.groups = groups;
    const onBody: Tracked[] = [];
    const children = layers.map(({ riders, placings, isOnBody, effect }) => {
      const members = riders.map(({ node, step }) => {
        const group = tree.groups.get(node) as Group;
        if (!node.isFace) drawLeaves(group, node.leaves(step.frame), now);
        return group;
      });
      const layer = layerBeginningWith(members[0] as Group);
      setChildren(layer, members);
      const { matrix } = placings[0] as Placing;
      write(layer, { transform: matrixText(isOnBody ? multiply(mirrorOf(first), matrix) : matrix) });
      if (effect) animate(layer, effect, now.time, runsFor);
      if (isOnBody) onBody.push(layer);
      return isOnBody ? body : layer;
    });
    setChildren(body, onBody);
    setChildren(tree.root, children);
  }

  function stop() {
    playing = undefined;
    seated = null;
    for (const animation of animations.splice(0)) {
      // Imitations of the DOM report a cancelled animation as an unhandled rejection.
      animation.finished?.catch(() => {});
      animation.cancel();
      // Until it is collected, Chromium would resolve its keyframes again with each new style of the element.
      animation.effect = null;
    }
  }

  return {
    draw(frame) {
      // The window may have moved to a screen of another density.
      if (ratio !== devicePixelRatio) {
        stop();
        ratio = devicePixelRatio;
        groups = new Map();
        starting = { work: prepare(jobFor(plan, { crowded, paintScale: paintScaleOf(tree) }, tree.stage), frame) };
      }
      if (!playing) {
        // A journey is soon over, so it waits only if drawings must be bent for it.
        playing = workOn(starting, loop || tree.stage ? SPARE_MS : Infinity);
        if (!playing) return false;
        start(playing, frame);
        if (crowded && tree.stage) spendSpareTime();
      }
      for (const [node, group] of tree.groups) if (node.isFace) drawLeaves(group, node.leaves(frame), frame);
      if (frame.signals !== seated) seatRiders(tree, playing, frame.signals);
      seated = frame.signals;
      write(body, { transform: matrixText(mirrorOf(frame)) });
      return true;
    },
    nextChange(time) {
      if (!playing) return;
      const { faces, spins, runsFor: duration } = playing;
      const steps = faces.length - 1;
      const at = (((time - plan.start) / duration) % 1) * steps;
      const ahead = loop ? [...faces, ...faces.slice(1)] : faces;
      const next = ahead.findIndex((face, i) => i > at && face !== faces[Math.floor(at)]);
      const least = spins ? SPINNING_FACE_FRAME_MS : FACE_FRAME_MS;
      return next < 0 ? Infinity : Math.max(least, ((next - at) * duration) / steps);
    },
    stop,
  };
}
