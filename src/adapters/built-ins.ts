import { catCharacter } from '../engine/characters/cat';
import { defaultCharacter } from '../engine/characters/default';
import { ghostCharacter } from '../engine/characters/ghost';
import { robotCharacter } from '../engine/characters/robot';
import { cuteFace } from '../engine/face/cute';
import { eyesFace, lineFace } from '../engine/face/plain';

/** The built-in characters and faces, by the names that the element and the command take. */
export const CHARACTERS = {
  default: defaultCharacter,
  cat: catCharacter,
  robot: robotCharacter,
  ghost: ghostCharacter,
};
export const FACES = { cute: cuteFace, eyes: eyesFace, line: lineFace };
