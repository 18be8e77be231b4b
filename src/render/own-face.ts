import type { Character, Part } from '../ports/character';
import type { Frame } from '../ports/frame';
import { drawFace, type Pen } from './face';
import type { Leaf } from './scene/node';

/** Whether the drawing is flipped in this frame. */
export const isMirrored = ({ facing }: Frame): boolean => facing === 'left';

/** For a part that is one of the character's own eyes or its mouth: its leaves in any frame. */
export const featureOf = (_character: Character, _part: Part): ((frame: Frame) => readonly Leaf[]) | undefined =>
  undefined;

/** Draws whatever of our face the character wears. */
export const drawWornFace = (pen: Pen, frame: Frame): void => drawFace(pen, frame);
