import { enlarge } from '../../src/render/sprite/enlarge';

// A drawing is a list of pixels `{ x, y, ink }`, where later ones cover earlier ones.

export const keyOf = ({ x, y }) => 1024 * y + x;

export const move = (pixels, dx, dy) => pixels.map(({ x, y, ink }) => ({ x: x + dx, y: y + dy, ink }));

/** Mirrored, so that column 0 and column `width - 1` change places. */
export const mirror = (pixels, width) => pixels.map((pixel) => ({ ...pixel, x: width - 1 - pixel.x }));

export function boundsOf(pixels) {
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The drawing with a line round it. Corners are left open, which rounds them. */
export function outlined(pixels) {
  const filled = new Set(pixels.map(keyOf));
  const neighbours = pixels.flatMap(({ x, y }) => [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ]);
  return [...neighbours.filter((at) => !filled.has(keyOf(at))).map((at) => ({ ...at, ink: 'o' })), ...pixels];
}

/** The pixels inside a rectangle, as rows of letters with `.` for a clear one. */
export function rowsOf(pixels, { x: left, y: top, width, height }) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const { x, y, ink } of pixels) {
    if (!rows[y - top]?.[x - left]) throw new Error(`The pixel at ${x},${y} is outside its cell.`);
    rows[y - top][x - left] = ink;
  }
  return rows.map((row) => row.join(''));
}

export const pairOf = (text) => text.split(',').map(Number);

/**
 * Reads `part NAME [X,Y] [flags]` lines, each followed by indented rows of letters, and gives a function that finds a
 * part by name. Rows and places are in steps of two pixels, unless the part is `fine`. `outline` draws the line round it.
 */
export function readParts(text, letters) {
  const parts = new Map();
  for (const [, name, heading, body] of text.matchAll(/^part (\S+)(.*)((?:\r?\n +\S+)+)/gm)) {
    const words = heading.trim().split(/\s+/);
    const [x, y] = /^-?\d/.test(words[0]) ? pairOf(words.shift()) : [0, 0];
    const flags = Object.fromEntries(words.map((word) => [...word.split('='), true].slice(0, 2)));
    const rows = body.trim().split(/\s+/);
    const drawn = rows.flatMap((row, y) => [...row].flatMap((ink, x) => (ink === '.' ? [] : { x, y, ink })));
    const stray = drawn.find(({ ink }) => !letters.includes(ink));
    if (stray) throw new Error(`The part ${name} uses the letter "${stray.ink}", which has no colour.`);
    if (parts.has(name)) throw new Error(`There are two parts named ${name}.`);
    const [fill, scale] = flags.fine ? [drawn, 1] : [enlarge(drawn), 2];
    const pixels = flags.outline ? outlined(fill) : fill;
    const width = scale * Math.max(...rows.map((row) => row.length));
    parts.set(name, { flags, x: scale * x, width, loose: pixels, pixels: move(pixels, scale * x, scale * y) });
  }
  return (name) => {
    if (!parts.has(name)) throw new Error(`There is no part named ${name}.`);
    return parts.get(name);
  };
}
