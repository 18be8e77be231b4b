import { POSE_TABLE } from '../../engine/poses';
import type { Point } from '../../ports/geometry';
import { type Animation, type Cell, inPalette, type SpriteArt } from '../../render/sprite/art';
import { eyeSizeOf, hasLiveEyes, layersOf } from '../../render/sprite/layers';
import { clipLength } from '../../render/sprite/select';
import { POSES, type Pose, STATUSES } from '../../vocabulary';
import { allOf, alphaAt, colorAt, findPixel, type Pixels, visibleBox } from './pixels';

export interface Finding {
  readonly level: 'error' | 'warning';
  readonly file: string;
  readonly cause: string;
}

/** The images that could be read, by path. Those that could not have been reported already. */
type Images = ReadonlyMap<string, Pixels>;
type Findings = Generator<Finding>;

function isOnItsFeet(pose: Pose): boolean {
  const { aloft, hops, fades, sunkTo } = POSE_TABLE[pose];
  return !(aloft || hops || fades || sunkTo);
}

const ends = (pose: Pose): boolean => !POSE_TABLE[pose].lasts && !(STATUSES as readonly Pose[]).includes(pose);

const error = (file: string, cause: string): Finding => ({ level: 'error', file, cause });
const warning = (file: string, cause: string): Finding => ({ level: 'warning', file, cause });
const at = ({ x, y }: Point) => `at ${x},${y}`;
const cellsOf = ({ cells, still }: Animation): Cell[] => [...cells, still];
const frameOf = ({ from }: Cell) => from.x / from.width;

/** Every image of the art, with the side of the blocks that it must be made of. */
function blockSizes({ animations, accessories, liveEyes, grid }: SpriteArt): Map<string, number> {
  const cells = [...animations.values()].flatMap(cellsOf);
  return new Map([
    ...cells.flatMap(({ decoration }) => (decoration ? [[decoration.image, grid % 2 ? 1 : grid / 2] as const] : [])),
    ...cells.map(({ image }) => [image, grid] as const),
    ...(liveEyes ? [[liveEyes.sheet, grid] as const] : []),
    ...[...accessories.values()].map(({ atlas }) => [atlas, grid] as const),
  ]);
}

function* checkCrispness(file: string, pixels: Pixels, block: number): Findings {
  const soft = findPixel(allOf(pixels), (x, y) => alphaAt(pixels, x, y) % 255 > 0);
  if (soft) yield error(file, `has partial alpha ${at(soft)}; every pixel must be fully clear or fully opaque`);
  const off = findPixel(
    allOf(pixels),
    (x, y) => colorAt(pixels, x, y) !== colorAt(pixels, x - (x % block), y - (y % block)),
  );
  if (off) yield error(file, `is off the grid ${at(off)}; it must be made of whole ${block}x${block} blocks`);
}

function* checkImages(art: SpriteArt, images: Images): Findings {
  for (const [name, block] of blockSizes(art)) {
    const files = [...new Set([...art.palettes.keys()].map((palette) => inPalette(name, palette)))];
    const [first, ...others] = files.flatMap((file) =>
      images.has(file) ? { file, pixels: images.get(file) as Pixels } : [],
    );
    if (!first) continue;
    for (const { file, pixels } of art.smooth ? [] : [first, ...others]) yield* checkCrispness(file, pixels, block);
    for (const { file, pixels } of others) {
      const odd = findPixel(allOf(pixels), (x, y) => alphaAt(pixels, x, y) !== alphaAt(first.pixels, x, y));
      if (odd)
        yield error(file, `differs in shape from ${first.file} ${at(odd)}; palettes must have the same alpha mask`);
    }
  }
}

