import type { ImportCharacterOptions } from '../../../import/options';
import { fromCharacter, type fromFile } from '../model/document';
import type { Studio } from '../model/studio';
import { rememberImage } from './open-sprite-pack';
import { bytesOf } from './read-file';

/** What only the user can tell about a drawing. Each imports it again. */
const CORRECTIONS: Record<string, ImportCharacterOptions> = {
  'Remove its background': { removeBackground: true },
  'It faces left': { facing: 'left' },
  'It faces right': { facing: 'right' },
};

/** Makes a character the document's. A sprite pack would hide it, so the pet then goes back to SVG. */
export function showCharacter(studio: Studio, opened: ReturnType<typeof fromFile>): void {
  studio.edit(({ look }) => ({ ...opened, look: look.renderer === 'sprite' ? { ...look, renderer: 'svg' } : look }));
}

export async function openDrawing(studio: Studio, file: File, options: ImportCharacterOptions = {}): Promise<void> {
  studio.notices.say(`Importing ${file.name}…`);
  // The importer and its wasm are large, and most visits need neither.
  const { importCharacter } = await import('../../../import/import-character');
  const stem = file.name.replace(/^.*\/|\.\w+$/g, '');
  const { character, report } = await importCharacter(await bytesOf(file), { name: stem, ...options });
  const before = studio.history.get();
  showCharacter(studio, fromCharacter(character, `${stem}.json`));
  if (!/\.svg$/i.test(file.name)) rememberImage(file, before, studio.history.get());

  const hasBackground = !options.removeBackground && report.warnings.some((warning) => /background/i.test(warning));
  const offers = Object.entries(CORRECTIONS).filter(([, { facing }]) => (facing ? !options.facing : hasBackground));
  const choice = await studio.notices.ask(
    `Imported ${file.name}. Correct its parts in the Rig tab.`,
    offers.map(([label]) => label),
    [...report.warnings, ...report.found],
  );
  if (choice) await openDrawing(studio, file, { ...options, ...CORRECTIONS[choice] });
}
