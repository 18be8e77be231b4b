import { wordsOf } from '../../render/skin/warp';
import { crop } from '../pictures/crop';
import { joinBytes, pngChunk, pngHead, rowsOf, uint32 } from '../pictures/png';
import type { Pixels } from '../pictures/resvg';

/** The box of the pixels in which two pictures of one size differ. A frame must have some, so it is at least one pixel. */
function changedBox(before: Pixels, after: Pixels) {
  const { width, height } = after;
  const [old, now] = [wordsOf(before), wordsOf(after)];
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let first = 0;
    while (first < width && old[row + first] === now[row + first]) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && old[row + last] === now[row + last]) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, last), y];
  }
  return right < 0
    ? { x: 0, y: 0, width: 1, height: 1 }
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The platform compresses several times as fast as script does, and on another thread. */
async function deflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const { readable, writable } = new CompressionStream('deflate');
  const writer = writable.getWriter();
  const [packed] = await Promise.all([new Response(readable).arrayBuffer(), writer.write(bytes), writer.close()]);
  return new Uint8Array(packed);
}

/** This many frames may be waiting to be compressed while the next are drawn. */
const MOST_WAITING = 16;

/** Encodes a PNG that plays `count` square frames for ever. Each is stored as the box in which it differs from the last. */
export function createApng(side: number, count: number, frameMs: number) {
  const frames: Promise<Uint8Array>[] = [];
  let before: Pixels | undefined;

  async function chunksOf(picture: Pixels, index: number): Promise<Uint8Array> {
    const box = before ? changedBox(before, picture) : { x: 0, y: 0, width: side, height: side };
    // The frame lasts frameMs / 1000 s, and its pixels replace those beneath them.
    const control = [Math.max(0, 2 * index - 1), box.width, box.height, box.x, box.y, (frameMs << 16) | 1000];
    const head = pngChunk('fcTL', control.flatMap(uint32), [0, 0]);
    const data = await deflate(rowsOf(crop(picture, box).data, box.height));
    return joinBytes([head, index ? pngChunk('fdAT', uint32(2 * index), data) : pngChunk('IDAT', data)]);
  }

  return {
    async add(picture: Pixels): Promise<void> {
      frames.push(chunksOf(picture, frames.length));
      before = picture;
      await frames.at(-MOST_WAITING);
    },
    async finish(): Promise<Uint8Array> {
      const head = [pngHead(side, side), pngChunk('acTL', uint32(count), uint32(0))];
      return joinBytes([...head, ...(await Promise.all(frames)), pngChunk('IEND')]);
    },
  };
}
