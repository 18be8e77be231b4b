import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const ENDINGS = ['', '.ts', '.tsx', '/index.ts'];
const known = new Map();

/** What a file imports: the paths of our own files, and the names of packages. */
function importsOf(file) {
  if (!known.has(file)) {
    const names = [
      ...readFileSync(file, 'utf8').matchAll(/^(?:import(?! type)|export(?! type)|\})[^'\n]*from '([^']+)'/gm),
    ];
    known.set(
      file,
      names.map(([, name]) => {
        if (!/^(\.|statepet\/)/.test(name)) return name;
        const path = name[0] === '.' ? posix.join(posix.dirname(file), name) : name.replace('statepet', 'src/entries');
        return ENDINGS.map((ending) => path + ending).find((each) => isCode(each) && existsSync(each)) ?? path;
      }),
    );
  }
  return known.get(file);
}

const isCode = (path) => /^(test|scripts|src)\/.*\.(tsx?|mjs)$/.test(path);

function reachedFrom(file) {
  const reached = new Set([file]);
  for (const path of reached) if (isCode(path)) for (const name of importsOf(path)) reached.add(name);
  return reached;
}

const tests = readdirSync('test', { recursive: true })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.test\.tsx?$/.test(path) && !path.includes('node_modules'));

/** Sorts the test files by what they import, however indirectly. Each goes to the first kind that it has a sign of. */
export function testsByNeed(signs: Record<string, string[]>, otherwise: string): Record<string, string[]> {
  const kinds = Object.fromEntries([...Object.keys(signs), otherwise].map((kind) => [kind, []]));
  for (const file of tests) {
    const reached = reachedFrom(file);
    kinds[Object.keys(signs).find((kind) => signs[kind].some((sign) => reached.has(sign))) ?? otherwise].push(file);
  }
  return kinds;
}
