import { check, checkObject } from '../../../check';
import { checkPoseMap, type PoseMap, recast } from '../../../formats/sprite/casting';
import { checkAtlas, findImage } from '../../../formats/sprite/image';
import { parseManifest, readPack } from '../../../formats/sprite/read';
import { type Animation, inPalette } from '../../../render/sprite/art';
import { topOfArt } from './canvas';
import { decode } from './decode';
import { type Bitmap, once, type SpritePack, toPack } from './pack';
import { type Access, openSource, type SpriteSource } from './sources';

export interface LoadSpriteOptions {
  /** Stops the loading, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The file's animation to play for a pose, in place of the usual one. */
  poses?: PoseMap;
  /** Asked about an image outside the manifest's folder. Without it, all such images are refused. */
  allowImage?: (url: URL) => boolean;
  /** Asked which pet to load when files or a zip hold several, each named by its manifest's path. */
  choose?: (manifests: readonly string[]) => string | PromiseLike<string>;
}

/**
 * Loads a pet in our own format, a Codex pet or an Aseprite sheet, and tells which by itself.
 * It resolves when every sheet is decoded, so the first picture is never blank. When the files are half of a pet,
 * the error's `missing` is `'image'` or `'manifest'`.
 */
export async function loadSpritePack(source: SpriteSource, options: LoadSpriteOptions = {}): Promise<SpritePack> {
  checkObject('options', options);
  const { signal, poses = {}, allowImage, choose } = options;
  checkPoseMap(poses);
  check(!allowImage || typeof allowImage === 'function', 'options.allowImage', 'a function', allowImage);
  check(!choose || typeof choose === 'function', 'options.choose', 'a function', choose);
  check(!signal || typeof signal.throwIfAborted === 'function', 'options.signal', 'an AbortSignal', signal);
  signal?.throwIfAborted();

  const access: Access = { signal, allowImage, choose };
  const { file, bytes, folder } = await openSource(source, access);
  const reading = await readPack(parseManifest(file, bytes, folder));
  const art = recast(file, reading.art, poses);
  signal?.throwIfAborted();
  const sheets = new Map(
    await Promise.all([...reading.images].map(async ([path, image]) => [path, await decode(image)] as const)),
  );
  signal?.throwIfAborted();
  // Atlases are fetched when first worn, and a late abort must not spoil that.
  access.signal = undefined;

  const sheet = (path: string) => sheets.get(path) as Bitmap;
  const { still, origin } = art.animations.get(art.poses.idle.right) as Animation;
  const top = topOfArt(sheet(inPalette(still.image, [...art.palettes.keys()][0] ?? '')), still.from) ?? 0;
  const looks = art.looks.every(({ image, from }) => topOfArt(sheet(image), from) !== null) ? art.looks : [];
  const atlases = new Map<string, Promise<Bitmap>>();
  return toPack(
    {
      art: { ...art, looks },
      crown: (100 * (still.to.y + top * still.from.height - origin.y)) / art.size,
      sheet,
      atlas: (accessory) =>
        once(atlases, `${accessory.cellSize} ${accessory.atlas}`, async () =>
          decode(checkAtlas(await findImage(folder, [accessory.atlas]), accessory)),
        ),
    },
    looks === art.looks
      ? reading.warnings
      : [...reading.warnings, 'the look rows have empty cells, so the pet does not follow the pointer'],
  );
}
