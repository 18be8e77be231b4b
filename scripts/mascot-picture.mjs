// Draws docs/images/mascot.gif: a flat picture of our own, and the pet that the importer makes of it, in a chat.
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

const POSES = ['thinking', 'working', 'waiting', 'happy'];
const [POSE_MS, FRAME_MS, WIDTH] = [2000, 80, 720];
const LENGTH_MS = POSES.length * POSE_MS;
const thumbnail = Buffer.from(painter.png(readFileSync('art/mascot/fennec.svg', 'utf8'), { width: 200 }));

const bar = (x, y, width, height, fill, radius = height / 2) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

/** What the chat gains with each pose. Bars stand for its words. */
const CHAT = [
  bar(430, 24, 170, 28, '#7f7bf2', 14) + bar(446, 35, 138, 6, '#fff'),
  bar(262, 70, 150, 6, '#b9b1d8') + bar(262, 86, 110, 6, '#b9b1d8'),
  bar(262, 106, 62, 24, '#1668ff', 8) + bar(276, 115, 34, 6, '#fff') + bar(332, 106, 62, 24, '#e4e0f3', 8),
  bar(262, 146, 160, 6, '#b9b1d8') + bar(262, 162, 90, 6, '#b9b1d8'),
];

function drawAt(time) {
  const step = Math.floor(time / POSE_MS);
  const pet = sdk.paintableSvg(sdk.posePreview(POSES[step], { character, time: time % POSE_MS }), { size: 138 }, 1.5);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 630 250">
    <rect x="20" y="50" width="150" height="150" rx="4" fill="#fff" stroke="#b9b1d8" stroke-dasharray="4 3"/>
    <image x="28" y="58" width="134" height="134" href="data:image/png;base64,${thumbnail.toString('base64')}"/>
    <path d="M190 125H222M213 116L222 125L213 134" fill="none" stroke="#7f7bf2" stroke-width="4" stroke-linecap="round"/>
    ${bar(244, 10, 372, 230, '#fff', 14)}${CHAT.slice(0, step + 1).join('')}
    <rect x="260" y="192" width="340" height="36" rx="12" fill="#f4f1fc" stroke="#b9b1d8"/>${bar(570, 198, 24, 24, '#7f7bf2')}
    <g transform="translate(452 59)">${pet}</g>
  </svg>`;
  return painter.pixels(svg, { width: WIDTH, background: '#f4f1fc' });
}

const gif = gifenc.GIFEncoder();
const samples = POSES.map((_, i) => drawAt((i + 0.5) * POSE_MS).data);
const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), 127);
let before;
for (let time = 0; time < LENGTH_MS; time += FRAME_MS) {
  const { data, width, height } = drawAt(time);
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
