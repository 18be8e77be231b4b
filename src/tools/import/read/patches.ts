// All three animated formats store a frame as a patch on the one before. A patch of an APNG or a WebP is a still picture
// without its heading, so it is given one and goes to the decoder of stills.
import { decompressFrame, parseGIF } from 'gifuct-js';
import type { Rect } from '../../../ports/geometry';
import { joinBytes, pngChunk } from '../../pictures/png';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { storedPixels } from './decode';
import { blocksOf, viewOf } from './metadata';

export interface Patch extends Rect {
  /** In ms. */
  readonly duration: number;
  /** Whether it is laid over what is there, or replaces it. */
  readonly blends: boolean;
  /** What becomes of its area before the next patch. */
  readonly afterwards: 'keep' | 'clear' | 'restore';
  decode(): Pixels | Promise<Pixels>;
}

function gifPatches(bytes: Uint8Array): Patch[] {
  const { frames, gct } = parseGIF(new Uint8Array(bytes).buffer);
  const pictures = frames.flatMap((frame, i) => {
    if (!('image' in frame)) return [];
    // The parser gives a picture's timing apart from it when a comment lies between them.
    const before = frames[i - 1] ?? {};
    return { ...(!('image' in before) && before), ...frame };
  });
  // The parser takes a file that stops anywhere. A whole one ends its last block with a 0, though some lack the mark after it.
  const end = bytes.findLastIndex((byte, at) => !byte && (bytes[at + 1] ?? 0x3b) === 0x3b);
  if (end < pictures.reduce((sum, { image }) => sum + image.data.blocks.length, 0)) throw new Error('it is cut short');
  if (!pictures.every(({ image }) => image.data.minCodeSize <= 8)) throw new Error('a frame cannot be read');
  return pictures.map((picture) => {
    const { left: x, top: y, width, height } = picture.image.descriptor;
    const disposal = picture.gce?.extras.disposal;
    return {
      ...{ x, y, width, height },
      duration: 10 * (picture.gce?.delay ?? 0),
      blends: true,
      afterwards: disposal === 2 ? 'clear' : disposal === 3 ? 'restore' : 'keep',
      decode: () => ({ width, height, data: new Uint8Array(decompressFrame(picture, gct ?? [], true).patch.buffer) }),
    };
  });
}

function pngPatches(bytes: Uint8Array, painter: SvgPainter): Patch[] | undefined {
  const blocks = [...blocksOf(bytes, 'png')];
  const named = (name: string) => blocks.find((block) => block[0] === name)?.[1];
  const [heading, animation] = [named('IHDR'), named('acTL')];
  if (!heading || !animation) return undefined;
  const frames: { control: Uint8Array; data: Uint8Array[] }[] = [];
  for (const [name, content] of blocks) {
    if (name === 'fcTL') frames.push({ control: content, data: [] });
    // A picture that comes before the first control block is only for viewers that cannot animate.
    else if (name === 'IDAT' || name === 'fdAT') frames.at(-1)?.data.push(content.subarray(name === 'fdAT' ? 4 : 0));
  }
  if (!named('IEND') || frames.length !== viewOf(animation).getUint32(0)) throw new Error('it is cut short');
  const colors = blocks.filter(([name]) => name === 'PLTE' || name === 'tRNS').map((block) => pngChunk(...block));
  return frames.map(({ control, data }) => {
    const view = viewOf(control);
    const [width, height] = [view.getUint32(4), view.getUint32(8)];
    const still = () => [
      bytes.subarray(0, 8),
      pngChunk('IHDR', [...control.subarray(4, 12), ...heading.subarray(8)]),
      ...colors,
      pngChunk('IDAT', joinBytes(data)),
      pngChunk('IEND', []),
    ];
    return {
      ...{ x: view.getUint32(12), y: view.getUint32(16), width, height },
      duration: (1000 * view.getUint16(20)) / (view.getUint16(22) || 100),
      blends: control[25] === 1,
      afterwards: control[24] === 1 ? 'clear' : control[24] === 2 ? 'restore' : 'keep',
      decode: () => storedPixels(joinBytes(still()), { type: 'png', width, height }, painter),
    };
  });
}

const letters = (text: string) => new TextEncoder().encode(text);
const lowFirst = (value: number) => [0, 8, 16, 24].map((shift) => (value >>> shift) & 255);
const HAS_ALPHA = 0x10;

function webpPatches(bytes: Uint8Array, painter: SvgPainter): Patch[] | undefined {
  const blocks = [...blocksOf(bytes, 'webp')];
  if (!blocks.some(([name]) => name === 'ANIM')) return undefined;
  if (bytes.length < 8 + viewOf(bytes).getUint32(4, true)) throw new Error('it is cut short');
  return blocks.flatMap(([name, content]) => {
    if (name !== 'ANMF') return [];
    const view = viewOf(content);
    const uint24 = (at: number) => view.getUint32(at, true) & 0xffffff;
    const [width, height, flags] = [uint24(6) + 1, uint24(9) + 1, view.getUint8(15)];
    const heading = joinBytes([letters('WEBPVP8X'), lowFirst(10), lowFirst(HAS_ALPHA), content.subarray(6, 12)]);
    const picture = content.subarray(16);
    const still = () => [letters('RIFF'), lowFirst(heading.length + picture.length), heading, picture];
    return {
      ...{ x: 2 * uint24(0), y: 2 * uint24(3), width, height },
      duration: uint24(12),
      blends: !(flags & 2),
      afterwards: flags & 1 ? 'clear' : 'keep',
      decode: () => storedPixels(joinBytes(still()), { type: 'webp', width, height }, painter),
    };
  });
}

/** `type` is `gif`, `png` or `webp`. A PNG or a WebP that is a still has none. */
export const patchesOf = (bytes: Uint8Array, type: string, painter: SvgPainter): Patch[] | undefined =>
  type === 'gif' ? gifPatches(bytes) : (type === 'png' ? pngPatches : webpPatches)(bytes, painter);
