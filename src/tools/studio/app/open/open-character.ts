import { get, set } from 'idb-keyval';
import type { Character } from 'statepet';
import { bundleOf, checkSizes } from '../../../import/moods/bundle';
import type { ImportCharacterOptions } from '../../../import/options';
import { hashOfBytes, optionsOf } from '../../../import/record';
import type { Revised } from '../../../import/revise';
import { BUILT_INS, fromCharacter, type Look, type OpenCharacter } from '../model/document';
import { inPageWords } from '../model/notices';
import { patch } from '../model/store';
import { type Studio, server } from '../model/studio';
import { importOver } from './importer';
import { isImage, rememberImage } from './open-sprite-pack';
import { bytesOf } from './read-file';

interface Correction {
  readonly options: ImportCharacterOptions;
  applies(report: Revised['report'], used: ImportCharacterOptions): boolean;
}

const offers = (lines: readonly string[], flag: string) => lines.some((line) => line.includes(flag));

/** What only the user can tell about a drawing. Each imports it again. */
const CORRECTIONS: Record<string, Correction> = {
  'Remove its background': {
    options: { removeBackground: true },
    applies: ({ warnings }) => offers(warnings, '--remove-background'),
  },
  'Keep its background': {
    options: { removeBackground: false },
    applies: ({ found }) => offers(found, '--keep-background'),
  },
  'It faces left': { options: { facing: 'left' }, applies: (_, { facing }) => facing !== 'left' },
  'It faces right': { options: { facing: 'right' }, applies: (_, { facing }) => facing !== 'right' },
};

const stemOf = (name: string) => name.replace(/^.*\/|\.\w+$/g, '');
const drawingKey = ({ shelf }: Studio) => `${shelf.prefix}.drawing`;

/** A sprite pack would hide the character, so the pet then goes back to SVG. */
const unhidden = (look: Look): Look => (look.renderer === 'sprite' ? { ...look, renderer: 'svg' } : look);

export function showCharacter(studio: Studio, opened: OpenCharacter): void {
  studio.edit(({ look }) => ({ ...opened, look: unhidden(look) }));
}

/** The drawing that the character came from, if it was the last one dropped here, or lies beside the character's file. */
export async function keptDrawing(studio: Studio): Promise<File | undefined> {
  const { drawing = '', hash = '' } = studio.history.get().character.imported ?? {};
  const fromCommand = async () => {
    const response = studio.served && (await server('drawing'));
    return response?.status === 200 ? new File([await response.blob()], drawing) : undefined;
  };
  for (const find of [() => get<File>(drawingKey(studio)), fromCommand]) {
    const file = await find().catch(() => undefined);
    if (file && hashOfBytes(await bytesOf(file)) === hash) return file;
  }
}

/**
 * Imports a drawing over the character on show, whose poses, swings, pins and colours it keeps. It asks first if
 * anything would be lost, and resolves to nothing if the user would rather not.
 */
export async function revise(studio: Studio, file: File, options: ImportCharacterOptions = {}) {
  const { history, notices } = studio;
  const drawing = { name: file.name.replace(/^.*\//, ''), bytes: await bytesOf(file) };
  const opened = history.get().file;
  for (;;) {
    const old = history.get().character;
    const revised = await importOver(old, drawing, options);
    if (history.get().file !== opened) return;
    // The user may have gone on working meanwhile.
    if (history.get().character !== old) continue;
    const { character, report } = revised;
    const losesText = offers(report.warnings, '--font') && character.parts.length < old.parts.length;
    const lost = [...revised.lost, ...(losesText ? ['its text, as the page has no fonts.'] : [])];
    const question = `Importing ${drawing.name} again would lose some of your work on ${old.name}.`;
    if (lost.length && !(await notices.ask(question, ['Import it anyway'], lost.map(inPageWords)))) return;
    const drawn = Object.keys(character.palette).map((name) => [name, character.imported?.made[`color ${name}`]]);
    const originalPalette = Object.fromEntries(drawn.filter(([, color]) => color));
    studio.edit(({ look }) => ({ character, originalPalette, look: unhidden(look) }));
    return revised;
  }
}

async function importAfresh(studio: Studio, file: File) {
  const name = stemOf(file.name);
  const drawing = { name: file.name.replace(/^.*\//, ''), bytes: await bytesOf(file) };
  const imported = await importOver(undefined, drawing, { name: name.replace(/[<>]/g, '').slice(0, 80) || 'Mascot' });
  showCharacter(studio, fromCharacter(imported.character, `${name}.json`));
  return imported;
}

/** Whether a drawing is, by its name or its contents, the one that a character came from. */
function isSourceOf({ imported, name }: Character, file: File, hash: string): boolean {
  if (imported) return imported.hash === hash || stemOf(imported.drawing) === stemOf(file.name);
  const isBuiltIn = BUILT_INS.some(({ character }) => character.name === name);
  return !isBuiltIn && name.toLowerCase() === stemOf(file.name).toLowerCase().replace(/[_-]+/g, ' ');
}

/** `options` correct the import before, and so make this one a revision. */
export async function openDrawing(studio: Studio, file: File, options?: ImportCharacterOptions): Promise<void> {
  const { notices, history } = studio;
  notices.say(`Importing ${file.name}…`);
  const before = history.get();
  const hash = hashOfBytes(await bytesOf(file));
  const isRevision = !!options || isSourceOf(before.character, file, hash);
  const imported = await (isRevision ? revise(studio, file, options) : importAfresh(studio, file));
  if (!imported) return;
  patch(studio.drawings, { [hash]: file });
  // Without it, the Rig tab only asks for the drawing again.
  set(drawingKey(studio), file).catch(() => {});

  const { character, report, kept } = imported;
  const asRevision = `It is a new drawing of ${before.character.name}`;
  const choices = Object.keys(CORRECTIONS).filter((label) => CORRECTIONS[label]?.applies(report, optionsOf(character)));
  const answer = notices.ask(
    `Imported ${file.name}. Correct its ${character.imported?.files ? 'drawings in the Poses' : 'parts in the Rig'} tab.`,
    [...choices, ...(!isRevision && before.character.imported ? [asRevision] : [])],
    [...(kept.length ? [`Kept ${kept.join(', ')}.`] : []), ...report.warnings, ...report.found].map(inPageWords),
  );
  if (isImage(file) && !isRevision) rememberImage(studio, file, before);
  const choice = await answer;
  if (choice === asRevision) history.undo();
  if (choice) await openDrawing(studio, file, CORRECTIONS[choice]?.options ?? {});
}

/** Opens a drawing for each mood. In a folder, each file's name is its path. */
export async function openDrawings(studio: Studio, drawings: readonly File[]): Promise<void> {
  checkSizes(drawings.map(({ size }) => size));
  const files = await Promise.all(
    drawings.map(async (file) => ({ name: file.name.replace(/^.*\//, ''), bytes: await bytesOf(file) })),
  );
  const path = drawings[0]?.name ?? '';
  await openDrawing(studio, new File([bundleOf(files)], path.split('/').at(-2) || stemOf(path)));
}
