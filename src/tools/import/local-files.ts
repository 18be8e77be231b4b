// What the import command and the MCP server both take from this machine's files.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { LONGEST_NAME } from '../../formats/character/limits';
import { refuse } from './limits';

/** A plain sans-serif of macOS, Windows and the common Linuxes. It stands in for a font that was not given. */
const SYSTEM_FONTS = [
  '/System/Library/Fonts/Supplemental/Arial.ttf',
  join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts', 'arial.ttf'),
  '/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf',
  '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf',
  '/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf',
  '/usr/share/fonts/TTF/DejaVuSans.ttf',
];

export function readFile(file: string, checkSize?: (size: number) => void): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(`${file} ${stats ? 'is not a file' : 'does not exist'}`);
  checkSize?.(stats.size);
  return readFileSync(file);
}

export const systemFonts = (): Uint8Array[] =>
  SYSTEM_FONTS.filter(existsSync)
    .slice(0, 1)
    .map((font) => readFile(font));

export function nameFromFile(file: string): string {
  const words = parse(file)
    .name.replace(/[\p{Cc}<>_\s-]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME - 2);
  return words.charAt(0).toUpperCase() + words.slice(1) || 'Mascot';
}
