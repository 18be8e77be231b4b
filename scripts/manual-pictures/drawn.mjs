// The pictures of our own characters, as SVG.
import { readFileSync } from 'node:fs';
import { arrow, box, code, figure, pet, sdk, strip, words, write } from './kit.mjs';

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

strip('characters', [
  ['idle', 'Pip', 'defaultCharacter'],
  ['idle', 'Miso', 'catCharacter', { character: sdk.catCharacter }],
  ['idle', 'Bolt', 'robotCharacter', { character: sdk.robotCharacter }],
  ['idle', 'Wisp', 'ghostCharacter', { character: sdk.ghostCharacter }],
]);

strip('faces', [
  ['idle', 'The default', 'cuteFace'],
  ['idle', 'Eyes only', 'eyesFace', { face: sdk.eyesFace }],
  ['idle', 'One line weight', 'lineFace', { face: sdk.lineFace }],
  ['idle', 'An expression', "'wink'", { expression: 'wink' }],
]);

strip('theming', [
  ['waiting', 'As it comes', ''],
  ['waiting', 'A teal accent', 'accent: #0b7a75', { colors: { accent: '#0b7a75' } }],
  ['reading', 'An orange accent', 'accent: #f4743b', { colors: { accent: '#f4743b' } }],
  ['idle', 'One colour changed', 'body: #b6e88a', { colors: { body: '#b6e88a' } }],
]);

// The rocket is the page's own sample, so that the picture shows what that code gives.
const [rocketSample] = /^const rocket.*?^}\);/ms.exec(readFileSync('docs/poses.md', 'utf8'));
const deploying = new Function('definePose', `${rocketSample} return deploying;`)(sdk.definePose);
strip('poses', [
  ['reading', 'A status', 'reading'],
  ['retrying', 'One of our variants', 'retrying'],
  ['happy', 'An emotion', 'happy'],
  ['sleeping', 'Its own doing', 'sleeping'],
  [deploying, 'A pose of yours', 'deploying'],
]);

const file = (x, name, use) => [box(x - 62, 28, 124, 56), code(x, 52, name), words(x, 72, use)];
write('export', 730, 112, [
  pet(66, 4, 'thinking'),
  arrow('M126 56L162 56'),
  file(240, 'thinking.gif', 'for a chat'),
  file(376, 'thinking.svg', 'for a README'),
  file(512, 'mascot.lottie', 'for a native app'),
  file(648, 'my-pet/', 'for Codex'),
]);

const happy = sdk.posePreview('happy');
const { rows } = sdk.toPixels(happy);
const cells = Object.entries(
  rows.reduce((paths, row, y) => {
    for (const [x, color] of row.entries()) if (color) paths[color] = `${paths[color] ?? ''}M${x} ${y}h1v1h-1z`;
    return paths;
  }, {}),
).map(([color, path]) => `<path d="${path}" fill="${color}"/>`);
write('renderers', 540, 140, [
  [figure(90, 10, happy), code(90, 126, 'svgRenderer()')],
  `<g transform="translate(${270 - rows[0].length} ${104 - 2 * rows.length}) scale(2)" shape-rendering="crispEdges">${cells.join('')}</g>`,
  code(270, 126, 'pixelRenderer()'),
  `<text x="450" y="74" font-family="monospace" font-size="20">${sdk.toKaomoji(happy).replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`,
  code(450, 126, 'kaomojiRenderer()'),
]);

const clock = sdk.createTestClock();
const dancer = sdk.createPet({ seed: 1, clock });
dancer.setMotion('autodance');
dancer.configureMotion({ params: { autodance: { intensity: 1 } } });
clock.advance(4000);
write(
  'motion',
  600,
  130,
  [60, 180, 300, 420, 540].map((x) => {
    clock.advance(750);
    return figure(x, 18, dancer.getFrame());
  }),
);
dancer.dispose();

const rest = sdk.posePreview('idle');
const bentBy = (value) => ({
  ...rest,
  swings: Object.fromEntries(Object.keys(rest.swings).map((name) => [name, value])),
});
write(
  'swing',
  480,
  170,
  [-1, 0, 1].map((value, i) => [figure(80 + 160 * i, 0, bentBy(value), 136), code(80 + 160 * i, 156, value)]),
);
