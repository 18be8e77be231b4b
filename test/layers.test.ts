import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const imports = [...text.matchAll(/^(?:import|export|\})[^'\n]*from '([^']+)'/gm)].map(([, name]) =>
      name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
    );
    return { path, text, imports };
  });

const SHARED = 'vocabulary$|check$|ports/';
const ENGINE_STATE = 'engine/(timeline|frame|look|flight|motion/state|swing/state)$';
const MAY_IMPORT = {
  'ports/': `^(${SHARED})`,
  'engine/': `^(${SHARED}|engine/)`,
  'machines/': `^(${SHARED}|machines/|xstate$|engine/random$)`,
  'render/': `^(?!${ENGINE_STATE})(${SHARED}|render/|engine/)`,
  'pet/': `^(${SHARED}|pet/|machines/|engine/|xstate$)`,
  // `pet/probe` is the one door to a pet's insides, for the tools that record and inspect it.
  'adapters/': '^(?!machines/|pet/(?!probe$))',
};

it.each(Object.entries(MAY_IMPORT))('%s imports only what its layer may', (layer, allowed) => {
  const inLayer = files.filter(({ path }) => path.startsWith(layer));
  const breaches = inLayer.flatMap(({ path, imports }) =>
    imports.filter((name) => !new RegExp(allowed).test(name)).map((name) => `${path} imports ${name}`),
  );
  expect(inLayer).not.toEqual([]);
  expect(breaches).toEqual([]);
});

const using = (pattern, within = /./) =>
  files.filter(({ path, text }) => within.test(path) && pattern.test(text)).map(({ path }) => path);

it('has no ambient time or randomness in the inner layers', () => {
  expect(using(/Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/, /^(engine|machines|render|pet)\//)).toEqual(
    [],
  );
});

it('never parses markup or code from strings', () => {
  expect(using(/innerHTML|outerHTML|insertAdjacentHTML|\beval\(|new Function\(|WebAssembly/i)).toEqual([]);
});
