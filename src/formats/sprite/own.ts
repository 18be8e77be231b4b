import { inPalette, type Use } from '../../render/sprite/art';
import { USES } from '../../render/sprite/cast';
import { fromManifest, type Manifest } from '../../render/sprite/manifest';
import { castByName } from './casting';
import { fault } from './files';
import { checkSize, findImage, type ImageFile, LARGEST_SIDE, type Size, sizeText } from './image';
import { manifestSchema } from './schema';
import { type Reading, type Source, shaped } from './shape';

const MOST = { palettes: 8, animations: 128, accessories: 128 };
const MOST_PIXELS = LARGEST_SIDE ** 2;

/** An image that a manifest names. */
interface Need extends Size {
  readonly image: string;
  readonly kind: 'sheet' | 'still' | 'decoration' | 'strip';
  /** The animation, or the manifest's field, that names it. */
  readonly animation: string;
}

function needsOf({ animations, liveEyes, size = 96 }: Manifest): Need[] {
  const eyes: Need[] = liveEyes
    ? [
        {
          animation: 'liveEyes',
          kind: 'strip',
          image: liveEyes.sheet,
          width: 2 * liveEyes.width,
          height: liveEyes.height,
        },
      ]
    : [];
  const sheets = Object.entries(animations).flatMap(([animation, spec]): Need[] => {
    const { sheet, still, decoration, durations, width = size, height = size } = spec;
    const needs: Need[] = [{ animation, kind: 'sheet', image: sheet, width: width * durations.length, height }];
    if (still) needs.push({ animation, kind: 'still', image: still, width, height });
    if (!decoration) return needs;
    const strip = { width: decoration.width * durations.length, height: decoration.height };
    return [...needs, { animation, kind: 'decoration', image: decoration.sheet, ...strip }];
  });
  return [...sheets, ...eyes];
}

/** The rules that a JSON Schema cannot state. */
function readManifest({ file, json }: Source): Manifest {
  if (typeof json.version === 'number' && json.version > 1) {
    throw fault(file, `is version ${json.version}; this statepet reads version 1, so update it`);
  }
  const manifest: Manifest = shaped(file, manifestSchema(), json);
  const invalid = (cause: string) => fault(file, `is not valid: ${cause}`);
  for (const [key, most] of Object.entries(MOST)) {
    if (Object.keys(manifest[key as keyof typeof MOST] ?? {}).length > most)
      throw invalid(`it has over ${most} ${key}`);
  }
  if (manifest.palettes && !Object.keys(manifest.palettes).length) throw invalid('palettes is empty');
  for (const [name, { durations, stillFrame = 0, track = [], voice = [] }] of Object.entries(manifest.animations)) {
    const frames = `the sheet has ${durations.length} frames`;
    const covered = track.reduce((sum, span) => sum + (span.frames ?? 1), 0);
    if (stillFrame >= durations.length) throw invalid(`animations.${name}.stillFrame is ${stillFrame}, but ${frames}`);
    const loudest = Math.max(...voice);
    if (loudest >= durations.length) throw invalid(`animations.${name}.voice names frame ${loudest}, but ${frames}`);
    if (covered > durations.length) throw invalid(`animations.${name}.track covers ${covered} frames, but ${frames}`);
    if (track.some(({ eyes, eyeMode = 'drawn' }) => !eyes && eyeMode !== 'drawn')) {
      throw invalid(`animations.${name}.track has live eyes without their places in "eyes"`);
    }
  }
  const names = Object.keys(manifest.animations);
  for (const [pose, name] of Object.entries(manifest.poses ?? {})) {
    if (!names.includes(name)) throw invalid(`poses.${pose} names "${name}", which is not in animations`);
  }
  const matched = Object.entries(castByName(names)).map(([pose, { right }]) => [pose, right]);
  const poses: Partial<Record<Use, string>> = { ...Object.fromEntries(matched), ...manifest.poses };
  if (!poses.idle) throw invalid('it has no animation for idle');
  return { ...manifest, poses };
}

export async function readOwn(source: Source): Promise<Reading> {
  const { file, folder, onError } = source;
  const manifest = readManifest(source);
  const art = fromManifest(manifest);
  const needs = [...art.palettes.keys()].flatMap((palette) =>
    needsOf(manifest).map((need) => ({ ...need, image: inPalette(need.image, palette) })),
  );
  const sizes = new Map(needs.map(({ image, width, height }) => [image, width * height]));
  if ([...sizes.values()].reduce((sum, pixels) => sum + pixels, 0) > MOST_PIXELS) {
    throw fault(file, `is too large: its images together have more pixels than one of ${LARGEST_SIDE} px a side`);
  }

  const requests = new Map([...sizes.keys()].map((path) => [path, findImage(folder, [path])]));
  await Promise.allSettled(requests.values());
  const images = new Map<string, ImageFile>();
  for (const need of needs) {
    try {
      const image = await (requests.get(need.image) as Promise<ImageFile>);
      const animation = art.animations.get(need.animation);
      const layout =
        need.kind === 'sheet' && animation ? ` (${animation.cells.length} frames of ${sizeText(animation)})` : '';
      checkSize(image, need, `the ${need.kind} of ${need.animation}${layout}`);
      images.set(need.image, image);
    } catch (error) {
      if (!onError) throw error;
      onError(error as Error);
    }
  }

  const used = USES.map((pose) => art.poses[pose]?.right);
  const unused = [...art.animations.keys()].filter(
    (name) => !used.includes(name.replace(/(?<=^delegating)-[0-3]$/, '')),
  );
  return { art, images, warnings: unused.map((name) => `${file}: no pose plays the animation "${name}"`) };
}
