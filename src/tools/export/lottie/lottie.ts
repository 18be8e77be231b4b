import type { Frame } from '../../../ports/frame';
import type { Rect } from '../../../ports/geometry';
import { place } from '../../../render/matrix';
import type { SceneNode } from '../../../render/scene/node';
import { inTurn, type Work } from '../draw';
import { filmOf } from '../film';
import { FRAME_MS } from '../loop';
import { createLayerWriter } from './layers';
import { beziersOf, rounded } from './paths';
import { constant, transformOf } from './transform';
import { zipTexts } from './zip';

/** One pose of a Lottie file, which has a marker and a state of this name. */
export interface Segment {
  readonly name: string;
  /** The last is where the first would come again, or where a pose that plays once comes to rest. */
  readonly frames: readonly Frame[];
  readonly scenes: readonly (readonly SceneNode[])[];
  readonly loops: boolean;
}

interface Canvas {
  readonly title: string;
  readonly isDotLottie: boolean;
  readonly view: Rect;
  /** In pixels. */
  readonly size: number;
  /** As channels from 0 to 1, with alpha. */
  readonly background?: readonly number[];
}

/** The id of both the animation and the state machine. */
const ID = 'pet';
const INPUT = 'status';

function backgroundLayer(channels: readonly number[], size: number, end: number) {
  const [square] = beziersOf(`M0 0L${size} 0L${size} ${size}L0 ${size}Z`);
  const fill = { ty: 'fl', c: constant([...channels.slice(0, 3), 1]), o: constant(rounded(100 * (channels[3] ?? 1))) };
  const ks = transformOf([{ matrix: place(0, 0), opacity: 1 }]);
  return { ty: 4, shapes: [{ ty: 'sh', ks: constant(square) }, fill], ks, ip: 0, op: end, st: 0 };
}

/** A Lottie animation in which the segments follow one another. */
export async function lottieOf(segments: readonly Segment[], canvas: Canvas, work: Work): Promise<object> {
  const { title, view, size, background } = canvas;
  const writer = createLayerWriter(canvas.isDotLottie);
  const scale = size / view.width;
  const intoCanvas = place(-scale * view.x, -scale * view.y, scale);
  const layers: object[] = [];
  const markers: object[] = [];
  let end = 0;
  await inTurn(segments, work, ({ name, frames, scenes }) => {
    const start = end;
    end += frames.length;
    layers.push({ nm: name, ...writer.filmLayer(filmOf(frames, scenes), intoCanvas, start, end) });
    markers.push({ cm: name, tm: start, dr: frames.length - 1 });
  });
  if (background) layers.push(backgroundLayer(background, size, end));
  return {
    // Players read `v`, which names the version of the program that first wrote the format.
    v: '5.12.0',
    ver: 10_000,
    nm: title,
    fr: 1000 / FRAME_MS,
    ip: 0,
    op: end,
    w: size,
    h: size,
    markers,
    assets: writer.assets(),
    layers: layers.map((layer, i) => ({ ...layer, ind: i + 1 })),
  };
}

/** Each state is entered when the input has its name, whichever state came before. */
function stateMachineOf(segments: readonly Segment[]) {
  const initial = segments[0]?.name;
  const transitions = segments.map(({ name }) => ({
    type: 'Transition',
    toState: name,
    guards: [{ type: 'String', inputName: INPUT, conditionType: 'Equal', compareTo: name }],
  }));
  const states = segments.map(({ name, loops }) => ({
    name,
    type: 'PlaybackState',
    animation: ID,
    segment: name,
    autoplay: true,
    loop: loops,
    // A state has no transition to itself, so setting the same status again does not restart it.
    transitions: transitions.filter(({ toState }) => toState !== name),
  }));
  return { initial, inputs: [{ type: 'String', name: INPUT, value: initial }], interactions: [], states };
}

/** A dotLottie file of version 2, with the animation and its state machine. */
export function dotLottieOf(animation: object, segments: readonly Segment[]): Promise<Uint8Array> {
  const manifest = {
    version: '2',
    generator: 'statepet',
    initial: { animation: ID, stateMachine: ID },
    animations: [{ id: ID }],
    stateMachines: [{ id: ID }],
  };
  return zipTexts({
    'manifest.json': JSON.stringify(manifest),
    [`a/${ID}.json`]: JSON.stringify(animation),
    [`s/${ID}.json`]: JSON.stringify(stateMachineOf(segments)),
  });
}
