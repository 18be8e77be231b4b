import { clamp } from '../../../engine/math';
import type { Pixels } from '../../pictures/resvg';
import { colorAt, commonestOf, distance, lightnessOf, meanOf, opaque, type Rgba } from '../colors';

/** How far from the background's colour a pixel may be and still be taken for it. Paper has a grain. */
const TOLERANCE = 0.1;
/** The light on the background is measured in about this many tiles along the picture's longer side. */
const TILES = 64;
/** Light changes by less than this from one tile to the next. An edge changes by more. */
const LIGHT_STEP = 0.03;
/** A gap in an outline that is narrower than this is closed: a share of the picture's longer side, and at least some pixels. */
const WIDEST_GAP = { share: 0.02, pixels: 10 };
/** In pixels. The background shows through a drawing's edge to this depth. */
const FRINGE = 3;

type Size = Pick<Pixels, 'width' | 'height'>;

function edgeOf({ width, height }: Size): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  return [...across, ...Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1])].flat();
}

/** Spreads outward from some places of a grid, to each neighbour that `enters` accepts. It must accept each only once. */
function spread(
  { width, height }: Size,
  seeds: Iterable<number>,
  enters: (next: number, from: number) => unknown,
): void {
  const waiting = [...seeds];
  for (const at of waiting) {
    const x = at % width;
    if (x && enters(at - 1, at)) waiting.push(at - 1);
    if (x < width - 1 && enters(at + 1, at)) waiting.push(at + 1);
    if (at >= width && enters(at - width, at)) waiting.push(at - width);
    if (at < width * (height - 1) && enters(at + width, at)) waiting.push(at + width);
  }
}

function* placesOf(values: Uint8Array, value: number): Generator<number> {
  for (let at = values.indexOf(value); at >= 0; at = values.indexOf(value, at + 1)) yield at;
}

/** The steps from the nearest marked pixel, plus one, as far as `most` steps. Further pixels have 0. */
function stepsFrom(size: Size, marked: Uint8Array, most: number): Uint8Array {
  const steps = marked.slice();
  spread(size, placesOf(marked, 1), (next, from) => {
    if (steps[next] || (steps[from] as number) > most) return false;
    steps[next] = (steps[from] as number) + 1;
    return true;
  });
  return steps;
}

/** The colour around a picture whose edge is opaque nearly all the way round. */
export function backgroundOf(pixels: Pixels): Rgba | undefined {
  const edge = edgeOf(pixels).map((pixel) => colorAt(pixels, pixel));
  const solid = edge.filter((color) => color[3] > 0.9);
  return solid.length > 0.9 * edge.length ? opaque(commonestOf(solid)) : undefined;
}

const isKey = (color: Rgba) => distance(color, [1, 0, 1, 1]) < 0.15 || distance(color, [0, 1, 0, 1]) < 0.15;

/** Whether a colour is that of paper or of a key. Any other may well be the plate of a badge, and so part of the art. */
export const isBlank = (color: Rgba): boolean =>
  isKey(color) || (lightnessOf(color) > 0.68 && Math.max(...color.slice(0, 3)) - Math.min(...color.slice(0, 3)) < 0.14);

/** Gives the background's colour at each pixel. It follows the light inward from the edge, wherever that changes gently. */
function lightingOf(pixels: Pixels, background: Rgba): (pixel: number) => Rgba {
  const side = Math.max(4, Math.ceil(Math.max(pixels.width, pixels.height) / TILES));
  const grid = { width: Math.ceil(pixels.width / side), height: Math.ceil(pixels.height / side) };
  const stride = Math.ceil(side / 8);
  const tiles = Array.from({ length: grid.width * grid.height }, (_, tile) => {
    const [left, top] = [(tile % grid.width) * side, Math.floor(tile / grid.width) * side];
    const colors: Rgba[] = [];
    for (let y = top; y < Math.min(top + side, pixels.height); y += stride) {
      for (let x = left; x < Math.min(left + side, pixels.width); x += stride)
        colors.push(colorAt(pixels, y * pixels.width + x));
    }
    const mean = meanOf(colors);
    return colors.every((color) => distance(color, mean) < 0.8 * TOLERANCE) ? mean : undefined;
  });
  const lit = new Map<number, Rgba>();
  const light = (tile: number, near: Rgba, within: number) => {
    const color = tiles[tile];
    return color && !lit.has(tile) && distance(color, near) < within && lit.set(tile, color);
  };
  spread(
    grid,
    edgeOf(grid).filter((tile) => light(tile, background, TOLERANCE)),
    (next, from) => light(next, lit.get(from) as Rgba, LIGHT_STEP),
  );
  spread(grid, lit.keys(), (next, from) => !lit.has(next) && lit.set(next, lit.get(from) as Rgba));
  const tileOf = (pixel: number) =>
    Math.floor(pixel / pixels.width / side) * grid.width + Math.floor((pixel % pixels.width) / side);
  return (pixel) => lit.get(tileOf(pixel)) ?? background;
}

