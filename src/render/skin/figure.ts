// A character may have a drawing for each mood. Each picture of such a drawing is shown as a character of its own, with
// the same joints and colours, so that all the code that draws and bends a character serves it too.
import { wrap } from '../../engine/math';
import { memo } from '../../engine/memo';
import type { Cel, Character, Weights } from '../../ports/character';
import type { Frame } from '../../ports/frame';

const CEL_MS = 100;

/** The artist's pose has no known limbs, so it bends as one stalk: not at all on the ground, and fully at the top. */
const STALK: Weights = {
  x: 0,
  y: 15,
  rows: Array.from({ length: 86 }, (_, row) => (255 - 3 * row).toString(16).padStart(2, '0')),
};

const figuresOf = memo((character: Character) => {
  const { joints, face, skin, drawings = [] } = character;
  const joint = (joints.find(({ role }) => role === 'body') ?? joints[0])?.id ?? '';
  const figure = ({ parts }: Cel, name: string, bends: boolean): Character => ({
    ...character,
    outline: parts.map(({ path }) => path).join(''),
    parts: parts.map((ink, i) => ({ ...ink, id: `${name}.${i}`, joint })),
    face: { ...face, own: true },
    skin: bends ? { weights: { [joint]: STALK } } : undefined,
    swings: undefined,
    drawings: undefined,
  });
  // An animated drawing moves by itself, and bending each of its pictures would multiply them.
  return new Map(
    drawings.map(({ id, cels }) => [
      id,
      cels.map((cel, i) => ({
        figure: figure(cel, `${id}.${i}`, !!skin && cels.length === 1),
        duration: cel.duration ?? CEL_MS,
      })),
    ]),
  );
});

/** The character whose parts a frame shows: its own, or the one that stands for a picture of the frame's drawing. */
export function figureOf({ character, drawing = '', reducedMotion, duration, poseTime, time }: Frame): Character {
  const cels = figuresOf(character).get(drawing) ?? [];
  const length = cels.reduce((sum, cel) => sum + cel.duration, 0);
  // A held pose follows the pet's own time, as all loops do. One that plays once starts with the first picture.
  let left = reducedMotion ? 0 : wrap(duration ? poseTime : time, length);
  for (const cel of cels) {
    left -= cel.duration;
    if (left < 0) return cel.figure;
  }
  return cels[0]?.figure ?? character;
}

const framesOf = memo((character: Character) =>
  memo((frame: Frame): Frame => {
    // A still is the drawing as it was drawn, so only the root may move it.
    const unbent = Object.entries(frame.joints).filter(([id]) => id === character.joints[0]?.id);
    return { ...frame, character, joints: frame.reducedMotion ? Object.fromEntries(unbent) : frame.joints };
  }),
);

/** The frame with a figure as its character. */
export const withFigure = (frame: Frame, figure = figureOf(frame)): Frame =>
  figure === frame.character ? frame : framesOf(figure)(frame);
