// Lets Node itself load the TypeScript in `src`. Vitest would read every imported name through a getter,
// which makes the importer's loops a third slower than they are in the built package.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { alias } from '../../../scripts/entries.mjs';

const SOURCE = new URL('../../../src/', import.meta.url).href;
const ENDINGS = ['.ts', '.tsx', '/index.ts'];
/** Node cannot find the names in this package's CommonJS, so it gets the module that a bundler would choose. */
const GIFENC = new URL('../node_modules/gifenc/dist/gifenc.esm.js', SOURCE).href;
const tsconfigRaw = readFileSync(new URL('../../../tsconfig.json', import.meta.url), 'utf8');

function sourceFileOf(specifier, parentURL) {
  const entry = alias.find(({ find }) => find.test(specifier));
  if (entry) return pathToFileURL(specifier.replace(entry.find, entry.replacement));
  if (specifier.startsWith('.'))
    return ENDINGS.map((ending) => new URL(specifier + ending, parentURL)).find(existsSync);
}

export function resolve(specifier, context, next) {
  if (specifier === 'gifenc') return { url: GIFENC, format: 'module', shortCircuit: true };
  const file = context.parentURL?.startsWith(SOURCE) && sourceFileOf(specifier, context.parentURL);
  return file ? { url: file.href, shortCircuit: true } : next(specifier, context);
}

export async function load(url, context, next) {
  const isManifest = url === new URL('../package.json', SOURCE).href;
  if (!url.startsWith(SOURCE) && !isManifest) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const { code } = await transform(readFileSync(sourcefile), {
    loader: sourcefile.split('.').pop(),
    format: 'esm',
    target: 'node20',
    sourcefile,
    sourcemap: 'inline',
    sourcesContent: false,
    tsconfigRaw,
  });
  return { format: 'module', source: code, shortCircuit: true };
}
