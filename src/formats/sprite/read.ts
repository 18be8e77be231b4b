import { parseJsonFile } from '../json-file';
import { readAseprite } from './aseprite';
import { readCodex } from './codex';
import { asepriteFile, baseName, type Folder, fault, lacking, printable, refuseImpostor } from './files';
import { readOwn } from './own';
import type { Reading, Source } from './shape';

const CODEX_KEYS = ['spritesheetPath', 'spritesheet', 'spriteVersionNumber', 'displayName', 'id', 'frame'];

export function parseManifest(file: string, bytes: Uint8Array, folder: Folder): Source {
  refuseImpostor(file, bytes, 'a manifest');
  if (/^(\ufffdPNG|RIFF|GIF8)/.test(new TextDecoder().decode(bytes.subarray(0, 4)))) {
    throw lacking('manifest', fault(file, 'is an image; give the JSON manifest that goes with it'));
  }
  if (bytes[4] === 0xe0 && bytes[5] === 0xa5 && bytes[0] !== 0x7b) throw asepriteFile(file);
  const { text, json } = parseJsonFile(printable(file), bytes);
  if (!json || typeof json !== 'object' || Array.isArray(json))
    throw fault(file, 'is not a manifest: it must hold a JSON object');
  return { file, text, folder, json: json as Source['json'] };
}

/** Whether some JSON is meant as a manifest of any kind, sound or not. */
export const isManifestJson = (file: string, json: object): boolean =>
  (json as Source['json']).format === 'statepet-sprite' ||
  ['frames', 'meta', ...CODEX_KEYS].some((key) => key in json) ||
  /^(pet|avatar)\.json$/i.test(baseName(file));

function readerFor({ file, json }: Pick<Source, 'file' | 'json'>): (source: Source) => Promise<Reading> {
  if (json.format === 'statepet-sprite') return readOwn;
  if ('frames' in json || 'meta' in json) return CODEX_KEYS.some((key) => key in json) ? readCodex : readAseprite;
  if ('joints' in json && 'parts' in json)
    throw fault(file, 'is a character, not a sprite pack; give it to loadCharacter or defineCharacter');
  // Every field of a Codex manifest is optional, so its file name may be all there is to go by.
  if (CODEX_KEYS.some((key) => key in json) || /^(pet|avatar)\.json$/i.test(baseName(file))) return readCodex;
  throw fault(
    file,
    'is not a sprite manifest: it is neither a Codex pet, an Aseprite export, nor "format": "statepet-sprite"',
  );
}

export function isSpriteManifest(file: string, bytes: Uint8Array): boolean {
  try {
    return !!readerFor({ file, json: parseJsonFile(file, bytes).json as Source['json'] });
  } catch {
    return false;
  }
}

/** Tells a manifest's format, and finds and measures its images. It decodes nothing. */
export async function readPack(source: Source): Promise<Reading> {
  const reading = await readerFor(source)(source);
  return { ...reading, warnings: reading.warnings.map(printable) };
}
