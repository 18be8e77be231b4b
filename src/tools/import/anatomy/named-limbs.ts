import { groupsOf, middleOf, overlaps, padded } from '../boxes';
import { grow, maskOf, SIDE } from '../cells';
import { type Layer, LIMBS, type Limb, type Side } from '../names';
import { boxOf, boxOfAll, cellsOf, cellsOfAll, layerOf, meaningfulLayers, type Piece } from '../piece';

/** The pieces that will move on one joint. */
export interface Member {
  readonly kind: Limb;
  readonly layers: readonly Layer[];
  readonly pieces: Piece[];
  readonly side?: Side;
}

const PAIRED: readonly Limb[] = ['arm', 'foot', 'ear'];
/** Each joint that moves is a layer on the compositor, so a centipede keeps only its largest legs. */
const MOST_OF_A_KIND = 6;

/** The layer that makes a piece a limb. A hand inside an arm is that arm, but an ear inside a head is an ear. */
function limbLayerOf(piece: Piece): Layer | undefined {
  const inner = layerOf(piece, ...LIMBS);
  const layers = meaningfulLayers(piece);
  const isLeg = (layer?: Layer) => /^(arm|foot)$/.test(layer?.meaning?.kind ?? '');
  const isSame = (layer: Layer) => layer.meaning?.kind === inner?.meaning?.kind || (isLeg(layer) && isLeg(inner));
  return inner?.meaning?.given ? inner : (layers.find((layer) => isSame(layer) && !layer.meaning?.plural) ?? inner);
}

function touch(a: readonly Piece[], b: readonly Piece[]): boolean {
  if (!overlaps(padded(boxOfAll(a), 1), boxOfAll(b))) return false;
  const near = maskOf(grow(cellsOfAll(a), 1));
  return b.some((piece) => cellsOf(piece).some((cell) => near[cell]));
}

function membersOfKind(kind: Limb, pieces: readonly Piece[], middle: number): Member[] {
  // A layer of one limb is a unit. In a layer of both, each shape is, and touching shapes then find each other.
  const units = new Map<Layer | Piece, { layer: Layer; pieces: Piece[] }>();
  for (const piece of pieces) {
    const layer = limbLayerOf(piece);
    if (layer?.meaning?.kind !== kind) continue;
    const key = layer.meaning.plural ? piece : layer;
    units.set(key, { layer, pieces: [...(units.get(key)?.pieces ?? []), piece] });
  }
  // Two arms may touch the same belly stripe, so what has no side joins the nearer one, and never links them.
  const all = [...units.values()];
  const xOf = ({ pieces }: { pieces: readonly Piece[] }) => middleOf(boxOfAll(pieces)).x;
  const sided = all.filter(({ layer }) => layer.meaning?.side);
  const hasBoth = new Set(sided.map(({ layer }) => layer.meaning?.side)).size > 1;
  const sideOf = (unit: (typeof all)[number]) => {
    const nearest = hasBoth
      ? sided.reduce((a, b) => (Math.abs(xOf(b) - xOf(unit)) < Math.abs(xOf(a) - xOf(unit)) ? b : a))
      : unit;
    return unit.layer.meaning?.side ?? nearest.layer.meaning?.side;
  };
  const groups = groupsOf(all, (a, b) => {
    const [one, other] = [sideOf(a), sideOf(b)];
    return kind === 'head' || (!(one && other && one !== other) && touch(a.pieces, b.pieces));
  });
  const members = groups
    .map((group) => ({
      kind,
      layers: [...new Set(group.map(({ layer }) => layer))],
      pieces: group.flatMap((unit) => unit.pieces),
    }))
    .filter((member) => cellsOfAll(member.pieces).length)
    .sort((a, b) => cellsOfAll(b.pieces).length - cellsOfAll(a.pieces).length)
    .slice(0, MOST_OF_A_KIND);
  if (!PAIRED.includes(kind)) return members;

  // Roles are by the side of the screen, while a designer may name a limb by the mascot's own left and right.
  const divide = members.length > 1 ? members.reduce((sum, member) => sum + xOf(member), 0) / members.length : middle;
  return members.flatMap((member) => {
    const meaning = member.layers.map((layer) => layer.meaning).find((one) => one?.side);
    const isCentral = Math.abs(xOf(member) - divide) < 2;
    // Both of a pair drawn as one shape cannot move apart, so they stay on the body.
    if (isCentral && members.length === 1 && member.layers[0]?.meaning?.plural) return [];
    const side = meaning && (meaning.given || isCentral) ? meaning.side : xOf(member) < divide ? 'Left' : 'Right';
    return { ...member, side };
  });
}

/** Gives each piece without a name to the limb that it is painted on, and what a head wears to the head. */
function adoptLoosePieces(members: readonly Member[], pieces: readonly Piece[]): void {
  const head = members.find(({ kind }) => kind === 'head');
  const headBox = head && boxOfAll(head.pieces);
  const owners = new Map(members.flatMap((member) => member.pieces.map((piece) => [piece, member] as const)));
  // For each cell, who is on top so far: 0 for nobody, 1 for the body, and 2 up for the members.
  const top = new Uint8Array(SIDE * SIDE);
  for (const piece of pieces) {
    const cells = cellsOf(piece);
    let owner = owners.get(piece);
    if (!owner && !piece.layers.some(({ meaning }) => meaning?.given && meaning.kind === 'none')) {
      const shareOn = (value: number) => cells.filter((cell) => top[cell] === value).length / cells.length;
      const isWorn = piece.feature || layerOf(piece, 'headwear', 'mouth');
      const box = boxOf(piece);
      const isAtHead = headBox && overlaps(padded(headBox, 2), box);
      const isAbove = headBox && box.y + box.height < headBox.y + 0.8 * headBox.height;
      const isMostlyOn = (_: Member, i: number) => shareOn(i + 2) > 0.6 && shareOn(1) < 0.2;
      owner = isAtHead && isWorn ? head : (members.find(isMostlyOn) ?? (isAtHead && isAbove ? head : undefined));
      owner?.pieces.push(piece);
    }
    const value = owner ? members.indexOf(owner) + 2 : 1;
    for (const cell of cells) top[cell] = value;
  }
}

/** Sorts the pieces of named layers into limbs. `middle` is the x of the body's centre line. */
export function findLimbs(pieces: readonly Piece[], middle: number): Member[] {
  const members = LIMBS.flatMap((kind) => membersOfKind(kind, pieces, middle));
  if (members.length) adoptLoosePieces(members, pieces);
  return members;
}
