import type { SpriteArt } from '../../render/sprite/art';
import type { Manifest } from '../../render/sprite/manifest';
import { causeOf } from '../cause';
import { type Finding, runChecklist } from './checklist';
import { fault } from './files';
import { checkAtlas, findImage, type ImageFile } from './image';
import type { Pixels } from './pixels';
import { readPack } from './read';
import type { Source } from './shape';
import { checkSheet } from './sheet-rules';

export interface Audit {
  readonly art: SpriteArt;
  /** Those that could be decoded, by path. */
  readonly images: ReadonlyMap<string, Pixels>;
  /** Whether every image was there, whole and of the right size. */
  readonly isDrawable: boolean;
  /** Each names a file and a cause. */
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

/** The first frame of an animation is seldom the one that says what the pet is doing. */
function checkStills({ file, json }: Source): Finding[] {
  const specs = Object.entries((json as unknown as Manifest).animations);
  const names = specs
    .filter(([, { still, stillFrame, durations }]) => !still && stillFrame === undefined && durations.length > 1)
    .map(([name]) => name);
  const cause = `has no still for ${names.join(', ')}, so reduced motion shows the first frame; give "still" or "stillFrame"`;
  return names.length ? [{ level: 'warning', file, cause }] : [];
}

/** Reads a pack as the loader does, and goes on to list all that is wrong with its images. */
export async function auditPack(source: Source, decode: (image: ImageFile) => Promise<Pixels>): Promise<Audit> {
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
  for (const [path, image] of files) {
    await decode(image).then(
      (pixels) => images.set(path, pixels),
      () => onError(fault(path, 'is damaged: it could not be decoded')),
    );
  }
  const isDrawable = !errors.size;
  const findings =
    art.format === 'statepet'
      ? [...runChecklist(source.file, art, images), ...checkStills(source)]
      : checkSheet(art, images);
  for (const { level, file, cause } of findings) {
    if (level === 'error') onError(fault(file, cause));
    else warnings.push(causeOf(fault(file, cause)));
  }
  return { art, images, isDrawable, errors: [...errors], warnings };
}
