import type { SwingKind } from 'statepet/swing';
import { isManifestJson } from '../../../../formats/sprite/read';
import { isDrawingName } from '../../../import/moods/bundle';
import { fromFile } from '../model/document';
import { messageOf } from '../model/notices';
import type { Studio } from '../model/studio';
import { openDrawing, openDrawings, showCharacter } from './open-character';
import { openPhysics } from './open-physics';
import { awaitsImage, type Half, isImage, openSpritePack, waitingHalf } from './open-sprite-pack';
import { openPose } from './open-vpd';
import { bytesOf, jsonOf } from './read-file';

/** What the place of a drop adds, where the files alone leave a doubt. */
interface Wish {
  /** An image is a sprite sheet, and not a drawing. */
  readonly wantsSprite?: boolean;
  /** The direction of a swing that physics is for. */
  readonly kind?: SwingKind;
}

/** What was dropped or chosen. In a folder, each file's name is its path. */
interface Drop extends Wish {
  readonly files: File[];
  /** The first of them. */
  readonly file: File;
  /** What a single JSON file holds. For any other drop it is empty. */
  readonly json: Record<string, unknown>;
  /** The pictures among them, if nothing says that those are a sprite pack's sheets. */
  readonly drawings: File[];
  /** Half of a sprite pack that is waiting for the rest. */
  readonly half?: Half;
}

interface Kind {
  is(drop: Drop): boolean;
  open(studio: Studio, drop: Drop): unknown;
}

const ends = ({ name }: File, endings: string) => new RegExp(`\\.(${endings})$`, 'i').test(name);
const one = ({ files, file }: Drop, endings: string) => files.length === 1 && ends(file, endings);

function refuse(message: string): never {
  throw new Error(message);
}

/** All that the studio opens, wherever it is dropped. The first row that knows a drop takes it. */
const KINDS: Record<string, Kind> = {
  physics: {
    is: ({ json }) => 'PhysicsSettings' in json,
    open: (studio, { file, json, kind }) => openPhysics(studio, file.name, json, kind),
  },
  recording: {
    is: ({ json }) => json.format === 'statepet-recording',
    open: (_, { file }) => refuse(`${file.name} is a recording. Open it with Load in the Inspector tab.`),
  },
  character: {
    is: ({ json }) => ['parts', 'joints', 'outline'].some((key) => key in json),
    async open(studio, { file }) {
      const opened = fromFile(file.name, await bytesOf(file));
      showCharacter(studio, opened);
      studio.notices.say(`Opened ${opened.character.name} from ${file.name}.`);
    },
  },
  pose: { is: (drop) => one(drop, 'vpd'), open: (studio, { file }) => openPose(studio, file) },
  song: {
    is: (drop) =>
      one(drop, 'mp3|wav|ogg|oga|opus|m4a|aac|flac') || (drop.files.length === 1 && /^audio\//.test(drop.file.type)),
    open(studio, { file }) {
      studio.music.set(file);
      location.hash = 'motion';
    },
  },
  drawings: {
    is: ({ files, drawings }) => files.length > 1 && drawings.length > 0,
    open: (studio, { drawings }) =>
      drawings.length > 1 ? openDrawings(studio, drawings) : openDrawing(studio, drawings[0] as File),
  },
  spritePack: {
    is(drop) {
      const { files, file, json, half, wantsSprite } = drop;
      if (files.length > 1) return files.some((each) => isImage(each) || ends(each, 'zip|ase|aseprite'));
      if (one(drop, 'json')) return isManifestJson(file.name, json);
      return one(drop, 'zip|ase|aseprite') || (isImage(file) && (!!wantsSprite || awaitsImage(file, half)));
    },
    open: (studio, { files, half }) => openSpritePack(studio, files, half),
  },
  drawing: {
    is: (drop) => one(drop, 'svgz?|a?png|jpe?g|webp|gif|ps[db]'),
    open: (studio, { file }) => openDrawing(studio, file),
  },
};

const KNOWN =
  'a drawing (SVG, PSD, PNG, JPEG, WebP or GIF), a character, a sprite pack, a physics3.json, a VPD or a song';

/** A JSON file that cannot be read may be a damaged manifest, and the reader of packs says so best. */
const isOfPack = async (file: File): Promise<boolean> =>
  ends(file, 'json')
    ? jsonOf(file).then(
        (json) => isManifestJson(file.name, Object(json)),
        () => true,
      )
    : ends(file, 'zip|ase|aseprite');

/** As the command does, this leaves out the folders inside a folder, which often hold the same drawings at other sizes. */
async function drawingsAmong(files: File[], { wantsSprite }: Wish, half?: Half): Promise<File[]> {
  const pictures = files.filter(({ name }) => isDrawingName(name));
  const isPack = async () =>
    wantsSprite ||
    files.some((file) => awaitsImage(file, half)) ||
    (await Promise.all(files.map(isOfPack))).includes(true);
  if (pictures.some(isImage) && (await isPack())) return [];
  const depthOf = ({ name }: File) => name.split('/').length;
  const least = pictures.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
  return pictures.filter((file) => depthOf(file) === least);
}

/** Opens whatever was dropped or chosen, by its kind. A failure names the file, and leaves the document as it was. */
export function openFiles(studio: Studio, arriving: File[] | Promise<File[]>, wish: Wish = {}): Promise<void> {
  const half = waitingHalf(studio);
  return studio.notices.attempt(async () => {
    const files = await arriving;
    const file = files[0] ?? refuse('That folder holds no files.');
    const what = files.length > 1 ? `${file.name} and ${files.length - 1} more` : file.name;
    try {
      const json = files.length === 1 && ends(file, 'json') ? Object(await jsonOf(file)) : {};
      const drop = { ...wish, files, file, json, half, drawings: await drawingsAmong(files, wish, half) };
      const kind = Object.values(KINDS).find(({ is }) => is(drop));
      await (kind ?? refuse(`${what} ${files.length > 1 ? 'are' : 'is'} not ${KNOWN}.`)).open(studio, drop);
    } catch (error) {
      const message = messageOf(error);
      refuse(files.length > 1 || message.includes(file.name) ? message : `${what} could not be opened: ${message}`);
    }
  });
}
