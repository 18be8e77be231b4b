// Writes docs/images/colors.svg, which shows what each shared colour paints.
import { writeFileSync } from 'node:fs';
import { importSource } from './import-source.mjs';

const { posePreview, toShapes, toSvg, POSES, VARIANTS, BASE_PALETTE, ACCENTED } = await importSource([
  'statepet',
  'statepet/render',
  'statepet/svg',
  './src/engine/preview',
  './src/engine/characters/base-palette',
]);

const [CELL, COLUMNS, HIGHLIGHT] = [104, 7, '#e6007e'];
const POSE_NAMES = ['idle', ...POSES, ...Object.keys(VARIANTS)];
/** Any other colour is shown in the pose that uses it most. */
const CLEAREST = { alert: 'alerting', done: 'done', paper: 'reading', trim: 'thinking' };
/** The badge of a busy avatar is no part of a frame. */
const BUSY_BADGE = `<rect x="30" y="44" width="44" height="24" rx="12" fill="${HIGHLIGHT}"/>
  <path d="M41 56h.1M52 56h.1M63 56h.1" stroke="#fff" stroke-width="7" stroke-linecap="round"/>`;

const usesOf = (pose, name) =>
  toShapes(posePreview(pose)).filter(
    ({ fill, stroke, opacity }) => opacity > 0 && [fill?.name, stroke?.name].includes(name),
  ).length;

function drawing(name) {
  const pose =
    CLEAREST[name] ?? POSE_NAMES.reduce((best, each) => (usesOf(each, name) > usesOf(best, name) ? each : best));
  if (!usesOf(pose, name)) return BUSY_BADGE;
  const names = Object.keys({ ...BASE_PALETTE, ...posePreview(pose).character.palette });
  const grey = (each) => (/^(line|trim|ink|shadow)$/.test(each) ? '#b9b9c3' : '#ececf1');
  const colors = Object.fromEntries(names.map((each) => [each, each === name ? HIGHLIGHT : grey(each)]));
  return `<g transform="translate(6 6)">${toSvg(posePreview(pose, { colors }), { size: 92 })}</g>`;
}

const names = [...new Set([...ACCENTED, ...Object.keys(BASE_PALETTE)])];
const cells = names.map((name, i) => {
  const at = `translate(${(i % COLUMNS) * CELL} ${Math.floor(i / COLUMNS) * (CELL + 20)})`;
  return `<g transform="${at}">${drawing(name)}<text x="${CELL / 2}" y="${CELL + 10}">${name}</text></g>`;
});
const [width, height] = [COLUMNS * CELL, Math.ceil(names.length / COLUMNS) * (CELL + 20)];
writeFileSync(
  new URL('../docs/images/colors.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace" font-size="14" text-anchor="middle">
<rect width="${width}" height="${height}" fill="#fff"/>
${cells.join('\n')}
</svg>
`,
);
