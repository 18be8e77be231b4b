export { catCharacter } from '../engine/characters/cat';
export { defaultCharacter } from '../engine/characters/default';
export { ghostCharacter } from '../engine/characters/ghost';
export { robotCharacter } from '../engine/characters/robot';
export { loadCharacter } from '../formats/character/load';
