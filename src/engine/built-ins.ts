import { catCharacter } from './characters/cat';
import { defaultCharacter } from './characters/default';
import { ghostCharacter } from './characters/ghost';
import { robotCharacter } from './characters/robot';
import { cuteFace } from './face/cute';
import { eyesFace, lineFace } from './face/plain';

/** The built-in characters and faces, by the names that the element and the command take. */
export const CHARACTERS = {
  default: defaultCharacter,
  cat: catCharacter,
  robot: robotCharacter,
  ghost: ghostCharacter,
};
export const FACES = { cute: cuteFace, eyes: eyesFace, line: lineFace };
