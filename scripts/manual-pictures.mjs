// Draws the pictures that open the manual's pages, into docs/images.
import { writeFileSync } from 'node:fs';
import { importSource } from './import-source.mjs';

const { posePreview, toSvg } = await importSource(['statepet/svg', './src/engine/preview']);

const pet = (x, y, pose, options, size = 96) =>
  `<g transform="translate(${x - size / 2} ${y})">${toSvg(posePreview(pose, options), { size })}</g>`;
const words = (x, y, text) => `<text x="${x}" y="${y}">${text}</text>`;
const code = (x, y, text) =>
  `<text x="${x}" y="${y}" font-family="monospace" font-size="12" fill="#4b43b8">${text}</text>`;
const box = (x, y, width, height, fill = '#fff', radius = 10) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" stroke="#b9b1d8"/>`;
const arrow = (path) => `<path d="${path}" fill="none" stroke="#7f7bf2" stroke-width="2" marker-end="url(#tip)"/>`;

function write(name, width, height, parts) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="14" text-anchor="middle" fill="#2b2640">
<marker id="tip" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8Z" fill="#7f7bf2"/></marker>
<rect width="${width}" height="${height}" rx="12" fill="#f4f1fc"/>
${parts.flat(3).join('\n')}
</svg>
`;
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), svg);
}

/** A row of poses, each with a line of words and a line of code under it. */
const strip = (name, cells) =>
  write(
    name,
    140 * cells.length,
    160,
    cells.map(([pose, said, written, options], i) => {
      const x = 70 + 140 * i;
      return [pet(x, 10, pose, options), words(x, 126, said), code(x, 146, written)];
    }),
  );

strip('agent', [
  ['thinking', 'It reasons', 'thinking'],
  ['searching', 'It calls a tool', 'searching'],
  ['waiting', 'It needs you', 'waiting'],
  ['composing', 'It answers', 'composing'],
  ['celebrate', 'It is done', 'celebrate'],
]);

strip('voice', [
  ['listening', 'The user speaks', 'listening'],
  ['speaking', '"ee"', 'shape: 1', { time: 600, voice: { level: 0.9, shape: 1 } }],
  ['speaking', '"oh"', 'shape: -1', { time: 600, voice: { level: 0.9, shape: -1 } }],
]);

strip('testing', [
  ['clapping', 'A wait begins', "pose: 'clapping'", { base: 'waiting' }],
  ['waiting', 'Two seconds later', "pose: 'waiting'"],
  ['held', 'The user lifts it', "pose: 'held'", { base: 'waiting' }],
]);

write('placements', 660, 170, [
  [box(60, 82, 160, 36), pet(170, 2, 'thinking', {}, 84), code(140, 150, "placement: 'perch'")],
  [pet(300, 30, 'idle', {}, 84), words(376, 90, 'Hello!'), code(335, 150, "placement: 'inline'")],
  [
    '<clipPath id="disc"><circle cx="490" cy="84" r="26"/></clipPath>',
    `<g clip-path="url(#disc)">${box(460, 54, 60, 60, '#ddd6f7')}${pet(490, 52, 'idle', {}, 60)}</g>`,
    box(526, 66, 100, 36),
    code(540, 150, "placement: 'avatar'"),
  ],
]);

const term = (x, y, name, example) => [box(x - 88, y, 176, 48), words(x, y + 20, name), code(x, y + 38, example)];
write('states', 760, 250, [
  term(100, 16, 'status of the upload', "'progress'"),
  term(100, 76, 'status of the agent', "'waiting'"),
  arrow('M188 40L218 64'),
  arrow('M188 100L218 78'),
  term(310, 46, 'base: what the app does', "'waiting'"),
  term(310, 126, 'reaction: an emotion, once', "react('happy')"),
  term(310, 186, 'mood: an emotion, held', "setMood('curious')"),
  arrow('M398 70L438 110'),
  arrow('M398 150L438 126'),
  arrow('M398 210L438 140'),
  term(530, 100, 'pose: what shows now', "'waiting'"),
  term(530, 16, 'variant: a look for a pose', 'definePose(…)'),
  term(530, 186, 'expression: fixed eyes', "'star'"),
  arrow('M618 40L660 88'),
  arrow('M618 124L644 124'),
  arrow('M618 210L660 168'),
  pet(698, 66, 'waiting', { expression: 'star' }, 110),
]);
