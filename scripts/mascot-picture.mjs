// Draws docs/images/mascot.gif: a flat picture of our own, and the pet that the importer makes of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import gifenc from 'gifenc';
import { importSource } from './import-source.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const sdk = await importSource([
  'statepet/import',
  'statepet/testing',
  './src/tools/pictures/paintable',
  './src/tools/pictures/resvg',
]);
const painter = await sdk.loadSvgPainter();
// As a PNG it has no layers and no names, so all that moves was found in its pixels.
const picture = Buffer.from(painter.png(readFileSync('art/mascot/fennec.svg', 'utf8'), { width: 600 }));
const { character } = await sdk.importCharacter(picture);

const POSES = ['thinking', 'working', 'waiting', 'happy', 'sleeping'];
const [LENGTH_MS, FRAME_MS, WIDTH] = [4000, 125, 900];
const thumbnail = Buffer.from(painter.png(readFileSync('art/mascot/fennec.svg', 'utf8'), { width: 200 }));

function drawAt(time) {
  const pets = POSES.map((pose, i) => {
    const pet = sdk.paintableSvg(sdk.posePreview(pose, { character, time }), { size: 120 }, 1.3);
    return `<g transform="translate(${190 + 124 * i} 12)">${pet}</g>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 144">
    <rect x="14" y="12" width="120" height="120" rx="4" fill="#fff" stroke="#b9b1d8" stroke-dasharray="4 3"/>
    <image x="20" y="18" width="108" height="108" href="data:image/png;base64,${thumbnail.toString('base64')}"/>
    <path d="M150 76H178M169 67L178 76L169 85" fill="none" stroke="#7f7bf2" stroke-width="4" stroke-linecap="round"/>
    ${pets.join('')}
  </svg>`;
  return painter.pixels(svg, { width: WIDTH, background: '#f4f1fc' });
}

const gif = gifenc.GIFEncoder();
let [palette, before] = [];
for (let time = 0; time < LENGTH_MS; time += FRAME_MS) {
  const { data, width, height } = drawAt(time);
  palette ??= gifenc.quantize(data, 96);
  const indices = gifenc.applyPalette(data, palette);
  // What has not changed is left clear, which keeps the file small.
  const clear = palette.length;
  const changed = indices.map((index, at) => (before?.[at] === index ? clear : index));
  const options = { delay: FRAME_MS, dispose: 1, transparent: !!before, transparentIndex: clear };
  gif.writeFrame(changed, width, height, before ? options : { ...options, palette: [...palette, [0, 0, 0]] });
  before = indices;
}
gif.finish();
writeFileSync('docs/images/mascot.gif', gif.bytes());