function* checkBaseline(art: SpriteArt, images: Images, palette: string): Findings {
  /** Source pixels from the lowest visible row down to the ground. */
  function gapUnder({ origin }: Animation, cell: Cell) {
    const pixels = images.get(inPalette(cell.image, palette));
    const box = pixels && visibleBox(pixels, cell.from);
    return box ? origin.y + art.size - box.y - box.height : pixels && null;
  }
  const idle = art.animations.get(art.poses.idle.right) as Animation;
  const usual = Math.max(0, gapUnder(idle, idle.still) ?? 0);
  if (usual)
    yield warning(
      inPalette(idle.still.image, palette),
      `has its baseline ${usual} px above the ground, so the pet floats`,
    );

  for (const [name, animation] of art.animations) {
    const stands = POSES.some((pose) => art.poses[pose]?.right === name && isOnItsFeet(pose));
    for (const cell of cellsOf(animation)) {
      const gap = gapUnder(animation, cell);
      const file = inPalette(cell.image, palette);
      if (gap === null && stands) yield error(file, `is blank on frame ${frameOf(cell)}`);
      if (typeof gap !== 'number' || !(gap < 0 || (stands && gap !== usual))) continue;
      const way = gap < usual ? 'below' : 'above';
      yield error(file, `is off the baseline: frame ${frameOf(cell)} ends ${Math.abs(gap - usual)} px ${way} it`);
    }
  }
}

function* checkSockets(art: SpriteArt, images: Images): Findings {
  const cells = [...art.animations.values()].flatMap(cellsOf).filter(({ rigging }) => hasLiveEyes(rigging));
  for (const [palette, eye] of art.palettes) {
    const ink = Number.parseInt(eye.length === 4 ? eye.slice(1).replace(/./g, '$&$&') : eye.slice(1), 16);
    for (const cell of cells) {
      const file = inPalette(cell.image, palette);
      const pixels = images.get(file);
      for (const { x, y } of cell.rigging?.eyes ?? []) {
        const socket = { x: cell.from.x + x, y, ...eyeSizeOf(art) };
        const pupil = pixels && findPixel(socket, (x, y) => colorAt(pixels, x, y) === ink);
        if (pupil) yield error(file, `has a pupil drawn under a live eye ${at(pupil)}; leave the sockets empty`);
      }
    }
  }
}

function* checkFit(art: SpriteArt, images: Images): Findings {
  const ahead = { shut: false, gaze: { x: 0, y: 0 } };
  for (const accessory of art.accessories.values()) {
    const atlas = images.get(accessory.atlas);
    const cutOff = (animation: Animation) =>
      animation.cells.some((cell) =>
        layersOf(art, { animation, cell, mirrored: false }, ahead, accessory).some(({ image, from, to, flipped }) => {
          const box = atlas && from && image === accessory.atlas && visibleBox(atlas, from);
          if (!box) return false;
          const left = to.x + (flipped ? to.width - box.x - box.width : box.x);
          return left < 0 || left + box.width > animation.width || to.y + box.y + box.height > animation.height;
        }),
      );
    const names = [...art.animations].filter(([, animation]) => cutOff(animation)).map(([name]) => name);
    if (names.length) yield warning(accessory.atlas, `is cut off by the frames of ${names.join(', ')}`);
  }
}

function* checkNumbers(file: string, art: SpriteArt): Findings {
  for (const [name, { width, height, origin }] of art.smooth ? [] : art.animations) {
    if ([width, height, origin.x, origin.y].every((length) => length % art.grid === 0)) continue;
    yield error(file, `is off the grid: the frame size and origin of ${name} must be multiples of ${art.grid}`);
  }
  for (const pose of POSES.filter(ends)) {
    const { duration } = POSE_TABLE[pose];
    const [length, longest] = [clipLength(art, { pose, duration }) ?? 0, 2 * duration + 1000];
    if (length > longest) yield warning(file, `gives ${pose} ${length} ms, but it is cut short at ${longest} ms`);
  }
}

/** The rules of our own format's art that a program can judge. One finding of a kind is given for each file. */
export function runChecklist(file: string, art: SpriteArt, images: Images): Finding[] {
  const [palette = ''] = art.palettes.keys();
  const firstPerFile = (findings: Findings) =>
    [...findings].filter(
      (finding, i, all) => i === all.findIndex(({ file, level }) => file === finding.file && level === finding.level),
    );
  return [
    ...checkNumbers(file, art),
    ...checkImages(art, images),
    ...(art.smooth ? [] : firstPerFile(checkBaseline(art, images, palette))),
    ...firstPerFile(checkSockets(art, images)),
    ...checkFit(art, images),
  ];
}
