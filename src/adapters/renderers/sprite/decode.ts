import { fault, LARGEST_IMAGE_FILE } from '../../../formats/sprite/files';
import { checkAtlas, type ImageFile, missingImage, readImageHeader } from '../../../formats/sprite/image';
import type { Accessory } from '../../../render/sprite/art';
import { download, nameOf, toUrl } from './download';
import type { Bitmap } from './pack';

/** Decodes from bytes, so that the page's `img-src` needs no `blob:` and nothing is fetched again. */
export async function decode({ path, type, bytes }: ImageFile): Promise<ImageBitmap> {
  if (typeof createImageBitmap !== 'function') throw fault(path, 'can be decoded only in a browser');
  return createImageBitmap(new Blob([bytes as BlobPart], { type: `image/${type}` })).catch(() => {
    throw fault(path, 'is damaged: it could not be decoded');
  });
}

/** An atlas that the app names by its URL. */
export async function fetchAtlas(accessory: Accessory): Promise<Bitmap> {
  const url = toUrl(accessory.atlas);
  const bytes = await download(url, LARGEST_IMAGE_FILE);
  if (!bytes) throw missingImage(nameOf(url));
  return decode(checkAtlas(readImageHeader(nameOf(url), bytes), accessory));
}
