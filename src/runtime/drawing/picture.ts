import { retargetLook } from '../../engine/look';
import { retargetMotion } from '../../engine/motion/state';
import { POSE_TABLE } from '../../engine/poses';
import type { Situation } from '../../engine/situation';
import { altitudeOf } from '../../engine/stage';
import { startSwings } from '../../engine/swing/state';
import { poseRules, selectState } from '../../machines/select';
import type { Point } from '../../ports/geometry';
import type { Pose } from '../../vocabulary';
import { differs } from '../commands/apply';
import { type Model, type Picture, reducesMotion } from '../world/model';
import { locate } from '../world/travel';
import type { World } from '../world/world';

const AHEAD: Point = { x: 0, y: 0 };
/** Steps in the gaze along each axis. A pointer that moves less than one draws nothing. */
const GAZE_STEPS = 24;

/** Frames share these points with the pet, so they are frozen. */
const kept = (before: Point | undefined, now: Point): Point =>
  before && !differs(before, now) ? before : Object.freeze(now);

function gazeOf({ gaze, spot, stage: { size } }: Model): Point {
  if (!gaze) return AHEAD;
  const dx = gaze.x - spot.x;
  const dy = gaze.y - (spot.y - size * 0.45);
  const scale = GAZE_STEPS / Math.max(Math.hypot(dx, dy), size);
  return { x: Math.trunc(dx * scale) / GAZE_STEPS || 0, y: Math.trunc(dy * scale) / GAZE_STEPS || 0 };
}

/** Starts the pose's carousel from its first eye. It holds that eye while nobody could see it turn. */
export function showEyes({ model, eyes }: World, pose: Pose, restart: boolean): void {
  const { eyes: sequence, interval: pace } = POSE_TABLE[pose];
  const interval = model.visible && !reducesMotion(model) && !model.settings.expression ? pace : null;
  if (restart || !interval !== !eyes.getSnapshot().context.interval) eyes.send({ type: 'show', sequence, interval });
}

/** Brings the picture in line with the charts and the physics. `onChange` is called just before the situation changes. */
export function updatePicture(world: World, onChange: (picture: Picture, next: Situation) => void): void {
  const { model, timeline, chart, eyes, clips } = world;
  const { now } = timeline;
  const { picture, settings, stage } = model;
  const before = picture?.situation;
  const snapshot = chart.getSnapshot();
  const state = selectState(snapshot);
  const [{ pose, region }] = poseRules(snapshot);
  const run = region ? snapshot.context.runs[region].run : 0;
  const samePose = before?.pose === pose && picture?.run === run;
  showEyes(world, pose, !samePose);

  const { sequence, index } = eyes.getSnapshot().context;
  const position = kept(before?.position, locate(model, state.body, now));
  const reducedMotion = reducesMotion(model);
  const situation: Situation = {
    seed: model.seed,
    pose,
    poseSince: samePose ? before.poseSince : now,
    duration: clips.get(run)?.duration ?? (pose === 'impact' ? POSE_TABLE.impact.duration : null),
    base: state.base,
    progress: state.progress,
    eye: settings.expression ?? sequence[index] ?? 'dot',
    gaze: kept(before?.gaze, POSE_TABLE[pose].tracks && !reducedMotion ? gazeOf(model) : AHEAD),
    facing: state.facing,
    position,
    size: stage.size,
    bounds: stage.fixed ? null : Object.freeze(stage.bounds),
    rotation: model.flight?.rotation ?? 0,
    altitude: ['held', 'airborne', 'despawning', 'spawning'].includes(state.body) ? altitudeOf(stage, position) : 0,
    squashedAt: model.squashedAt,
    reducedMotion,
    character: settings.character,
    face: settings.face,
    colors: settings.colors,
  };

  if (!picture) {
    model.picture = {
      situation,
      run,
      look: {},
      swings: startSwings(situation.character, now),
      swungAt: now,
      travel: null,
    };
    return;
  }
  picture.run = run;
  if (!differs(situation, picture.situation)) return;
  onChange(picture, situation);
  picture.look = retargetLook(picture.look, picture.situation, situation, now);
  model.motion = retargetMotion(model.motion, situation, now);
  picture.situation = situation;
}
