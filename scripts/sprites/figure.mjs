// Pip's body, ears, antenna and limbs, drawn from measurements so that they bend and reach. Lengths are pixels.
import { outlined } from './parts.mjs';

/** The side of the body's box. Pip stands on its last row. */
export const BOX = 48;
const MIDDLE = BOX / 2;

/** Half the width, the first row and the row after the last; and how far the face is below its usual place. */
export const BODIES = {
  stand: { half: 17, top: 15, bottom: 44, face: 0 },
  breath: { half: 17.4, top: 16, bottom: 44, face: 1 },
  low: { half: 18, top: 18, bottom: 44, face: 2 },
  tall: { half: 16, top: 12, bottom: 44, face: -3 },
  squat: { half: 19, top: 23, bottom: 47, face: 6 },
  flat: { half: 23, top: 32, bottom: 47, face: 11 },
};
/** Degrees from hanging straight down, and how far the ear curls on the way. */
const EARS = { droop: [22, 22], down: [33, 32], out: [66, 26], flap: [112, 10], up: [158, -14] };
/** Degrees forward from upright at the tip, and the bulb's light, colour and shade. */
const ANTENNAE = {
  '': [14, 'wgG'],
  back: [-34, 'wgG'],
  forward: [52, 'wgG'],
  lit: [0, 'wyg'],
  wilted: [-105, 'ygG'],
  out: [-115, 'LMN'],
};

/** A shape: the rectangle that holds it, and whether it has a point. */
const region = (left, top, right, bottom, has) => ({ left, top, right, bottom, has });

function discsAsRegion(discs) {
  const reach = (axis, sign) => sign * Math.ceil(Math.max(...discs.map((disc) => sign * disc[axis] + disc[2])));
  const has = (x, y) => discs.some((disc) => (x - disc[0]) ** 2 + (y - disc[1]) ** 2 <= disc[2] ** 2);
  return region(reach(0, -1), reach(1, -1), reach(0, 1), reach(1, 1), has);
}

/** Fills a region: shaded to `depth` along its lower right edge, and lit where `isLit(x, y)` holds. */
function paint({ left, top, right, bottom, has }, [light, color, shade], depth, isLit = () => false) {
  const pixels = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!has(x + 0.5, y + 0.5)) continue;
      const isInner = has(x + 0.5 + depth / 2, y + 0.5 + depth);
      pixels.push({ x, y, ink: isLit(x + 0.5, y + 0.5) ? light : isInner ? color : shade });
    }
  }
  return pixels;
}

/** Discs along a curve. `angleAt` gives degrees anticlockwise from straight down, for a share of the length. */
function curve([x, y], length, angleAt, radiusAt) {
  return Array.from({ length: length + 1 }, (_, step) => {
    const disc = [x, y, radiusAt(step / length)];
    const angle = (angleAt(step / length) * Math.PI) / 180;
    x += Math.sin(angle);
    y += Math.cos(angle);
    return disc;
  });
}

/** A dumpling, widest below its middle, whose top is `lean` forward. It has no outline yet. */
export function drawBody({ half, top, bottom }, lean) {
  const waist = top + 0.6 * (bottom - top);
  const across = (x, y) => (x - MIDDLE - (lean * (bottom - y)) / (bottom - top)) / half;
  const down = (y) => (y - waist) / (y < waist ? waist - top : bottom - waist);
  const reach = (x, y) => {
    const power = y < waist ? 2.15 : 2.7;
    return Math.abs(across(x, y)) ** power + Math.abs(down(y)) ** power;
  };
  const lit = (x, y) => Math.abs(reach(x, y) - 0.66) < 0.1 && Math.abs(across(x, y) + 0.27) < 0.16 && y < waist;
  return paint(
    region(-4, top, BOX + 4, bottom, (x, y) => reach(x, y) <= 1),
    'wbs',
    3,
    lit,
  );
}

/** The left ear. */
export function drawEar(name, { half, top }) {
  const [angle, curl] = EARS[name];
  const root = [MIDDLE - 0.68 * half, top + 3.5];
  const angleAt = (share) => -angle - curl * (1 - 2 * share);
  const discs = curve(root, 11, angleAt, (share) => 2.6 + 1.9 * Math.min(1, 1.3 * share));
  const shine = discs.slice(4, 10).map(([x, y]) => [x - 1, y - 1.2, 1]);
  return outlined(paint(discsAsRegion(discs), 'had', 2, discsAsRegion(shine).has));
}

export function drawAntenna(name, { top }) {
  const [angle, inks] = ANTENNAE[name];
  const angleAt = (share) => 180 - angle * share;
  const stalk = curve([MIDDLE, top], 8, angleAt, () => 1.05);
  const [x, y] = stalk.at(-1).map(Math.round);
  const bulb = paint(discsAsRegion([[x, y, 3.4]]), inks, 1.5, discsAsRegion([[x - 1, y - 1, 1]]).has);
  return [...outlined(paint(discsAsRegion(stalk), 'aaa', 0)), ...outlined(bulb)];
}

/** The left foot. */
export function drawFoot() {
  const inside = (x, y) => ((x - 17) / 4.3) ** 2 + ((y - 44.5) / 2.7) ** 2 <= 1;
  return outlined(paint(region(0, 40, MIDDLE, BOX, inside), 'had', 1));
}

const pawAt = (hand) => [...hand, 3.1];

export const drawPaw = (hand) => outlined(paint(discsAsRegion([pawAt(hand)]), 'wbs', 1.5));

/** An arm and its paw, with no line where it joins the body. */
export function drawArm(shoulder, hand, isOnBody) {
  const along = (share) => [...shoulder.map((from, axis) => from + (hand[axis] - from) * share), 2.7 - 0.7 * share];
  const arm = Array.from({ length: 25 }, (_, step) => along(step / 24));
  const joins = (at) => isOnBody(at) && Math.hypot(at.x + 0.5 - shoulder[0], at.y + 0.5 - shoulder[1]) < 4.2;
  return outlined(paint(discsAsRegion([...arm, pawAt(hand)]), 'wbs', 1.5)).filter((at) => !joins(at));
}
