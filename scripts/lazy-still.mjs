// Writes the still that `statepet/lazy` paints before the library has loaded. Run it after a change to Pip's looks.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const contents = `
  export { createPet } from 'statepet';
  export { toShapes } from 'statepet/render';
  export { cropOf } from './src/adapters/hosts/dom/avatar/framing';
  export { EFFECT_REACH } from './src/adapters/hosts/dom/placement';
  export { HOME } from './src/engine/stage';`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
});
const { createPet, toShapes, cropOf, EFFECT_REACH, HOME } = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
);

const pet = createPet({ seed: 0, clock: { now: () => 0, setTimeout() {}, clearTimeout() {} } });
pet.input({ type: 'stage', size: 72 });
const frame = pet.getFrame();
const round = (number, places) => Number(number.toFixed(places));

/** The path with its matrix applied, to half an art unit, which is a third of a pixel at the default size. */
function flatten({ path, matrix: [a, b, c, d, e, f] }) {
  const half = (number) => Math.round(2 * number) / 2;
  return path.replace(/([MLQC])([^A-Z]+)/g, (_, command, text) => {
    const numbers = text.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
    const moved = numbers.map((x, i) => (i % 2 ? b * numbers[i - 1] + d * x + f : a * x + c * numbers[i + 1] + e));
    return command + moved.map(half).join(' ');
  });
}

const shapes = toShapes(frame).filter(({ opacity }) => opacity > 0.01);
const paints = shapes.flatMap(({ fill, stroke }) => [fill, stroke]).filter(Boolean);
const rows = shapes.map((shape) => {
  const [a, b, c, d] = shape.matrix;
  const width = shape.stroke ? round(shape.strokeWidth * Math.sqrt(Math.abs(a * d - b * c)), 1) : 0;
  return [flatten(shape), shape.fill?.name ?? '', shape.stroke?.name ?? '', width, round(shape.opacity, 2)];
});
const { x, y, side } = cropOf(frame.character);

writeFileSync(
  `${root}src/adapters/hosts/lazy/pip.generated.ts`,
  `// Written by scripts/lazy-still.mjs.
// biome-ignore-all format: generated
export const HEADROOM = ${1 + EFFECT_REACH};
export const HOME_INSET = ${HOME.inset};
export const PIP_CROP = '${[x, y, side, side].map((number) => round(number, 1)).join(' ')}';
export const PIP_PALETTE: Record<string, string> = ${JSON.stringify(Object.fromEntries(paints.map(({ name, color }) => [name, color])))};
export const PIP: [path: string, fill: string, stroke: string, strokeWidth: number, opacity: number][] = [
${rows.map((row) => `  ${JSON.stringify(row)},`).join('\n')}
];
`,
);
