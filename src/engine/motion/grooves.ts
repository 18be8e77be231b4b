import type { Character } from '../../ports/character';
import type { Posture } from '../../ports/motion';
import { addCurves, type Curves } from '../animation/curve';
import { smooth } from '../math';
import { cached, memo } from '../memo';
import { shownTraits } from '../poses';
import type { Situation } from '../situation';
import { blend } from '../spring';
import { bakeSwings } from '../swing/bake';
import { generate, LOOP_BEATS, loopMs, type Plan } from './generate';
import { toRig } from './rig';
import { tempoOf } from './state';

/** One beat at the fastest tempo, so that a correction is over before the next beat. */
export const GROOVE_BLEND_MS = 300;

/** One steady way of breathing or dancing. Every change makes a new groove, which fades in over those before it. */
export interface Groove {
  readonly plan: Plan;
  /** The length of a loop, in ms. */
  readonly period: number;
  /** When it began to fade in, and its phase then, in loops. */
  readonly since: number;
  readonly phase: number;
}

/** Newest first. */
export type Grooves = readonly [Groove, ...Groove[]];

export const phaseOf = ({ phase, since, period }: Groove, time: number): number => phase + (time - since) / period;

/** The same text for grooves that move alike, whatever their phase. */
export const nameOf = memo(({ plan, period }: Groove) => JSON.stringify([plan, period]));

/** Only half, plain and double time can stay on the music's beat. */
export const speedOnBeat = (speed: number): number => 2 ** Math.round(Math.log2(speed));

/** The groove that a situation asks for. It goes on from `before` at the same phase, or on a beat at the nearest beat. */
function grooveFor(situation: Situation, before: Groove | undefined, time: number): Groove {
  const { mode, motion } = situation;
  const traits = shownTraits(situation);
  const routine = traits.routine ?? (mode === 'off' || mode === 'idle' ? 'idle' : 'autodance');
  const params = motion.settings.params[routine === 'idle' ? 'idle' : 'autodance'];
  const speed = mode === 'locked' ? speedOnBeat(params.speed) : params.speed;
  const period = loopMs(routine, tempoOf(motion)) / speed;
  const beats = LOOP_BEATS / Math.min(1, speed);
  const reached = before ? phaseOf(before, time) : time / period;
  const phase = mode === 'locked' && motion.beat?.time === time ? Math.round(reached * beats) / beats : reached;
  // A pose with a clip of its own takes half of a dance, and keeps its own face.
  const gain = mode === 'off' ? 0 : (traits.motion ?? (routine === 'autodance' && !traits.carefree ? 0.5 : 1));
  const plan: Plan = { routine, params, gain, faceGain: traits.carefree ? gain : 0, pose: motion.own.pose ?? null };
  return { plan, period, phase, since: time };
}

/** A groove that began long enough ago to need no fading in. */
export const startGrooves = (situation: Situation, time: number): Grooves => [
  grooveFor(situation, undefined, time - GROOVE_BLEND_MS),
];

/** Adds a groove if the situation asks for another, and forgets those that no longer show. */
export function retargetGrooves(grooves: Grooves, situation: Situation, time: number): Grooves {
  const [top] = grooves;
  const groove = grooveFor(situation, top, time);
  if (nameOf(groove) === nameOf(top) && groove.phase === phaseOf(top, time)) return grooves;
  const isCovered = (index: number) => time - (grooves[index - 1]?.since ?? time) >= GROOVE_BLEND_MS;
  // A groove that is replaced within 4 ms was never seen. Dropping it bounds the list.
  return [groove, ...grooves.filter(({ since }, index) => time - since >= 4 && !isCovered(index))];
}

/** Reads the newest groove, and blends it with the older ones while it fades in. */
function mix<Values extends { [Name in keyof Values]: number }>(
  [groove, ...older]: Grooves,
  time: number,
  read: (groove: Groove, phase: number) => Values,
): Values {
  const values = read(groove, phaseOf(groove, time));
  const weight = smooth((time - groove.since) / GROOVE_BLEND_MS);
  return weight < 1 && older[0] ? blend(mix(older as [Groove], time, read), values, weight) : values;
}

export const postureAt = (grooves: Grooves, time: number): Posture =>
  mix(grooves, time, ({ plan }, phase) => generate(plan, phase));

const swingsFor = memo((_: Character) => cached<Curves>(24));

/** How far the breath or the dance swings each parameter from its default. */
export const grooveSwingsAt = (grooves: Grooves, character: Character, time: number): Record<string, number> =>
  mix(grooves, time, (groove, phase) => {
    const { plan, period } = groove;
    const curves = swingsFor(character)(nameOf(groove), () =>
      bakeSwings(character, plan.gain && period, (at) => toRig(generate(plan, at / period), character)),
    );
    return addCurves({}, curves, { time: phase * period, played: 0 });
  });
