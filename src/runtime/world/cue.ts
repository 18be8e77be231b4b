import { memo } from '../../engine/memo';
import { type PoseTraits, shownTraits } from '../../engine/poses';
import type { Situation } from '../../engine/situation';
import { altitudeOf } from '../../engine/stage';
import { firstTake, nextTake } from '../../engine/take';
import { type PetSnapshot, poseRules, selectBase, selectState } from '../../machines/select';
import type { Point } from '../../ports/geometry';
import type { PoseVariant } from '../../ports/pose';
import { differs } from '../differs';
import { flightAt } from './flight-plan';
import { type Model, reducesMotion } from './model';
import { locate, routeOf } from './travel';
import { voiceAt } from './voice';
import type { World } from './world';

const AHEAD: Point = { x: 0, y: 0 };
/** Steps in the gaze along each axis. A pointer that moves less than one draws nothing. */
const GAZE_STEPS = 24;

/** An equal value keeps its identity, so that it is no change. A new one is frozen, because frames share it with the pet. */
const kept = <Value extends object>(before: Value | undefined, now: Value): Value =>
  before && !differs(before, now) ? before : Object.freeze(now);

/** A voice or a gaze leaves the chart's snapshot as it was, and comes many times a second. */
export const stateOf = memo((snapshot: PetSnapshot) => Object.freeze(selectState(snapshot)));

const textOf = memo((variant: PoseVariant) => JSON.stringify(variant));

/** An app may write an equal variant anew for each call, and that must not count as a change. */
const keptVariant = (before?: PoseVariant, now?: PoseVariant): PoseVariant | undefined =>
  before && now && (before === now || textOf(before) === textOf(now)) ? before : now;

function gazeOf({ gaze, spot, stage: { size } }: Model): Point {
  if (!gaze) return AHEAD;
  const dx = gaze.x - spot.x;
  const dy = gaze.y - (spot.y - size * 0.45);
  const scale = GAZE_STEPS / Math.max(Math.hypot(dx, dy), size);
  return { x: Math.trunc(dx * scale) / GAZE_STEPS || 0, y: Math.trunc(dy * scale) / GAZE_STEPS || 0 };
}

/** Starts the pose's carousel from its first eye. It stays there while the pet is hidden, still, or has a pinned eye. */
function showEyes({ model, eyes }: World, { eyes: sequence, interval: pace }: PoseTraits, restart: boolean): void {
  const interval = model.visible && !reducesMotion(model) && !model.settings.expression ? pace : null;
  const shown = eyes.getSnapshot().context;
  // A change of character can bring other eyes for the same variant.
  const changed =
    !interval !== !shown.interval || (sequence !== shown.sequence && `${sequence}` !== `${shown.sequence}`);
  if (restart || changed) eyes.send({ type: 'show', sequence, interval });
}

export function restartEyes(world: World): void {
  const situation = world.model.take?.situation;
  if (situation) showEyes(world, shownTraits(situation), true);
}

/** Works out what the charts and the physics have decided, and starts a new take if that has changed. */
export function updateTake(world: World): void {
  const { model, timeline, chart, eyes, clips } = world;
  const { now } = timeline;
  const { take, settings, stage } = model;
  const before = take?.situation;
  const snapshot = chart.getSnapshot();
  const state = stateOf(snapshot);
  const [rule] = poseRules(snapshot);
  const { pose, run = 0 } = rule;
  const variant = keptVariant(before?.variant, rule.variant);
  const baseVariant = keptVariant(before?.baseVariant, selectBase(snapshot).variant);
  const traits = shownTraits({
    pose,
    variant,
    base: state.base,
    baseVariant,
    character: settings.character,
  } as Situation);
  const samePose = before?.pose === pose && before.variant?.name === variant?.name && take?.run === run;
  showEyes(world, traits, !samePose);

  const { sequence, index } = eyes.getSnapshot().context;
  const position = kept(before?.position, locate(model, state.body, now));
  const reducedMotion = reducesMotion(model);
  const voice = voiceAt(model, now);
  const situation: Situation = {
    seed: model.seed,
    pose,
    ...(variant && { variant }),
    poseSince: samePose ? before.poseSince : now,
    duration: clips.get(run)?.duration ?? (snapshot.matches({ body: { airborne: 'impact' } }) ? traits.duration : null),
    base: state.base,
    ...(baseVariant && { baseVariant }),
    ...(model.stride?.kind === 'walk' && { walkingSince: model.stride.since }),
    ...(model.ducked && state.body === 'grounded' && { ducked: true }),
    ...(voice && { voice }),
    progress: state.progress,
    mode: snapshot.matches({ motion: { autodance: 'locked' } }) ? 'locked' : state.motion,
    motion: model.motion,
    eye: settings.expression ?? sequence[index] ?? 'dot',
    gaze: kept(before?.gaze, traits.tracks && !reducedMotion ? gazeOf(model) : AHEAD),
    facing: state.facing,
    position,
    size: stage.size,
    bounds: stage.fixed ? null : Object.freeze(stage.bounds),
    rotation: flightAt(model, now)?.rotation ?? 0,
    altitude: snapshot.hasTag('offPlatform') ? altitudeOf(stage, position) : 0,
    squashedAt: model.squashedAt,
    reducedMotion,
    character: settings.character,
    face: settings.face,
    colors: settings.colors,
  };

  const route = routeOf(model, state.body, now);
  const cue = { situation, run, route: route && kept(take?.route, route), drift: kept(take?.drift, model.drift) };
  if (!take) model.take = firstTake(cue, now);
  else if (differs(situation, take.situation) || run !== take.run || cue.route !== take.route) {
    model.take = nextTake(take, cue, now);
  }
}
