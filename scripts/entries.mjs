import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** The source file of each public entry, by its name in `dist`. */
export const entries = {
  index: source('index.ts'),
  ...Object.fromEntries(
    readdirSync(source('entries'), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [file.slice(0, -3).replaceAll('\\', '/'), source(`entries/${file}`)]),
  ),
};

/** The source file of the `statepet` command. */
export const bin = source('tools/cli/main.ts');

/** Vite aliases that let examples and tests import `statepet` by name, straight from the source. */
export const alias = [
  { find: /^statepet$/, replacement: entries.index },
  { find: /^statepet\/([\w/-]+)$/, replacement: source('entries/$1.ts') },
];
