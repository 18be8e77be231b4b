import { meaningOf, type News } from '../../../../engine/meaning';
import type { PetState } from '../../../../ports/pet';
import type { Pose } from '../../../../vocabulary';

/** What an avatar shows. It is a function of the pet's state alone, so an avatar has no modes of its own. */
export interface AvatarState {
  /** The pose of its still, which it holds between reactions. It never sleeps, even when another view of the pet does. */
  readonly held: Pose;
  /** Whether it is animated while it is on screen. */
  readonly moves: boolean;
  readonly news: News | null;
}

export function avatarStateOf(state: PetState): AvatarState {
  const { base, mood, pose, body, motion } = state;
  const held = base === 'idle' || base === 'sleeping' ? (mood ?? 'idle') : base;
  const acts = base !== 'idle' || motion === 'autodance' || ![held, 'drowsy', 'waking'].includes(pose);
  return {
    held,
    moves: body === 'grounded' && base !== 'sleeping' && acts,
    news: meaningOf(state).news ?? (pose === 'celebrate' ? 'done' : null),
  };
}
