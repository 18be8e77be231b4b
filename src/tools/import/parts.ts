import { LIMITS } from '../../formats/character/limits';
import type { Ink, Joint, Part } from '../../ports/character';
import { unescapeId } from './names';
import { cellsOf, type Piece } from './piece';

/** Names the colours by how much they paint: `body` for the largest area, then `color2`, `color3` and so on. */
function namesOfColors(pieces: readonly Piece[]): Map<string, string> {
  const areas = new Map<string, number>();
  for (const piece of pieces) {
    const { fill, stroke } = piece.ink;
    if (fill) areas.set(fill, Math.max(areas.get(fill) ?? 0, cellsOf(piece).length));
    if (stroke) areas.set(stroke, areas.get(stroke) ?? 0);
  }
  return new Map([...areas].sort((a, b) => b[1] - a[1]).map(([color], i) => [color, i ? `color${i + 1}` : 'body']));
}

/** An id that the format allows, from the innermost layer with a name. */
function stemOf({ layers, feature }: Piece): string {
  const layer = layers.findLast(({ unnamed }) => !unnamed);
  const name = unescapeId(layer?.label ?? layer?.id ?? '')
    .replace(/[^\w-]+/g, '-')
    .replace(/^[^a-z]+/i, '')
    .slice(0, 32);
  return name && !(name in {}) ? name : (feature ?? 'part');
}

/** Turns pieces into parts with ids and palette names. `sources` gives the piece that each part came from. */
export function partsOf(
  pieces: readonly Piece[],
  shadow: readonly Piece[],
  bones: readonly { pieces: readonly Piece[]; joint: Joint }[],
) {
  const joints = new Map(bones.flatMap(({ pieces, joint }) => pieces.map((piece) => [piece, joint.id] as const)));
  const colors = namesOfColors([...pieces, ...shadow]);
  const painted = (ink: Ink) => ({ ...ink, fill: colors.get(ink.fill ?? ''), stroke: colors.get(ink.stroke ?? '') });
  const ids = new Set<string>();
  const parts: Part[] = [];
  const sources: Piece[] = [];
  for (const piece of pieces) {
    const { ink, feature, alternate, whole } = piece;
    // What the face is lent goes where the eyes go.
    const joint =
      joints.get(piece) ?? ((feature && !piece.layers.length && parts.find((part) => part.feature)?.joint) || 'body');
    const last = parts.at(-1);
    // The islands of one shape are put together again, unless they went different ways or are features, which act singly.
    const isSameWay =
      last && whole && sources.at(-1)?.whole === whole && last.joint === joint && !last.feature && !feature;
    if (isSameWay && last.path.length + ink.path.length <= LIMITS[2].path) {
      parts[parts.length - 1] = { ...last, path: last.path + ink.path };
      continue;
    }
    const stem = stemOf(piece);
    let id = stem;
    for (let count = 2; ids.has(id); count++) id = `${stem}-${count}`;
    ids.add(id);
    parts.push({ id, joint, ...painted(ink), feature, alternate });
    sources.push(piece);
  }
  return {
    parts,
    sources,
    shadow: shadow.map(({ ink }) => painted(ink)),
    palette: Object.fromEntries([...colors].map(([color, name]) => [name, color])),
  };
}
