export type { SoundSource } from '../adapters/sources/audio/tap';
export { type FollowVoiceOptions, followVoice } from '../adapters/sources/voice/follow-voice';
