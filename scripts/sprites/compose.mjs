import { flagsOf, pairOf } from './master.mjs';

/** Logical pixels to the side of the body's box, and source pixels to a logical one. */
const BOX = 12;
export const GRID = 8;
const FINE = GRID / 2;
const STANCES = ['upright', 'sleeping', 'impact', 'splat'];
const SLOTS = ['back', 'front', 'eye'];

function boundsOf(pixels) {
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** Pixels inside a rectangle, as rows of letters. Later pixels cover earlier ones. */
function cellOf(pixels, { x: left, y: top, width, height }) {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const { x, y, ink } of pixels) {
    if (!rows[y - top]?.[x - left]) throw new Error(`The pixel at ${x},${y} is outside its cell.`);
    rows[y - top][x - left] = ink;
  }
  return rows.map((row) => row.join(''));
}

const mirror = (pixels) => pixels.map((pixel) => ({ ...pixel, x: BOX - 1 - pixel.x }));
const move = (pixels, dx, dy) => pixels.map(({ x, y, ink }) => ({ x: x + dx, y: y + dy, ink }));

/** Stamps one frame's parts. The rigging comes from the same parts, so it cannot drift from the art. */
function composeFrame(master, [duration, ...words], defaults) {
  const isFlag = (word) => word.includes('=') || word === 'mirrored';
  const frame = {
    duration: Number(duration),
    body: [],
    fine: [],
    flags: { ...defaults, ...flagsOf(words.filter(isFlag)) },
  };
  let shift = [0, 0];
  for (const word of words.filter((word) => !isFlag(word))) {
    if (word.startsWith('+')) {
      shift = pairOf(word.slice(1));
      continue;
    }
    const [, name, side, at = '0,0'] = /^([\w-]*)([*~]?)(?:@(.+))?$/.exec(word);
    const part = master.partOf(name);
    const [dx, dy] = pairOf(at).map((value, axis) => value + (part.fine ? 0 : shift[axis]));
    const own = move(part.pixels, dx, dy);
    frame[part.fine ? 'fine' : 'body'].push(...(side === '~' ? [] : own), ...(side ? mirror(own) : []));
    if (part.head) frame.head = pairOf(part.head).map((value, axis) => value + [dx, dy][axis]);
    if (part.eyes) frame.eyes = pairOf(part.eyes).map((x) => [x + dx, part.top + dy]);
    if (part.antenna) frame.antenna = own;
    frame.live ||= part.live;
  }
  if (!frame.flags.mirrored) return frame;
  const eyes = frame.eyes?.map(([x, y]) => [BOX - 1 - x, y]).reverse();
  return { ...frame, eyes, body: mirror(frame.body), antenna: frame.antenna && mirror(frame.antenna) };
}

function spanOf({ head, eyes, antenna, live, flags }, canvas) {
  const at = ([x, y]) => [(x - canvas.x) * GRID, (y - canvas.y) * GRID];
  const box = antenna && boundsOf(antenna);
  return {
    stance: flags.stance,
    head: head && at(head),
    eyes: eyes?.map(at),
    eyeMode: live && (['track', 'blink'].find((mode) => flags[mode]) ?? 'open'),
    hide: flags.hide?.split(','),
    mirrored: flags.mirrored,
    antennae: head && box && [...at([box.x, box.y]), box.width * GRID, box.height * GRID],
  };
}

function trackOf(frames, canvas) {
  const track = [];
  let before;
  for (const frame of frames) {
    const span = spanOf(frame, canvas);
    if (JSON.stringify(span) === before) track.at(-1).frames++;
    else track.push({ frames: 1, ...span });
    before = JSON.stringify(span);
  }
  return track;
}

function composeAnimation(master, name, { flags, lines }, images) {
  const frames = lines.map((words) => composeFrame(master, words, flags));
  const fine = frames.flatMap((frame) => frame.fine);
  const canvas = boundsOf([
    { x: 0, y: 0 },
    { x: BOX - 1, y: BOX - 1 },
    ...frames.flatMap(({ body }) => body),
    ...fine.map(({ x, y }) => ({ x: Math.floor(x / 2), y: Math.floor(y / 2) })),
  ]);
  const stillFrame = Number(flags.still ?? 0);
  const cells = frames.map(({ body }) => cellOf(body, canvas));
  const spec = {
    sheet: `{palette}/${name}.png`,
    still: `{palette}/${name}.still.png`,
    stillFrame,
    play: flags.once ? 'once' : 'loop',
    durations: frames.map(({ duration }) => duration),
    width: canvas.width * GRID,
    height: canvas.height * GRID,
    origin: [0 - canvas.x * GRID, 0 - canvas.y * GRID],
    ownEffect: flags['own-effect'],
    track: trackOf(frames, canvas),
  };
  images.set(spec.sheet, { scale: GRID, cells }).set(spec.still, { scale: GRID, cells: [cells[stillFrame]] });
  if (!fine.length) return spec;

  const box = boundsOf(fine);
  const sheet = `decorations/${name}.png`;
  images.set(sheet, { scale: FINE, cells: frames.map((frame) => cellOf(frame.fine, box)) });
  const at = [box.x * FINE - canvas.x * GRID, box.y * FINE - canvas.y * GRID];
  return { ...spec, decoration: { sheet, at, width: box.width * FINE, height: box.height * FINE } };
}

function composeAccessory(master, name, { flags, lines }, images) {
  const cellSize = Number(flags.cell ?? 64);
  const side = cellSize / GRID;
  const [headX, headY] = pairOf(master.partOf('body').head);
  const eyes = master.partOf('eyes');
  const column = (stance) =>
    SLOTS.flatMap((slot) => {
      const [, usual, ...others] = lines.find(([first]) => first === slot) ?? [];
      const [x, y] = slot === 'eye' ? [pairOf(eyes.eyes)[1], eyes.top] : [headX, headY + 1];
      const pixels = usual ? master.partOf(flagsOf(others)[stance] ?? usual).pixels : [];
      return cellOf(pixels, { x: x - side / 2, y: y - side / 2, width: side, height: side });
    });
  const atlas = `accessories/${name}.png`;
  images.set(atlas, { scale: GRID, cells: STANCES.map(column) });
  return { atlas, cellSize, coversAntennae: flags['covers-antennae'], sameEye: flags['same-eye'] };
}

/** A master's manifest, and its images as cells of letters that lie side by side. */
export function composePack(master, name) {
  const images = new Map();
  const animations = {};
  for (const [key, animation] of master.animations) {
    const { of, still = 0 } = animation.flags;
    animations[key] = of
      ? { ...animations[of], play: 'reverse', still: undefined, stillFrame: Number(still) }
      : composeAnimation(master, key, animation, images);
  }
  const each = (map, make) => Object.fromEntries([...map].map(([key, value]) => [key, make(key, value)]));
  const manifest = {
    format: 'statepet-sprite',
    version: 1,
    name,
    size: BOX * GRID,
    grid: GRID,
    palettes: each(master.palettes, (_, colors) => ({ eye: colors.k })),
    animations,
    accessories: each(master.accessories, (key, accessory) => composeAccessory(master, key, accessory, images)),
  };
  return { manifest, images };
}
