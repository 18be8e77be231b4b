import { loadSpritePack } from 'statepet/sprite';
import type { PackSource, PetDocument } from '../model/document';
import { messageOf } from '../model/notices';
import type { Studio } from '../model/studio';

/** Half of a pack, kept until the other half is picked. */
interface Half {
  readonly files: File[];
  /** The message that says what it lacks. */
  readonly lack?: string;
  /** The document before and after an image was taken for a drawing. */
  readonly mistaken?: readonly [before: PetDocument, after: PetDocument];
}

let half: Half | undefined;
let loading: AbortController | undefined;

const isManifest = ({ name }: File) => /\.json$/i.test(name);
const isImage = ({ name }: File) => /\.(png|webp|gif)$/i.test(name);

/** An image that was imported as a character may yet turn out to be a sheet, if its manifest comes next. */
export function rememberImage(image: File, before: PetDocument, after: PetDocument): void {
  half = { files: [image], mistaken: [before, after] };
}

/** The character that a sheet has pushed out, unless the user has worked on the sheet as a character since. */
function pushedOut(now: PetDocument, mistaken: Half['mistaken']): Partial<PetDocument> {
  if (mistaken?.[1].character !== now.character) return {};
  const [{ file, character, originalPalette }] = mistaken;
  return { file, character, originalPalette };
}

/** Whether the last pick was a manifest that asked for this image. */
export const awaitsImage = ({ name }: File): boolean =>
  !!half?.files.some(isManifest) && !!half.lack?.toLowerCase().includes(name.toLowerCase());

/** Images join whatever came before them. A manifest joins the images before it, and replaces another manifest. */
function joined(files: File[]): File[] {
  if (!half || !files.every((file) => isManifest(file) || isImage(file))) return files;
  const isReplaced = (old: File) =>
    files.some((file) => file.name === old.name || (isManifest(file) && isManifest(old)));
  return [...half.files.filter((old) => !isReplaced(old)), ...files];
}

/** Loads a pack from files or an address, and puts it on the pet. */
export async function openSpritePack(studio: Studio, picked: PackSource['from']): Promise<void> {
  const { notices } = studio;
  const from = typeof picked === 'string' ? picked : joined(picked);
  // Only a manifest that came without any image can have meant the earlier one.
  const mistaken = typeof picked !== 'string' && picked.every(isManifest) ? half?.mistaken : undefined;
  half = undefined;
  loading?.abort();
  const mine = new AbortController();
  loading = mine;
  let pet: string | undefined;

  async function choose(names: readonly string[]): Promise<string> {
    pet = await notices.ask('These files hold several pets. Which one?', names);
    if (!pet) mine.abort();
    return pet ?? '';
  }

  notices.say('Loading the sprite pack…');
  try {
    const pack = await loadSpritePack(from, { signal: mine.signal, choose });
    studio.edit((now) => ({
      ...pushedOut(now, mistaken),
      sprite: { pack, source: { from, pet } },
      look: { ...now.look, renderer: 'sprite' },
    }));
    notices.say(`Loaded ${pack.name} (${pack.format}).`, pack.warnings);
  } catch (error) {
    if (mine.signal.aborted) return;
    const { missing } = error as { missing?: 'image' | 'manifest' };
    if (!missing || typeof from === 'string') throw error;
    half = { files: from, lack: messageOf(error) };
    notices.say(`That is half of a sprite pack. Now choose its ${missing === 'image' ? 'image' : 'JSON'}.`, [
      messageOf(error),
    ]);
  }
}
