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
const ENGINE_STATE = 'engine/(timeline|frame|take|outlook|flight|motion/(state|grooves)|swing/(state|sway))$';
const INSIDES = 'machines/|runtime/(?!(probe|settings)$)';
const MAY_IMPORT = {
  // The names of our variants are kept with their drawings, so that adding one touches one file.
  'ports/': `^(${SHARED}|engine/poses/variants$)`,
  'engine/': `^(${SHARED}|engine/)`,
  'machines/': `^(${SHARED}|machines/|xstate$|engine/random$)`,
  'render/': `^(?!${ENGINE_STATE})(${SHARED}|render/|engine/)`,
  'runtime/': `^(${SHARED}|runtime/|machines/|engine/|xstate$)`,
  // `runtime/probe` and `runtime/settings` are the only doors to a pet's insides.
  'formats/': `^(?!${INSIDES}|adapters/|tools/|entries/)`,
  'adapters/': `^(?!${INSIDES}|tools/|entries/)`,
  'tools/': `^(?!${INSIDES}|entries/)`,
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
  expect(
    using(/Math\.random\(|Date\.now\(|new Date\(|performance\.now\(/, /^(engine|machines|render|runtime)\//),
  ).toEqual([]);
});

it('never parses markup or code from strings', () => {
  expect(using(/innerHTML|outerHTML|insertAdjacentHTML|\beval\(|new Function\(/i)).toEqual([]);
});

it('leaves wasm to the tools', () => {
  expect(using(/WebAssembly|-wasm/, /^(?!tools\/)/)).toEqual([]);
});
