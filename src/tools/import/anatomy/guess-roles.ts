import type { Role } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { boxOfCells, centreOf } from '../cells';
import type { Appendage } from './appendages';
import type { Figure } from './figure';
import { areaOfCells } from './masks';

/** An appendage that gets a joint in the skin. Without a role it only sways. */
export interface Limb extends Appendage {
  readonly id: string;
  readonly role?: Role;
  /** From 0 to 1. */
  readonly sureness: number;
  /** It lies along the body, with no gap between them. */
  readonly isFused?: boolean;
}

/** Each one that sways has a pendulum, so a hedgehog keeps only its largest spines. */
const MOST_SWAYING = 5;
/** In art units. Anything thinner is a whisker or a hair. */
const THINNEST_ARM = 1.6;
/** In art units. */
const SHORTEST_TAIL = 13;

const likeness = (a: number, b: number) => Math.min(a, b) / Math.max(a, b);

/** Whether it reaches the ground, so that the figure stands on it. */
export function isLeg({ cells, root, tip }: Appendage, { ground, box }: Figure): boolean {
  const { y, height } = boxOfCells(cells);
  return (
    y + height > ground - 0.07 * box.height && tip.y > ground - 0.25 * box.height && tip.y > root.y - 0.1 * box.height
  );
}

/** The two that mirror each other best about the figure's middle, left first, and how well they do. */
function bestPair(candidates: readonly Appendage[], middle: number, height: number) {
  const pairs = candidates.flatMap((left) =>
    candidates
      .filter((right) => left.root.x < middle && right.root.x > middle)
      .map((right) => {
        const level = 1 - Math.abs(left.root.y - right.root.y) / (0.4 * height);
        const spread = likeness(middle - left.root.x, right.root.x - middle);
        const match = Math.min(
          level,
          spread,
          likeness(left.length, right.length),
          likeness(left.cells.length, right.cells.length) ** 0.6,
        );
        return { left, right, match };
      }),
  );
  const weightOf = ({ left, right, match }: (typeof pairs)[number]) => match * (left.cells.length + right.cells.length);
  return pairs.filter(({ match }) => match > 0.5).sort((a, b) => weightOf(b) - weightOf(a))[0];
}

/** A tail or a horn tapers. An arm that is held up is thin at the wrist, and wide again at the hand. */
function endsInHand({ cells, along, length }: Appendage): boolean {
  const widths = Array.from(
    { length: 8 },
    (_, i) => cells.filter((cell) => Math.floor((8 * along(cell)) / length) === i).length,
  );
  return Math.max(...widths.slice(4)) > 2 * Math.min(...widths.slice(0, 5));
}

/**
 * Position alone often takes a cape or a snout for an arm. So only a clear pair or a raised hand is an arm.
 * `taken` has the roles that layers or pins have settled, and `eyes` is the point between the eyes.
 */
export function guessLimbs(
  free: readonly Appendage[],
  figure: Figure,
  eyes: Point | undefined,
  taken: ReadonlySet<string>,
): Limb[] {
  const trunk = boxOfCells(figure.trunk);
  const middle = centreOf(figure.trunk).x;
  const eyeLevel = eyes?.y ?? trunk.y + 0.25 * trunk.height;
  const isSideView = !!eyes && Math.abs(eyes.x - middle) > 0.3 * trunk.width;
  const roles = new Map<Appendage, Pick<Limb, 'role' | 'sureness'>>();
  const pair = (kind: 'arm' | 'ear', candidates: readonly Appendage[], about: number) => {
    const best = bestPair(candidates, about, figure.box.height);
    if (!best) return;
    const sureness = (eyes ? 0.95 : 0.7) * Math.sqrt(best.match);
    roles.set(best.left, { role: `${kind}Left`, sureness }).set(best.right, { role: `${kind}Right`, sureness });
  };

  const atSides = free.filter(({ root, cells, length }) => {
    const isOut = Math.abs(root.x - middle) > 0.25 * trunk.width;
    return isOut && root.y > trunk.y + 0.22 * trunk.height && areaOfCells(cells) / length > THINNEST_ARM;
  });
  // What starts level with the eyes is an arm only if it points sideways, as on a star, or ends in a hand.
  const isLow = ({ root }: Appendage) =>
    root.y > Math.min(eyeLevel + 0.04 * trunk.height, trunk.y + 0.55 * trunk.height);
  const isLevel = ({ root, tip }: Appendage) => Math.abs(tip.y - root.y) < 0.7 * Math.abs(tip.x - root.x);
  if (!isSideView) {
    pair(
      'arm',
      atSides.filter((one) => isLow(one) || (isLevel(one) && one.root.y > eyeLevel - 0.27 * trunk.height)),
      middle,
    );
    // An arm that is raised starts no lower than one that hangs. What does is the tail of a figure that is half turned.
    const [upper, lower] = [...roles.keys()].sort((a, b) => a.root.y - b.root.y);
    const isTail = upper && lower && lower.root.y > upper.root.y + 0.08 * figure.box.height;
    if (isTail && lower.tip.y < lower.root.y && upper.tip.y > upper.root.y) roles.delete(lower);
    const hand = atSides.find(
      (one) => one.tip.y < one.root.y && one.length > 0.2 * figure.box.height && endsInHand(one),
    );
    // One that has a twin is an antenna or a horn.
    const twins = bestPair(free, middle, figure.box.height);
    // On a figure that lies along the ground it is a tail.
    if (hand && trunk.height > trunk.width && !roles.size && hand !== twins?.left && hand !== twins?.right)
      roles.set(hand, { role: hand.root.x < middle ? 'armLeft' : 'armRight', sureness: 0.75 });
  }
  const onTop = free.filter(
    (one) => !roles.has(one) && one.root.y < eyeLevel && one.tip.y < one.root.y - 0.4 * one.length,
  );
  if (eyes) pair('ear', onTop, eyes.x);

  // A cape or a scarf wags as well as a tail does. A snout or a beak is on the side of the face, and must not.
  const isBehind = ({ root, length }: Appendage) =>
    eyes &&
    length > SHORTEST_TAIL &&
    root.y > eyes.y &&
    Math.sign(middle - root.x) * (eyes.x - middle) > 0.05 * trunk.width;
  const [tail, another] = free.filter((one) => !roles.has(one) && isBehind(one));
  if (tail && !another) roles.set(tail, { role: 'tail', sureness: 0.75 });

  for (const [one, { role }] of roles) if (taken.has(role as Role)) roles.delete(one);
  const swaying = free.filter((one) => !roles.has(one)).slice(0, MOST_SWAYING);
  return [
    ...[...roles].map(([one, guess]) => ({ ...one, ...guess, id: guess.role as Role })),
    ...swaying.map((one, i) => ({ ...one, id: `sway${i + 1}`, sureness: 0.8 })),
  ];
}
