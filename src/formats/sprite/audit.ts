import type { SpriteArt } from '../../render/sprite/art';
import { causeOf } from '../cause';
import { runChecklist } from './checklist';
import { fault, printable } from './files';
import { checkAtlas, findImage, type ImageFile } from './image';
import type { Pixels } from './pixels';
import { readPack } from './read';
import type { Source } from './shape';

export interface Audit {
  readonly art: SpriteArt;
  /** Each names a file and a cause. */
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

/** Reads a pack as the loader does, and goes on to list all that is wrong with its images. */
export async function auditPack(source: Source, decodePng: (bytes: Uint8Array) => Pixels): Promise<Audit> {
  const errors = new Set<string>();
  const onError = (error: unknown) => void errors.add(causeOf(error));
  const reading = await readPack({ ...source, onError });
  const { art } = reading;
  const warnings = [...reading.warnings];
  const files = new Map<string, ImageFile>(reading.images);
  for (const accessory of art.accessories.values()) {
    await findImage(source.folder, [accessory.atlas])
      .then((image) => files.set(accessory.atlas, checkAtlas(image, accessory)))
      .catch(onError);
  }

  const images = new Map<string, Pixels>();
  for (const [path, { type, bytes }] of files) {
    try {
      if (type === 'png') images.set(path, decodePng(bytes));
      else if (art.format === 'statepet')
        warnings.push(`${printable(path)} is not a PNG, so its pixels were not checked`);
    } catch {
      onError(fault(path, 'is damaged: it could not be decoded'));
    }
  }
  for (const { level, file, cause } of art.format === 'statepet' ? runChecklist(source.file, art, images) : []) {
    if (level === 'error') onError(fault(file, cause));
    else warnings.push(causeOf(fault(file, cause)));
  }
  return { art, errors: [...errors], warnings };
}
