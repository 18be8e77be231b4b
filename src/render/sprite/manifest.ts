import type { Point } from '../../ports/geometry';
import type { Accessory, Animation, Casting, Cell, Cut, Rigging, SpriteArt } from './art';
import { USES } from './cast';

type Pair = readonly [x: number, y: number];

/** The rigging of a run of frames. */
export interface Span {
  readonly frames?: number;
  readonly stance?: Rigging['stance'] | 'airborne';
  readonly head?: Pair;
  readonly eyes?: readonly [Pair, Pair];
  readonly eyeMode?: Rigging['eyeMode'];
  readonly hide?: readonly ('head' | 'eye')[];
  readonly mirrored?: boolean;
  readonly antennae?: readonly [x: number, y: number, width: number, height: number];
}

export interface SheetSpec {
  readonly sheet: string;
  readonly durations: readonly number[];
  readonly play?: 'loop' | 'once' | 'reverse';
  readonly width?: number;
  readonly height?: number;
  readonly origin?: Pair;
  readonly still?: string;
  readonly stillFrame?: number;
  readonly track?: readonly Span[];
  readonly decoration?: { readonly sheet: string; readonly at: Pair; readonly width: number; readonly height: number };
  readonly ownEffect?: boolean;
  readonly voice?: readonly number[];
}

/** A manifest in our own format. `schema/sprite-pack.schema.json` describes each field. */
export interface Manifest {
  readonly format: 'statepet-sprite';
  readonly version: 1;
  readonly name?: string;
  readonly size?: number;
  readonly grid?: number;
  readonly smooth?: boolean;
  readonly palettes?: Readonly<Record<string, { readonly eye?: string }>>;
  readonly liveEyes?: SpriteArt['liveEyes'];
  readonly animations: Readonly<Record<string, SheetSpec>>;
  readonly poses?: Readonly<Record<string, string>>;
  readonly accessories?: Readonly<Record<string, Accessory>>;
}

const INK = '#2f2650';

const point = ([x, y]: Pair): Point => ({ x, y });

function toRigging({ stance = 'upright', head, eyes, eyeMode = 'drawn', hide, mirrored, antennae }: Span): Rigging {
  return {
    stance: stance === 'airborne' ? 'upright' : stance,
    head: head && !hide?.includes('head') ? point(head) : undefined,
    eyes: eyes && [point(eyes[0]), point(eyes[1])],
    eyeMode,
    wearsEyePiece: !hide?.includes('eye'),
    mirrored: !!mirrored,
    antennae: antennae && { x: antennae[0], y: antennae[1], width: antennae[2], height: antennae[3] },
  };
}

const strip = (image: string, index: number, width: number, height: number, to: Pair = [0, 0]): Cut => ({
  image,
  from: { x: index * width, y: 0, width, height },
  to: point(to),
});

function toAnimation(spec: SheetSpec, size: number): Animation {
  const { sheet, durations, play = 'loop', width = size, height = size, track = [], decoration: extra } = spec;
  const riggings = track.flatMap((span) => Array<Rigging>(span.frames ?? 1).fill(toRigging(span)));
  const cells = durations.map(
    (duration, i): Cell => ({
      ...strip(sheet, i, width, height),
      duration,
      // The last span runs to the end of the sheet.
      rigging: riggings[i] ?? riggings.at(-1),
      decoration: extra && strip(extra.sheet, i, extra.width, extra.height, extra.at),
    }),
  );
  const still = cells[spec.stillFrame ?? 0] as Cell;
  return {
    width,
    height,
    origin: point(spec.origin ?? [0, height - size]),
    cells: play === 'reverse' ? [...cells].reverse() : cells,
    steps: play === 'loop' ? Infinity : cells.length,
    still: spec.still ? { ...still, ...strip(spec.still, 0, width, height) } : still,
    ownEffect: spec.ownEffect,
    voice: spec.voice?.map((index) => cells[index] as Cell),
  };
}

/** The art that a valid manifest describes. An animation that is named after a pose plays for that pose. */
export function fromManifest(manifest: Manifest): SpriteArt {
  const { name = 'Pet', size = 96, grid = 8, smooth = false, palettes = { default: {} }, accessories = {} } = manifest;
  const animations = new Map(Object.entries(manifest.animations).map(([key, spec]) => [key, toAnimation(spec, size)]));
  const poses: Record<string, Casting> = {};
  for (const pose of USES) {
    const right = manifest.poses?.[pose] ?? pose;
    if (animations.has(right)) poses[pose] = { right };
  }
  return {
    format: 'statepet',
    name,
    frame: { width: size, height: size },
    size,
    grid,
    smooth,
    animations,
    poses: poses as SpriteArt['poses'],
    looks: [],
    liveEyes: manifest.liveEyes,
    palettes: new Map(Object.entries(palettes).map(([key, { eye = INK }]) => [key, eye])),
    accessories: new Map(Object.entries(accessories)),
  };
}