/**
 * The pixels outside a drawing, given those that are painted. Open areas are either outside or inside, and each narrow
 * place goes to the nearer of them. So a crevice is cleared, and a gap in an outline lets nothing in.
 */
function outsideOf(size: Size, painted: Uint8Array): Uint8Array {
  const [OUTSIDE, INSIDE] = [1, 2];
  const gap = Math.max(WIDEST_GAP.pixels, WIDEST_GAP.share * Math.max(size.width, size.height));
  const near = stepsFrom(size, painted, gap / 2);
  const sides = near.map((steps) => (steps ? 0 : INSIDE));
  const edge = edgeOf(size).filter((pixel) => !painted[pixel]);
  const claim = (pixel: number, side: number) => {
    sides[pixel] = side;
    return true;
  };
  for (const pixel of edge) claim(pixel, OUTSIDE);
  spread(size, edge, (next) => sides[next] === INSIDE && claim(next, OUTSIDE));
  const open = [...placesOf(sides, OUTSIDE), ...placesOf(sides, INSIDE)];
  spread(size, open, (next, from) => !sides[next] && !painted[next] && claim(next, sides[from] as number));
  return sides.map((side) => Number(side === OUTSIDE));
}

/** A pixel of the edge is a mix of the background and some colour nearby. This gives that colour, with its share as alpha. */
function unmixed(pixels: Pixels, pixel: number, behind: Rgba): Rgba {
  const less = (color: Rgba) => [color[0] - behind[0], color[1] - behind[1], color[2] - behind[2]] as const;
  const own = colorAt(pixels, pixel);
  const [red, green, blue] = less(own);
  let best = own;
  for (let down = -FRINGE; down <= FRINGE; down++) {
    for (let across = -FRINGE; across <= FRINGE; across++) {
      const other = colorAt(pixels, pixel + down * pixels.width + across);
      const [r, g, b] = less(other);
      const share = clamp((red * r + green * g + blue * b) / (r * r + g * g + b * b || 1), 0, 1);
      const fits = Math.hypot(red - share * r, green - share * g, blue - share * b) < 1.5 * TOLERANCE;
      if (other[3] && fits && share < best[3]) best = [other[0], other[1], other[2], share];
    }
  }
  return best;
}

/** Clears a background. The same colour inside an outline stays, unless it is a key, which no drawing uses. */
export function withoutBackground(pixels: Pixels, background: Rgba): Pixels {
  const behind = lightingOf(pixels, background);
  const painted = new Uint8Array(pixels.width * pixels.height).map((_, pixel) =>
    Number(distance(colorAt(pixels, pixel), behind(pixel)) >= TOLERANCE),
  );
  const outside = isKey(background) ? painted.map((value) => 1 - value) : outsideOf(pixels, painted);
  const data = pixels.data.slice();
  stepsFrom(pixels, outside, isKey(background) ? FRINGE : FRINGE - 1).forEach((steps, pixel) => {
    if (steps === 1) data.fill(0, 4 * pixel, 4 * pixel + 4);
    else if (steps)
      data.set(
        unmixed(pixels, pixel, behind(pixel)).map((value) => Math.round(255 * value)),
        4 * pixel,
      );
  });
  return { ...pixels, data };
}
