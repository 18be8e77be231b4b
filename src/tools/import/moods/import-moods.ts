import { causeOf } from '../../../formats/cause';
import { defineCharacter } from '../../../formats/character/define';
import type { Cel, Character, Ink, MoodDrawing } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import type { SvgPainter } from '../../pictures/resvg';
import { anatomyOf } from '../anatomy/anatomy';
import { rimOf } from '../anatomy/rim';
import type { Drawing } from '../drawing';
import { refuse } from '../limits';
import type { ImportCharacterOptions, Imported } from '../options';
import { importStill } from '../still';
import type { NamedBytes } from './bundle';
import { cast } from './casting';
import { layOut } from './layout';
import { cornerClearOf, posesWith } from './poses';
import { picturesOf, type Shot, thinned } from './sources';
import { wordsIn } from './words';

/** Characters of JSON in all the drawings. Animated ones lose frames until they fit, as a character's file has a limit. */
const MOST_TEXT = 4_500_000;
const FEWEST_CELS = 4;

/** Gives an error the name of the file that caused it. */
async function about<T>(file: string | false, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!file) throw error;
    return refuse(`${file}: ${causeOf(error)}`);
  }
}

/** Names colours as the neutral drawing does, so that a changed colour changes in every drawing. It adds to `palette`. */
function namer(palette: Record<string, string>) {
  const isDrawn = (name: string) => /^(body|color\d+)$/.test(name);
  const names = new Map(Object.entries(palette).flatMap(([name, color]) => (isDrawn(name) ? [[color, name]] : [])));
  return (color?: string) => {
    if (!color) return undefined;
    const name = names.get(color) ?? `color${names.size + 1}`;
    names.set(color, name);
    palette[name] = color;
    return name;
  };
}

function idsOf(files: readonly string[]): string[] {
  const ids: string[] = [];
  for (const file of files) {
    const words = wordsIn(file).filter((word) => /^[a-z]+$/.test(word));
    const stem = words.join('-').slice(-32).replace(/^-/, '') || 'drawing';
    let id = stem;
    for (let count = 2; ids.includes(id) || id in {}; count++) id = `${stem}-${count}`;
    ids.push(id);
  }
  return ids;
}

/** Takes every other picture out of the heaviest animated drawing, until all fit. */
function withinLimit(drawings: readonly MoodDrawing[]): readonly MoodDrawing[] {
  const weights = drawings.map((drawing) => JSON.stringify(drawing).length);
  const spare = drawings.map(({ cels }, i) => (cels.length > FEWEST_CELS ? (weights[i] as number) : 0));
  if (weights.reduce((sum, weight) => sum + weight, 0) <= MOST_TEXT || !spare.some(Boolean)) return drawings;
  const heaviest = drawings[spare.indexOf(Math.max(...spare))] as MoodDrawing;
  const durations = heaviest.cels.map(({ duration = 0 }) => duration);
  const kept = thinned(durations, Math.ceil(durations.length / 2));
  const cels = [...kept].map(([i, duration]) => ({ ...(heaviest.cels[i] as Cel), duration }));
  return withinLimit(drawings.map((drawing) => (drawing === heaviest ? { ...drawing, cels } : drawing)));
}

