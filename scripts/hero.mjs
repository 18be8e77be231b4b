// Writes the README's picture, docs/images/hero.svg: a real pet on a test clock, filmed frame by frame.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createFilm, itemOf } from './hero/film.mjs';
import { importSource } from './import-source.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { createPet, createTestClock, toShapes, VARIANTS } = await importSource([
  'statepet',
  'statepet/render',
  'statepet/testing',
]);

const FRAME_MS = 40;
/** The browser blends from one drawing of the body to the next, so every other frame is enough for it. */
const BODY_EVERY = 2;
/** Whole breaths, so that the end meets the start. */
const LENGTH_MS = 16_000;
const SIZE = 104;
const VIEW = { width: 560, height: 256 };
const BOX = { x: 8, y: 198, width: 544, height: 52 };
/** The pointer comes from `from`, carries the pet to `back`, and lets go of it at `release`. */
const HAND = { from: { x: 300, y: 238 }, back: { x: 84, y: 168 }, release: { x: 160, y: 122 } };

const clock = createTestClock();
const pet = createPet({ seed: 7, clock, sleepAfterMs: Infinity });
// The walls stand in from the picture's edges, as ears and effects reach beyond the pet's box.
const bounds = { x: 20, y: 10, width: VIEW.width - 40, height: VIEW.height };
pet.input({ type: 'stage', bounds, platform: { x: BOX.x, y: BOX.y, width: BOX.width }, size: SIZE });

let shots = [];
let caption = '';
let pointer = null;

function film(ms, eachFrame) {
  for (let time = FRAME_MS; time <= ms; time += FRAME_MS) {
    clock.advance(FRAME_MS);
    eachFrame?.(time / ms);
    shots.push({ frame: pet.getFrame(), caption, pointer });
  }
}

function command(name, ms) {
  const variant = VARIANTS[name];
  caption = `pet.setStatus(<tspan fill="#c2850c">${variant ? `VARIANTS.${name}` : `'${name}'`}</tspan>)`;
  pet.setStatus(variant ?? name);
  film(ms);
}

function glide(to, ms, ease, type) {
  const from = pointer;
  film(ms, (t) => {
    pointer = { x: from.x + (to.x - from.x) * ease(t), y: from.y + (to.y - from.y) * ease(t) };
    if (type) pet.input({ type, id: 1, ...pointer });
  });
}

const smooth = (t) => t * t * (3 - 2 * t);

function story() {
  shots = [];
  command('thinking', 1600);
  command('searching', 1600);
  command('reading', 1600);
  command('writing', 1600);
  command('working', 1760);
  command('waiting', 2400);
  command('done', 1680);
  pet.setStatus('idle');

  caption = '<tspan fill="#848b98">// and you can throw it</tspan>';
  const { x, y } = pet.getFrame().position;
  pointer = HAND.from;
  glide({ x: x + 10, y: y - 22 }, 400, smooth);
  pet.input({ type: 'pointerdown', id: 1, ...pointer });
  glide(HAND.back, 920, smooth, 'pointermove');
  film(160);
  glide(HAND.release, 160, (t) => t * t, 'pointermove');
  pet.input({ type: 'pointerup', id: 1, ...pointer });
  film(200);
  pointer = null;
  film(LENGTH_MS - shots.length * FRAME_MS);
}

// The first telling leaves the pet where the throw lands it, so that the second makes a loop.
story();
story();
pet.dispose();

const backdrop = `<rect x="${BOX.x}" y="${BOX.y}" width="${BOX.width}" height="${BOX.height}" rx="14" fill="#9a94fa" fill-opacity=".1" stroke="#9a94fa" stroke-opacity=".7" stroke-width="1.5"/>
<g transform="translate(${BOX.x + BOX.width - 26} ${BOX.y + 26})"><circle r="15" fill="#7d75ee"/><path d="M0 6V-6M-5-1L0-6 5-1" stroke="#fff" stroke-width="2.2"/></g>`;
const ARROW = '<path d="M0 0V19L5 15 8 22 11.5 20.5 8.5 14H15Z" fill="#fff" stroke="#24292f" stroke-width="1.5"/>';
const TEXT = `x="${BOX.x + 20}" y="${BOX.y + 32}" fill="#7d75ee" font-size="17" font-family="ui-monospace,Menlo,Consolas,monospace"`;

const reel = createFilm(LENGTH_MS);
const scale = SIZE / 100;
const places = shots.map(({ frame: { position } }) => [scale, 0, 0, scale, position.x - SIZE / 2, position.y - SIZE]);
// Each bend of an ear is a drawing of its own, so there are only a few steps of it.
const coarse = (swings) =>
  Object.fromEntries(Object.entries(swings).map(([name, value]) => [name, Math.round(3 * value) / 3]));
const bodies = shots
  .filter((_, i) => i % BODY_EVERY === 0)
  .map(({ frame }) => toShapes({ ...frame, swings: coarse(frame.swings) }).map(itemOf));
const content = [
  backdrop,
  reel.draw(shots.map(({ caption }) => [{ key: 'caption', markup: `<text ${TEXT}>${caption}</text>` }])),
  reel.move(places, reel.draw(bodies)),
  reel.draw(
    shots.map(({ pointer }) =>
      pointer ? [{ key: 'pointer', markup: ARROW, matrix: [1, 0, 0, 1, pointer.x, pointer.y] }] : [],
    ),
  ),
].join('\n');
const title = 'A pet on a chat box thinks, searches, reads, writes, works, asks for you, finishes and is thrown';
const svg = reel.toSvg({ ...VIEW, title, content, stillMs: 10_080 });
mkdirSync('docs/images', { recursive: true });
writeFileSync('docs/images/hero.svg', svg);

const poses = shots.map(({ frame }) => frame.pose).filter((pose, i, all) => pose !== all[i - 1]);
console.log(`docs/images/hero.svg: ${Math.round(svg.length / 1000)} kB, ${shots.length} frames: ${poses.join(', ')}`);
