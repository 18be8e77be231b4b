import type { Character } from '../../ports/character';
import type { KeyedCurve } from '../../ports/curve';
import type { FxKind } from '../../ports/face';
import { isSmall } from '../characters/room';
import { FRIGHT, HOP, MID_JUMP, STEP_BACK, SUPERVISE, WRIGGLE } from '../clips/overlays';
import { reachFor, toRig } from '../clips/rig';
import { REST, type Stance } from '../clips/stance';
import { effectPeriod } from '../fx/effects';
import { effectsOf } from '../fx/shown';
import { cached, memo } from '../memo';
import { type PoseTraits, shownTraits } from '../poses';
import { type BakedProp, bakeProps, handsOn } from '../props/place';
import type { Situation } from '../situation';
import { bakeSwings } from '../swing/bake';
import { addCurves, type Curves, commonPeriod, endOf, keyedAll, type Moment } from './curve';

/** A pose on one character, as curves. It is read-only, and pets that are alike share it. Times are in ms. */
export interface Animation {
  readonly traits: PoseTraits;
  readonly character: Character;
  /** The channels of the body. Where several of these clips move one channel, their values are added. */
  readonly body: readonly Curves[];
  readonly props: readonly BakedProp[];
  readonly effects: readonly FxKind[];
  /** Clips that are added to the body now and then. */
  readonly flourishes: readonly Curves[];
  /** When the keys that play once have come to rest. */
  readonly end: number;
  /** The time after which its loops repeat: 0 if it has none, and Infinity if they never line up. */
  readonly period: number;
  /** How the pendulums swing while the pose is held. They are simulated when first asked for, and only once. */
  swings(): Curves;
}

/** A talking mouth has no period of its own, so this much of it is taken as its loop. */
const TALK_MS = 4000;

/** The stance that an animation has at a moment, with the hands on their props. */
export function stanceIn({ body, props, character }: Animation, moment: Moment): Stance {
  const stance = { ...REST };
  for (const curves of body) addCurves(stance, curves, moment);
  for (const prop of props) {
    for (const [side, point] of handsOn(prop, moment)) reachFor(stance, character, side, point);
  }
  return stance;
}

/** The moment at `time` of a pose that has been held for so long that only its loops move. */
export const heldAt = (time: number): Moment => ({ time, played: Infinity });

function clipsOf({ clip, companions, routine, hops, wriggles }: PoseTraits, situation: Situation) {
  const { character, reducedMotion, altitude } = situation;
  const added = reducedMotion
    ? [routine === 'celebrate' && MID_JUMP]
    : [hops && HOP, wriggles && (altitude === null ? FRIGHT : WRIGGLE)];
  return [clip, companions && (character.face.own ? STEP_BACK : SUPERVISE), ...added].filter((each) => !!each);
}

function animationOf(traits: PoseTraits, situation: Situation): Animation {
  const { character } = situation;
  const { duration, flourish, talks } = traits;
  const body = clipsOf(traits, situation).map((clip) => keyedAll(clip, duration));
  const props = bakeProps(traits, situation);
  const effects = effectsOf(situation);
  const curves = [...body, ...props.map(({ curves }) => curves)].flatMap((each) => Object.values(each) as KeyedCurve[]);
  const periods = curves.map(({ keys, period = 0 }) => (keys.length > 1 ? period : 0));
  let swings: Curves | undefined;
  const animation: Animation = {
    traits,
    character,
    body,
    props,
    effects,
    flourishes: flourish?.clips.map((clip) => keyedAll(clip, flourish.duration)) ?? [],
    end: Math.max(0, ...curves.map(endOf)),
    period: commonPeriod([...periods, ...effects.map(effectPeriod), talks ? TALK_MS : 0]),
    swings() {
      const period = commonPeriod(periods);
      swings ??= bakeSwings(character, period < Infinity ? period : Math.max(...periods), (time) =>
        toRig(stanceIn(animation, heldAt(time)), character),
      );
      return swings;
    },
  };
  return animation;
}

const bakedFor = memo((_: Character) => memo((_: PoseTraits) => cached<Animation>(16)));

/** The animation of the pose that a situation shows. It depends on no time and no pet. */
export const bake = memo((situation: Situation): Animation => {
  const traits = shownTraits(situation);
  const { character, ducked, reducedMotion, altitude } = situation;
  const isFrightened = traits.wriggles && altitude === null;
  const key = [isSmall(situation) || !!ducked, reducedMotion, isFrightened, effectsOf(situation)].join();
  return bakedFor(character)(traits)(key, () => animationOf(traits, situation));
});

/** Where in its animation a situation is at a time. Under reduced motion that is always the pose's still. */
export function momentOf(situation: Situation, time: number): Moment {
  const { still, duration, fades } = bake(situation).traits;
  const { reducedMotion, poseSince } = situation;
  const played = reducedMotion ? still : ((time - poseSince) * duration) / (situation.duration ?? duration);
  // Vanishing is appearing, played backwards.
  return { time: reducedMotion ? still : time, played: Math.max(0, fades === 'out' ? duration - played : played) };
}
