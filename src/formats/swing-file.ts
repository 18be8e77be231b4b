import type { Character } from '../ports/character';
import { defineCharacter } from './character/define';
import { parseJsonFile } from './json-file';

/** A character file that is open for changes to its swings. */
export interface SwingFile {
  readonly character: Character;
  /** The file's text with the swings and key shapes of `changed`. Unknown keys, indents and line ends are kept. */
  write(changed: Character): string;
}

type Raw = Record<string, unknown>;

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function openSwingFile(name: string, bytes: Uint8Array): SwingFile {
  const { text, json } = parseJsonFile(name, bytes);
  const character = defineCharacter(json);
  const raw = json as Raw & { parts: Raw[]; swings?: Raw[] };
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const mark = bytes[0] === 0xef ? '\ufeff' : '';
  return {
    character,
    write(changed) {
      const parts = raw.parts.map((part, i) => {
        const keys = changed.parts[i]?.keys;
        return same(keys, character.parts[i]?.keys) ? part : { ...part, keys };
      });
      const swings = changed.swings?.map((swing) => {
        const index = character.swings?.findIndex(({ id }) => id === swing.id) ?? -1;
        const [old, written] = [character.swings?.[index], raw.swings?.[index]];
        if (!old || !written) return swing;
        if (same(old, swing)) return written;
        // A direction written at the top has moved into `motions`.
        const known = { ...old, ...old.motions[0], baked: null, warnings: null };
        return {
          ...swing,
          ...Object.fromEntries(Object.entries(written).filter(([key]) => !(key in known || key in swing))),
        };
      });
      return mark + `${JSON.stringify({ ...raw, parts, swings }, null, indent)}\n`.replaceAll('\n', newline);
    },
  };
}
