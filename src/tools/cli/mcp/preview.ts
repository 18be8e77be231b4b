import { posePreview } from '../../../engine/preview';
import { atKey } from '../../../engine/swing/parameters';
import { KINDS } from '../../../engine/swing/spec';
import type { Character } from '../../../ports/character';
import type { Swing } from '../../../ports/swing';
import { framesToPng } from '../png';

const CELL_PX = 256;

/** The character with some swings at −1, at rest and at +1: one row for each direction that they have. */
export function previewPng(character: Character, swings: readonly Swing[] = []): Promise<Buffer> {
  const still = { ...posePreview('idle', { character }), joints: {}, swings: {} };
  const motions = swings.flatMap((swing) => swing.motions.map((motion) => ({ swing, ...motion })));
  const rows = KINDS.map((kind) => motions.filter((motion) => motion.kind === kind))
    .filter((row) => row.length > 0)
    .map((row) =>
      [-1, 0, 1].map((key) => ({
        ...still,
        swings: Object.assign({}, ...row.map(({ swing, parameters }) => atKey(swing, parameters, key))),
      })),
    );
  return framesToPng(rows.length ? rows : [[still]], CELL_PX);
}
