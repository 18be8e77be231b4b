// Commands that say why, when the pet does not do as it is told.

import type { Pet, StatusOptions } from '../../../ports/pet';
import { probeOf } from '../../../runtime/probe';
import type { Emotion, Status } from '../../../vocabulary';

/** What keeps the pet from showing an emotion, as the end of a sentence. What stops any emotion hides a status too. */
export const whyNot = (pet: Pet, asked: Emotion = 'happy'): string => probeOf(pet).whyRefused(asked);

export async function react(pet: Pet, emotion: Emotion): Promise<string> {
  const result = await pet.react(emotion);
  return result === 'refused' ? `refused, as ${whyNot(pet, emotion)}` : result;
}

export function setStatus(pet: Pet, status: Status, options: StatusOptions): string | undefined {
  pet.setStatus(status, options);
  const { base, body } = pet.getState();
  if ((base !== status && base !== 'sleeping') || body === 'away') return `set, but not shown while ${whyNot(pet)}`;
}

export function setMood(pet: Pet, mood: Emotion | null): string | undefined {
  pet.setMood(mood);
  if (mood && pet.getState().pose !== mood) return `set, but not shown while ${whyNot(pet, mood)}`;
}

export function tap(pet: Pet): string | undefined {
  const { pose, body } = pet.getState();
  pet.input({ type: 'key', key: 'Enter', shift: false });
  const now = pet.getState();
  if (now.pose === pose && (body !== 'grounded' || now.base !== 'idle')) return `no reaction, as ${whyNot(pet)}`;
}

/** A hop, or with `shift` a throw. */
export function move(pet: Pet, key: string, shift: boolean): string | undefined {
  const { body } = pet.getState();
  if (!pet.getFrame().bounds) return 'refused, as only a perched pet can move';
  pet.input({ type: 'key', key, shift });
  if (pet.getState().body === body && body !== 'hopping') return `refused, as the body is ${body}`;
}
