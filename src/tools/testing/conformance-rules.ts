import { POSE_TABLE } from '../../engine/poses';
import { posePreview } from '../../engine/preview';
import type { Frame } from '../../ports/frame';
import type { Renderer } from '../../ports/renderer';
import { EMOTIONS, type Pose } from '../../vocabulary';
import { frozen, loopOf, trialFrames, trialJourneys } from './conformance-frames';

/** A fresh renderer, with an element if it mounts. */
export interface Trial {
  readonly renderer: Renderer;
  readonly element: HTMLElement | undefined;
  /** Undefined when there is no way to see the picture. */
  look(): Promise<string | undefined>;
  dispose(): void;
}

const CLIP_POSES: readonly Pose[] = [
  ...EMOTIONS,
  ...(['spawning', 'waking', 'dizzy', 'hopping', 'splat', 'despawning'] as const),
];
/** The poses that must never be mistaken for one another. */
const TELLING: readonly Pose[] = ['idle', 'working', 'waiting', 'alerting'];
const FOCUSABLE = 'a[href],button,input,select,textarea,iframe,[contenteditable],[tabindex]:not([tabindex="-1"])';
const TICK_MS = 30;

export const tick = () => new Promise((resolve) => setTimeout(resolve, TICK_MS));
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function demand(ok: unknown, complaint: string): asserts ok {
  if (!ok) throw new Error(complaint);
}

function within<T>(what: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    throw new Error(`${what}: ${messageOf(error)}`, { cause: error });
  }
}

const draw = (renderer: Renderer, frame: Frame, what: string = frame.pose) =>
  within(what, () => renderer.draw(frozen(frame)));

const animates = (element: HTMLElement | undefined) =>
  element
    ?.getAnimations?.({ subtree: true })
    .some(
      ({ playState, effect }) =>
        playState === 'running' && Number(effect?.getComputedTiming().activeDuration) > TICK_MS,
    );

function offer(renderer: Renderer, pose: Pose, id: number) {
  const { core: corePose, duration } = POSE_TABLE[pose];
  const controller = new AbortController();
  const result = within(pose, () => renderer.play?.({ id, pose, corePose, duration }, controller.signal));
  demand(
    result === undefined || typeof result?.then === 'function',
    `${pose}: it gave neither a promise nor undefined`,
  );
  return { result, duration, abort: () => controller.abort() };
}

export const RULES: Readonly<Record<string, (trial: Trial) => void | Promise<void>>> = {
  'draw takes every frame and leaves it unchanged'({ renderer }) {
    for (const [what, frame] of trialFrames()) draw(renderer, frame, what);
  },

  async 'rest, work, waiting and failure look different'({ renderer, look }) {
    const seen = new Map<string | undefined, Pose>();
    for (const pose of TELLING) {
      draw(renderer, posePreview(pose));
      const picture = await look();
      demand(picture === undefined || !seen.has(picture), `${pose} looks like ${seen.get(picture)}`);
      seen.set(picture, pose);
    }
  },

  async 'a variant that it has no art for does not look like rest'({ renderer, look }) {
    draw(renderer, posePreview('idle'));
    const rest = await look();
    for (const pose of TELLING.slice(1)) {
      draw(renderer, posePreview({ name: 'unheardOf', extends: pose }), `a variant of ${pose}`);
      demand(rest === undefined || rest !== (await look()), `a variant of ${pose} looks like idle`);
    }
  },

  'nextChange gives milliseconds, Infinity or nothing'({ renderer }) {
    if (!renderer.nextChange) return;
    for (const [what, frame] of trialFrames()) {
      if (frame.reducedMotion) continue;
      draw(renderer, frame, what);
      const ms = renderer.nextChange(frame);
      demand(ms === undefined || (typeof ms === 'number' && ms >= 0), `${what}: it gave ${ms}`);
    }
  },

  async 'play can be aborted, and ends before the watchdog'({ renderer }) {
    const taken = CLIP_POSES.filter((pose, i) => {
      const { result, abort } = offer(renderer, pose, i + 1);
      result?.then(undefined, () => {});
      draw(renderer, posePreview(pose, { time: 0 }));
      abort();
      return result;
    });
    // One clip is played in real time: the shortest that it takes.
    const [pose] = taken.sort((a, b) => POSE_TABLE[a].duration - POSE_TABLE[b].duration);
    if (!pose) return;
    draw(renderer, posePreview('idle', { time: 0 }));
    const { result, duration, abort } = offer(renderer, pose, CLIP_POSES.length + 1);
    let outcome: string | undefined;
    Promise.resolve(result).then(
      () => (outcome = ''),
      (error) => (outcome = `it rejected with ${messageOf(error)}`),
    );
    const watchdog = 2 * duration + 1000;
    for (let time = 0; outcome === undefined && time < watchdog; time += TICK_MS) {
      draw(renderer, { ...posePreview(pose, { time }), duration });
      await tick();
    }
    if (outcome === undefined) abort();
    demand(outcome === '', `${pose}: ${outcome ?? `it had not ended after ${watchdog} ms`}`);
  },

  'nothing animates under reduced motion'({ renderer, element }) {
    for (const pose of [...TELLING, 'happy', 'sleeping'] as const) {
      renderer.loop?.(loopOf(pose));
      draw(renderer, posePreview(pose, { time: 0 }));
      renderer.loop?.(null);
      draw(renderer, posePreview(pose));
      demand(!animates(element), `${pose} has a running animation`);
    }
  },

  'travel takes every journey, and stops when it is taken back'({ renderer, element }) {
    if (!renderer.travel) return;
    for (const [what, journey] of trialJourneys()) {
      within(what, () => renderer.travel?.(journey));
      draw(renderer, journey.frames()[0] as Frame, what);
      within(`taking back ${what}`, () => renderer.travel?.(null));
      draw(renderer, posePreview('idle'));
      demand(!animates(element), `${what} has left a running animation`);
    }
  },

  'nothing in it takes focus'({ renderer, element }) {
    draw(renderer, posePreview('idle'));
    const focusable = element?.querySelector(FOCUSABLE);
    demand(!focusable, `it has a <${focusable?.localName}>, and the pet is already a button`);
  },

  async 'dispose empties its element, and it can be mounted again'({ renderer, element, look, dispose }) {
    draw(renderer, posePreview('working', { time: 0 }));
    dispose();
    if (!element) return;
    demand(!renderer.dispose || !element.firstChild, `it left a ${element.firstChild?.nodeName} behind`);
    element.replaceChildren();
    renderer.mount?.(element);
    const blank = await look();
    draw(renderer, posePreview('working', { time: 0 }));
    const drawn = await look();
    renderer.dispose?.();
    demand(drawn !== blank, 'the same frame drew nothing after a second mount');
  },
};
