import { check, checkObject } from '../../check';
import { readRecording } from '../../formats/recording/read';
import type { Recording } from '../../formats/recording/recording';
import type { PetState } from '../../ports/pet';
import type { Renderer } from '../../ports/renderer';
import { startRun } from './replay-run';

export interface ReplayOptions {
  /**
   * Is drawn whenever the picture changes, at most every 16 ms of the recording, and at its end.
   * It is offered no clips, whose completions are recorded, and it is not disposed of.
   */
  renderer?: Renderer;
}

export interface Replay {
  /** The state at the start, then each change up to the end. Times are in ms since the pet was created. */
  readonly states: { readonly time: number; readonly state: PetState }[];
}

/** Lives through a recording at once, with no timers. It also takes the text or the bytes of a saved one. */
export function replay(recording: Recording | string | Uint8Array, options: ReplayOptions = {}): Replay {
  checkObject('options', options);
  const { renderer } = options;
  const draws = renderer === undefined || typeof renderer?.draw === 'function';
  check(draws, 'options.renderer', 'an object with a draw(frame) method', renderer);
  const { tape } = readRecording(recording);

  const { pet, advanceTo } = startRun(tape);
  const states = [{ time: tape.start, state: pet.state }];
  pet.onState((state) => states.push({ time: pet.now, state }));
  let drawnAt: number | undefined;
  const drawOnly: Renderer | undefined = renderer && {
    draw(frame) {
      drawnAt = frame.time;
      renderer.draw(frame);
    },
    nextChange: renderer.nextChange?.bind(renderer),
  };
  try {
    if (drawOnly) pet.attach(drawOnly);
    advanceTo(tape.end);
    if (drawnAt !== tape.end) renderer?.draw(pet.frame());
  } finally {
    pet.dispose();
  }
  return { states };
}
