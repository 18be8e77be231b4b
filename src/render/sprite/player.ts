import { POSE_TABLE } from '../../engine/poses';
import type { Frame } from '../../ports/frame';
import type { SpriteArt } from './art';
import { canBlink, type Eyes } from './layers';
import { lookIndex, pupilStep, type Selection, selectCell } from './select';
import { type Blink, blinkAt, lidsAt } from './timing';

/** A look pose is held for this long after the pointer last changed direction. Then the idle loop goes on. */
const LOOK_MS = 1500;

/** What a sprite remembers from one frame to the next. */
export interface Memory {
  readonly blink?: Blink;
  readonly look?: { readonly index: number | null; readonly since: number };
  /** The pose that a voice has driven. It keeps its mouth shut in silence, and does not go back to its loop. */
  readonly voiced?: string;
}

export interface Take {
  readonly selection: Selection;
  readonly eyes: Eyes;
  readonly memory: Memory;
  /** Milliseconds until this picture changes. */
  readonly wait: number;
}

/** What a sprite shows for a frame: its cell, or a look pose, and its live eyes. */
export function takeAt(art: SpriteArt, frame: Frame, before: Memory): Take {
  const { time, reducedMotion, face } = frame;
  const shown = frame.variant ?? frame.pose;
  const voiced = frame.voice || before.voiced === shown ? shown : undefined;
  let selection = selectCell(art, frame, voiced === undefined ? undefined : (frame.voice?.level ?? 0));

  const index = lookIndex(face.gaze);
  const look = before.look?.index === index && before.look.since <= time ? before.look : { index, since: time };
  const held = look.since + LOOK_MS - time;
  const isFree = POSE_TABLE[frame.pose].carefree && selection.madeFor === 'pose' && !frame.walking;
  const cell = index !== null && held > 0 && isFree && !reducedMotion && art.looks[index];
  if (cell) selection = { ...selection, cell, mirrored: false, wait: held };

  const blink = blinkAt(before.blink, frame.seed, time);
  const lids =
    canBlink(selection.cell.rigging) && !reducedMotion ? lidsAt(blink, time) : { shut: false, wait: Infinity };
  return {
    selection,
    eyes: { shut: lids.shut, gaze: pupilStep(face.gaze) },
    memory: { blink, look, voiced },
    wait: Math.min(selection.wait, lids.wait),
  };
}
