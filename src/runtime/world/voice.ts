import type { Voice } from '../../ports/frame';
import { differs } from '../differs';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

export const SILENCE_TIMER = 'silence';
/** A sample holds this long when no other follows. */
const SAMPLE_MS = 120;

export const voiceAt = (model: Model, time: number): Voice | undefined =>
  model.voice && time < model.voice.until && !reducesMotion(model) ? model.voice.sample : undefined;

/** Starts a new take when the voice falls silent. The timer has no more to do than to make the world take a step. */
export function awaitSilence({ model, timeline }: World): void {
  timeline.cancel(SILENCE_TIMER);
  if (model.voice) timeline.at(model.voice.until, 'cosmetic', SILENCE_TIMER, () => {});
}

/** A voice only changes how the pet looks, so the charts never hear of it. */
export function hearVoice(world: World, heard: Voice): void {
  const { model, timeline } = world;
  const last = model.voice?.sample;
  const sample = last && !differs(last, heard) ? last : Object.freeze(heard);
  const shows = heard.level > 0 && model.visible && !reducesMotion(model);
  model.voice = shows ? { sample, until: timeline.now + SAMPLE_MS } : null;
  awaitSilence(world);
}
