import { drawAvatar } from './art';
import { withAvatarArt } from './avatar';

/** Makes avatars draw without waiting for their code, as one must that replaces a still of itself. */
export const drawAvatarsAtOnce = (): void => withAvatarArt.provide({ drawAvatar });