/** Makes the neutral drawing into a character that acts, and gives it the others to show in their poses. */
export async function importMoods(
  files: readonly NamedBytes[],
  options: ImportCharacterOptions,
  painter: SvgPainter,
): Promise<Imported> {
  const names = files.map(({ name }) => name);
  const { castings: all, warnings } = cast(names, options.as);
  // A file that has no pose may be anything, such as a banner, and must not set the scale.
  const castings = all.filter(({ poses }) => poses.length);
  const ids = idsOf(castings.map(({ file }) => file));
  const isOneOfSeveral = files.length > 1;
  // Roles are given to the layers of the neutral drawing, which the others need not have.
  const optionsFor = (i: number) => (i ? { ...options, parts: undefined } : options);

  const sources = [];
  for (const [i, casting] of castings.entries()) {
    const { bytes } = files[names.indexOf(casting.file)] as NamedBytes;
    sources.push(
      await about(isOneOfSeveral && casting.file, async () => {
        const { pictures, frames } = await picturesOf(bytes, painter);
        const measured: Drawing[] = [];
        for (const picture of pictures) measured.push(await picture.read(optionsFor(i), false));
        return { ...casting, id: ids[i] as string, pictures, frames, measured };
      }),
    );
  }
  const layouts = layOut(
    sources.map(({ measured }) => measured),
    painter,
  );
  const flip = options.facing === 'left' && options.mirror !== false;
  const placeOf = (source: number, picture: number): Rect => {
    const box = layouts[source]?.boxes[picture] as Rect;
    return flip ? { ...box, x: 100 - box.x - box.width } : box;
  };
  const first = sources[0]?.pictures[0] as Shot;
  const neutral = await about(isOneOfSeveral && (castings[0]?.file ?? false), () =>
    importStill(first.bytes(), { ...options, into: placeOf(0, 0) }, painter),
  );
  const isFlipped = neutral.report.box.width < 0;

  const palette = { ...neutral.character.palette };
  const nameOf = namer(palette);
  function inksOf({ pieces }: Drawing, isStill: boolean): Ink[] {
    const named = (ink: Ink) => ({ ...ink, fill: nameOf(ink.fill), stroke: nameOf(ink.stroke) });
    const { shadow } = neutral.character;
    if (!palette.rim && !(shadow && isStill)) return pieces.map(({ ink }) => named(ink));
    const anatomy = anatomyOf(pieces, { rigid: true }, { eyes: null }, painter);
    const rim = palette.rim ? rimOf({ ...anatomy, bones: [] }).map(({ id, joint, ...ink }) => ink) : [];
    // The neutral drawing's shadow lies under all of them.
    const standing = shadow && anatomy.shadow.length ? anatomy.pieces : pieces;
    return [...rim, ...standing.map(({ ink }) => named(ink))];
  }

  const whole: MoodDrawing[] = [];
  for (const [i, { file, id, pictures, measured }] of sources.entries()) {
    const isStill = pictures.length === 1;
    if (!i && isStill) continue;
    const cels: Cel[] = [];
    for (const [at, { read, duration }] of pictures.entries()) {
      const drawing = await about(file, () => read({ ...optionsFor(i), into: placeOf(i, at) }, isFlipped));
      cels.push({ parts: inksOf(drawing, isStill), ...(!isStill && { duration: Math.round(duration) }) });
    }
    whole.push({ id, cels });
    if (i) warnings.push(...(measured[0]?.warnings ?? []).map((warning) => `${file}: ${warning}`));
  }
  const drawings = withinLimit(whole);

  const found: string[] = [];
  const showings = sources.flatMap(({ file, id, poses, lent, frames }, i) => {
    const drawing = drawings.find((each) => each.id === id);
    const zoom = layouts[i]?.zoom ?? 1;
    if (zoom !== 1) found.push(`${file} is drawn at ${Math.round(100 * zoom)}%, to match the neutral drawing's body.`);
    if (!drawing) return [];
    const { cels } = drawing;
    const ms = cels.reduce((sum, { duration = 0 }) => sum + duration, 0);
    const kept = cels.length < frames ? `${cels.length} of its ${frames}` : frames;
    if (ms) found.push(`${isOneOfSeveral ? file : 'It'} is animated, and plays ${kept} frames in ${ms} ms.`);
    return [...poses, ...lent].map((mood) => ({ mood, drawing, isLent: lent.includes(mood) }));
  });
  const poses = posesWith(neutral.character, showings);
  const character: Character = defineCharacter({
    ...neutral.character,
    ...(drawings.length > 0 && { palette, poses, drawings, corner: cornerClearOf(neutral.character, showings) }),
  });
  const { report } = neutral;
  return {
    character,
    report: {
      ...report,
      found: [...report.found, ...found],
      warnings: [...warnings, ...report.warnings],
      drawings: all.map((casting) => {
        const id = ids[castings.indexOf(casting)];
        return { ...casting, ...(drawings.some((drawing) => drawing.id === id) && { id }) };
      }),
    },
  };
}
