import { loadSpritePack } from 'statepet/sprite';
import type { PackSource } from '../model/document';
import { messageOf } from '../model/notices';
import type { Studio } from '../model/studio';

/** Half of a pack, kept until the other half is picked. `lack` is the message that says what it lacks. */
let half: { files: File[]; lack?: string } | undefined;
let loading: AbortController | undefined;

const isManifest = ({ name }: File) => /\.json$/i.test(name);
const isImage = ({ name }: File) => /\.(png|webp|gif)$/i.test(name);

export function rememberPick(files: File[]): void {
  half = { files };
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
    studio.edit(({ look }) => ({ sprite: { pack, source: { from, pet } }, look: { ...look, renderer: 'sprite' } }));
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
