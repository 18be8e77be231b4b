export { defaultCharacter } from '../engine/characters/default';
