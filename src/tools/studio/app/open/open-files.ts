import { fromFile } from '../model/document';
import type { Studio } from '../model/studio';
import { openDrawing, showCharacter } from './open-character';
import { openPhysics } from './open-physics';
import { awaitsImage, openSpritePack } from './open-sprite-pack';
import { openPose } from './open-vpd';
import { bytesOf, jsonOf } from './read-file';

async function openJson(studio: Studio, file: File): Promise<void> {
  const fields = Object(await jsonOf(file));
  if ('PhysicsSettings' in fields) return openPhysics(studio, file.name, fields);
  if (fields.format === 'statepet-recording')
    throw new Error(`${file.name} is a recording. Open it with Load in the Inspector tab.`);
  if (!['parts', 'joints', 'outline'].some((key) => key in fields)) return openSpritePack(studio, [file]);
  const opened = fromFile(file.name, await bytesOf(file));
  showCharacter(studio, opened);
  studio.notices.say(`Opened ${opened.character.name} from ${file.name}.`);
}

/** Opens whatever was dropped or chosen, by its kind. A failure leaves the document as it was. */
export const openFiles = (studio: Studio, arriving: Promise<File[]>): Promise<void> =>
  studio.notices.attempt(async () => {
    const files = await arriving;
    const [file] = files;
    if (!file) throw new Error('That folder holds no files.');
    const is = (endings: RegExp) => endings.test(file.name);
    if (files.length > 1 && files.every(({ name }) => /\.svg$/i.test(name)))
      throw new Error(`That is ${files.length} drawings. Open one at a time.`);
    if (files.length > 1 || is(/\.(zip|ase|aseprite|gif)$/i)) return openSpritePack(studio, files);
    if (is(/\.json$/i)) return openJson(studio, file);
    if (is(/\.vpd$/i)) return openPose(studio, file);
    if (awaitsImage(file)) return openSpritePack(studio, files);
    if (is(/\.(svg|png|webp)$/i)) return openDrawing(studio, file);
    if (file.type.startsWith('audio/'))
      throw new Error(`To dance to ${file.name}, drop it on Music in the Motion tab.`);
    throw new Error(`${file.name} is not an SVG, a PNG, a WebP, a character, a sprite pack, a physics3.json or a VPD.`);
  });
