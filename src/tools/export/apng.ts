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
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Encodes a PNG that plays `count` square frames for ever. Each is stored as the box in which it differs from the last. */
export function createApng(side: number, count: number, frameMs: number) {
  const parts = [pngHead(side, side), pngChunk('acTL', uint32(count), uint32(0))];
  let before: Pixels | undefined;
  let sequence = 0;
  return {
    async add(picture: Pixels): Promise<void> {
      const box = before ? changedBox(before, picture) : { x: 0, y: 0, width: side, height: side };
      // The frame lasts frameMs / 1000 s, and its pixels replace those beneath them.
      const control = [sequence++, box.width, box.height, box.x, box.y, (frameMs << 16) | 1000].flatMap(uint32);
      const data = await deflate(rowsOf(crop(picture, box).data, box.height));
      parts.push(
        pngChunk('fcTL', control, [0, 0]),
        before ? pngChunk('fdAT', uint32(sequence++), data) : pngChunk('IDAT', data),
      );
      before = picture;
    },
    finish: () => joinBytes([...parts, pngChunk('IEND')]),
  };
}
