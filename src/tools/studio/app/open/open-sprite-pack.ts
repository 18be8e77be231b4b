import { loadSpritePack } from 'statepet/sprite';
import type { PackSource, PetDocument } from '../model/document';
import { messageOf, type Notice } from '../model/notices';
import type { Studio } from '../model/studio';

/** Half of a pack, kept until the other half is picked. */
export interface Half {
  readonly files: File[];
  /** The message that says what it lacks. */
  readonly lack?: string;
  /** The document before and after an image was taken for a drawing. */
  readonly mistaken?: readonly [before: PetDocument, after: PetDocument];
}

/** A half waits only for as long as the message about it is on show, so it cannot join some later pet. */
const halves = new WeakMap<Notice, Half>();
let loading: AbortController | undefined;

const isManifest = ({ name }: File) => /\.json$/i.test(name);
export const isImage = ({ name }: File) => /\.(png|webp|gif)$/i.test(name);

/** An image that was imported as a character may yet turn out to be a sheet, if its manifest comes next. */
export function rememberImage({ notices, history }: Studio, image: File, before: PetDocument): void {
  halves.set(notices.get() as Notice, { files: [image], mistaken: [before, history.get()] });
}

export const waitingHalf = ({ notices }: Studio): Half | undefined => halves.get(notices.get() as Notice);

/** The character that a sheet has pushed out, unless the user has worked on the sheet as a character since. */
function pushedOut(now: PetDocument, mistaken: Half['mistaken']): Partial<PetDocument> {
  if (mistaken?.[1].character !== now.character) return {};
  const [{ file, character, originalPalette, base }] = mistaken;
  return { file, character, originalPalette, base };
}

/** Whether the last pick was a manifest that asked for this image. */
export const awaitsImage = ({ name }: File, half?: Half): boolean =>
  !!half?.files.some(isManifest) && !!half.lack?.toLowerCase().includes(name.toLowerCase());

/** Images join whatever came before them. A manifest joins the images before it, and replaces another manifest. */
function joined(files: File[], half?: Half): File[] {
  if (!half || !files.every((file) => isManifest(file) || isImage(file))) return files;
  const isReplaced = (old: File) =>
    files.some((file) => file.name === old.name || (isManifest(file) && isManifest(old)));
  return [...half.files.filter((old) => !isReplaced(old)), ...files];
}

/** Loads a pack from files or an address, and puts it on the pet. */
export async function openSpritePack(studio: Studio, picked: PackSource['from'], half?: Half): Promise<void> {
  const { notices } = studio;
  const from = typeof picked === 'string' ? picked : joined(picked, half);
  // Only a manifest that came without any image can have meant the earlier one.
  const mistaken = typeof picked !== 'string' && picked.every(isManifest) ? half?.mistaken : undefined;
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
    notices.say(
      `${from.length > 1 ? 'Those files are' : `${from[0]?.name} is`} half of a sprite pack. Now choose its ${missing === 'image' ? 'image' : 'JSON'}.`,
      [messageOf(error)],
    );
    halves.set(notices.get() as Notice, { files: from, lack: messageOf(error) });
  }
}
