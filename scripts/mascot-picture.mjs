// Draws docs/images/mascot.png: our own drawing, and the pet that the importer makes of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import UPNG from 'upng-js';
import { importSource } from './import-source.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const sdk = await importSource([
  'statepet',
  'statepet/import',
  'statepet/svg',
  'statepet/testing',
  './src/tools/pictures/resvg',
]);
const drawing = readFileSync('art/mascot/fennec.svg');
const { character } = await sdk.importCharacter(drawing);

const poses = ['thinking', 'searching', 'waiting', 'alerting', sdk.VARIANTS.done, 'sleeping'];
const pets = poses.map((pose, i) => {
  const picture = sdk.toSvg(sdk.posePreview(pose, { character }), { size: 120 });
  return `<g transform="translate(${190 + 122 * i} 12)">${picture}</g>`;
});
const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 935 144">
  <rect width="935" height="144" rx="14" fill="#f4f1fc"/>
  <rect x="14" y="12" width="120" height="120" rx="4" fill="#fff" stroke="#b9b1d8" stroke-dasharray="4 3"/>
  <image x="20" y="18" width="108" height="108" href="data:image/svg+xml;base64,${drawing.toString('base64')}"/>
  <path d="M150 76H178M169 67L178 76L169 85" fill="none" stroke="#7f7bf2" stroke-width="4" stroke-linecap="round"/>
  ${pets.join('')}
</svg>`;
const { data, width, height } = (await sdk.loadSvgPainter()).pixels(svg, { width: 1400 });
writeFileSync('docs/images/mascot.png', Buffer.from(UPNG.encode([data.slice().buffer], width, height, 256)));
