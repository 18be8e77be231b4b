import { memo } from '../../../engine/memo';
import type { Character, PartImage } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import type { Renderer } from '../../../ports/renderer';

interface Decoding {
  /** Null when the picture is broken. Left out until that is known. */
  bitmap?: ImageBitmap | null;
  readonly done: Promise<void>;
}

/** The bytes are decoded here, not fetched, so this works in a worker and under any Content Security Policy. */
async function decode({ href }: PartImage): Promise<ImageBitmap> {
  const bytes = Uint8Array.from(atob(href.slice(href.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  return createImageBitmap(new Blob([bytes]));
}

const decodingOf = memo((image: PartImage) => {
  const keep = (bitmap: ImageBitmap | null) => {
    decoding.bitmap = bitmap;
  };
  const decoding: Decoding = { done: decode(image).then(keep, () => keep(null)) };
  return decoding;
});

/** The decoded picture, once there is one. The first call starts the decoding. */
export const bitmapOf = (image: PartImage): Decoding['bitmap'] => decodingOf(image).bitmap;

export const imagesOf = memo(({ parts, shadow = [], drawings = [] }: Character) =>
  [...parts, ...shadow, ...drawings.flatMap(({ cels }) => cels).flatMap((cel) => cel.parts)].flatMap(
    ({ image }) => image ?? [],
  ),
);

/** Resolves when `drawFrame` can draw the character's pictures. Until then it draws their silhouettes. */
export async function decodeImages(character: Character): Promise<void> {
  await Promise.all(imagesOf(character).map((image) => decodingOf(image).done));
}

/** The renderer, made to draw its latest frame again when a character's pictures are decoded. A still pet gets no other. */
export function redrawnWhenDecoded(renderer: Renderer): Renderer {
  let latest: Frame | undefined;
  const awaitImages = memo((character: Character) => {
    if (imagesOf(character).every((image) => bitmapOf(image) !== undefined)) return;
    decodeImages(character).then(() => latest && renderer.draw(latest));
  });
  return {
    ...renderer,
    draw(frame) {
      latest = frame;
      awaitImages(frame.character);
      renderer.draw(frame);
    },
    dispose() {
      latest = undefined;
      renderer.dispose?.();
    },
  };
}
