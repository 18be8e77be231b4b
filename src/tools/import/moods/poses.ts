import { CORNER } from '../../../engine/characters/room';
import { flattenPath } from '../../../engine/path';
import { POSE_TABLE } from '../../../engine/poses';
import { VARIANTS, type VariantName } from '../../../engine/poses/variants';
import { QUESTION, TICK } from '../../../engine/props/drawings';
import type { Character, MoodDrawing } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import type { BodyClip, PoseProp, PoseVariant } from '../../../ports/pose';
import { EMOTIONS, type Pose, STATUSES } from '../../../vocabulary';
import { coveredShare } from '../staging/room';
import type { Mood } from './words';

/** A pose, and the drawing that shows it. One that is only lent does not say all that the pose means. */
export interface Showing {
  readonly mood: Mood;
  readonly drawing: MoodDrawing;
  readonly isLent: boolean;
}

// Every wave is 0 at time 0, which is the still, so the still is the drawing as it was drawn.
const CALM: BodyClip = { lean: [0, 1.5, 4000] };
const BUSY: BodyClip = { lean: [0, 3, 4000], squash: [0, 1.5, 1000] };
const LIVELY: BodyClip = { lean: [0, 4, 1000], squash: [0, 4, 500] };
const ASLEEP: BodyClip = { squash: [0, 3, 4000] };
const CLIPS = { working: BUSY, waiting: LIVELY, happy: LIVELY, sleeping: ASLEEP };

const BREATH_MS = 4000;
const SHORTEST_REACTION_MS = 1500;
const LONGEST_MS = 60_000;

/** These tell the user something that no drawing of a mood can be trusted to. */
const KEEPS_EFFECT: readonly Mood[] = ['waiting', 'alerting', 'progress', 'spawning', 'despawning'];

const sign = (id: string, parts: PoseProp['parts']): PoseProp[] => [
  { id, parts, joint: 'root', at: 'corner', scale: 0.92, depth: 'front', unmirrored: true },
];

const isVariant = (mood: Mood): mood is VariantName => Object.hasOwn(VARIANTS, mood);

/** The least whole number of turns of a film that lasts as long as `least`, in ms. */
const turnsOf = (length: number, least: number) => Math.min(LONGEST_MS, length * Math.ceil(least / length));

function poseOf({ mood, drawing, isLent }: Showing): PoseVariant {
  const pose: Pose = isVariant(mood) ? VARIANTS[mood].extends : mood;
  const { core, effect } = POSE_TABLE[pose];
  const shown: PoseVariant = {
    name: mood,
    extends: pose,
    drawing: drawing.id,
    props: mood === 'waiting' ? sign('question', QUESTION) : mood === 'done' && isLent ? sign('tick', TICK) : [],
    // A tear would be put where the neutral drawing has its eyes.
    ...(((!isLent && !KEEPS_EFFECT.includes(mood)) || effect === 'tear') && { effect: null }),
  };
  // Being thrown or appearing is movement, which no drawing replaces.
  const isHeldStill = [...STATUSES, ...EMOTIONS, 'drowsy', 'sleeping'].includes(pose);
  if (!isHeldStill) return shown;
  const clip = mood === 'done' ? LIVELY : (CLIPS[core as keyof typeof CLIPS] ?? CALM);
  if (drawing.cels.length === 1) return { ...shown, still: 0, clip };
  // The breath is put in step with the film, so that the whole pose repeats and can be played without script.
  const length = drawing.cels.reduce((sum, { duration = 0 }) => sum + duration, 0);
  return {
    ...shown,
    still: 0,
    motion: 0,
    clip: { squash: [0, 1, turnsOf(length, BREATH_MS / 2)] },
    duration: turnsOf(length, SHORTEST_REACTION_MS),
  };
}

/** Lifts the place for effects, which was chosen for the neutral drawing, until it is clear of the others that have one. */
export function cornerClearOf({ corner = CORNER }: Character, showings: readonly Showing[]): Point {
  const marked = showings.filter(({ mood, isLent }) => isLent || KEEPS_EFFECT.includes(mood));
  const points = [...new Set(marked.map(({ drawing }) => drawing))]
    .flatMap(({ cels }) => cels[0]?.parts ?? [])
    .flatMap(({ path }) => flattenPath(path, 4).flat());
  let { y } = corner;
  while (y > CORNER.y && coveredShare(points, { x: corner.x, y }) > 0) y--;
  return { x: corner.x, y };
}

/** The character's poses, with those that have a drawing in place of what was staged for the neutral one. */
export function posesWith({ poses = [] }: Character, showings: readonly Showing[]): PoseVariant[] {
  const drawn = showings.map(poseOf);
  // A variant takes its drawing from the pose that it extends, and would go through its own broad moves on it.
  const heirs = Object.values(VARIANTS).flatMap(({ name, extends: pose }) => {
    const parent = showings.find(({ mood }) => mood === pose);
    const isOwn = showings.some(({ mood }) => mood === name);
    return parent && !isOwn ? poseOf({ ...parent, mood: name, isLent: true }) : [];
  });
  const added = [...drawn, ...heirs];
  return [...poses.filter(({ name }) => !added.some((pose) => pose.name === name)), ...added];
}
