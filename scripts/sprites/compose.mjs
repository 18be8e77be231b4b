import { BOX } from './figure.mjs';
import { boundsOf, move } from './parts.mjs';
import { drawFrame } from './puppet.mjs';

/** Source pixels to one of Pip's. */
export const GRID = 2;
const STANCES = ['upright', 'sleeping', 'impact', 'splat'];
const SLOTS = ['back', 'front', 'eye'];

/** An image of cells side by side. Each cell is a list of drawings, measured from the corner of `box`. */
const imageOf = (cells, { x, y, width, height }) => ({
  width,
  height,
  cells: cells.map((layers) => layers.filter((pixels) => pixels.length).map((pixels) => move(pixels, -x, -y))),
});

function spanOf({ head, eyes, antenna, ...rest }, canvas) {
  const at = ([x, y]) => [(x - canvas.x) * GRID, (y - canvas.y) * GRID];
  const box = antenna?.length ? boundsOf(antenna) : undefined;
  return {
    ...rest,
    head: head && at(head),
    eyes: eyes?.map(at),
    antennae: box && [...at([box.x, box.y]), box.width * GRID, box.height * GRID],
  };
}

function trackOf(frames, canvas) {
  const track = [];
  let before;
  for (const { rigging } of frames) {
    const span = spanOf(rigging, canvas);
    if (JSON.stringify(span) === before) track.at(-1).frames++;
    else track.push({ frames: 1, ...span });
    before = JSON.stringify(span);
  }
  return track;
}

function composeAnimation(partOf, name, acting, images) {
  const { all, still = 0, play = 'loop', ownEffect = true, voice } = acting;
  const frames = acting.frames.map(([, changes]) => drawFrame(partOf, { ...all, ...changes }));
  const fixed = frames.flatMap((frame) => frame.fixed.flat());
  const corners = [0, BOX - 1].map((at) => ({ x: at, y: at }));
  const canvas = boundsOf([...corners, ...frames.flatMap(({ layers }) => layers.flat()), ...fixed]);
  const cells = frames.map(({ layers }) => layers);
  const spec = {
    sheet: `{palette}/${name}.png`,
    still: `{palette}/${name}.still.png`,
    stillFrame: still,
    play,
    durations: acting.frames.map(([duration]) => duration),
    width: canvas.width * GRID,
    height: canvas.height * GRID,
    origin: [0 - canvas.x * GRID, 0 - canvas.y * GRID],
    ownEffect,
    voice,
    track: trackOf(frames, canvas),
  };
  images.set(spec.sheet, imageOf(cells, canvas)).set(spec.still, imageOf([cells[still]], canvas));
  if (!fixed.length) return spec;

  const box = boundsOf(fixed);
  const sheet = `decorations/${name}.png`;
  images.set(
    sheet,
    imageOf(
      frames.map((frame) => frame.fixed),
      box,
    ),
  );
  const at = [(box.x - canvas.x) * GRID, (box.y - canvas.y) * GRID];
  return { ...spec, decoration: { sheet, at, width: box.width * GRID, height: box.height * GRID } };
}

function composeAccessory(partOf, name, { cellSize = 64, coversAntennae, sameEye, ...slots }, images) {
  const side = cellSize / GRID;
  const { head, eyes } = drawFrame(partOf, {}).rigging;
  const column = (stance) =>
    SLOTS.map((slot, row) => {
      const part = slots[slot]?.[stance] ?? slots[slot]?.upright ?? slots[slot];
      const [x, y] = slot === 'eye' ? eyes[1] : [head[0], head[1] + 1];
      return part ? move(partOf(part).pixels, side / 2 - x, side / 2 - y + row * side) : [];
    });
  const atlas = `accessories/${name}.png`;
  images.set(atlas, imageOf(STANCES.map(column), { x: 0, y: 0, width: side, height: SLOTS.length * side }));
  return { atlas, cellSize, coversAntennae, sameEye };
}

function composeLiveEyes(partOf, images) {
  const cells = ['eye-open', 'eye-blink'].map((name) => [partOf(name).pixels]);
  const box = boundsOf(cells.flat(2));
  images.set('eyes.png', imageOf(cells, box));
  return { sheet: 'eyes.png', width: box.width * GRID, height: box.height * GRID };
}

/** The pack's manifest, and its images by path. */
export function composePack({ name, partOf, palettes, acting, accessories }) {
  const images = new Map();
  const animations = {};
  for (const [key, animation] of Object.entries(acting)) {
    const { reverses, still } = animation;
    const spec = reverses
      ? { ...animations[reverses], play: 'reverse', still: `{palette}/${key}.still.png`, stillFrame: still }
      : composeAnimation(partOf, key, animation, images);
    if (reverses) images.set(spec.still, { ...images.get(spec.sheet), cells: [images.get(spec.sheet).cells[still]] });
    animations[key] = spec;
  }
  const each = (object, make) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, make(key, value)]));
  const manifest = {
    format: 'statepet-sprite',
    version: 1,
    name,
    size: BOX * GRID,
    grid: GRID,
    palettes: each(palettes, (_, colors) => ({ eye: colors.k })),
    liveEyes: composeLiveEyes(partOf, images),
    animations,
    accessories: each(accessories, (key, accessory) => composeAccessory(partOf, key, accessory, images)),
  };
  return { manifest, images };
}
