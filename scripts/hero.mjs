// Writes the README's picture, docs/images/hero.svg: a real pet on a test clock, filmed frame by frame.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { createFilm } from './hero/film.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const contents = "export * from 'statepet'; export * from 'statepet/render'; export * from 'statepet/testing';";
const [code] = buildSync({
  stdin: { contents, resolveDir: '.' },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { createPet, createTestClock, toShapes } = await import(
  `data:text/javascript;base64,${Buffer.from(code.text).toString('base64')}`
);

const FRAME_MS = 40;
/** Whole breaths, so that the end meets the start. */
const LENGTH_MS = 12_000;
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

function command(method, name, ms) {
  caption = `pet.${method}(<tspan fill="#c2850c">'${name}'</tspan>)`;
  pet[method](name);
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
  command('setStatus', 'thinking', 1720);
  command('setStatus', 'working', 1720);
  command('setStatus', 'waiting', 3280);
  pet.setStatus('idle');
  command('react', 'celebrate', 1600);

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

const reel = createFilm();
for (const { frame, caption, pointer } of shots) {
  const scale = SIZE / 100;
  const { x, y } = frame.position;
  reel.add([
    reel.reuse(`<text ${TEXT}>${caption}</text>`),
    reel.draw(toShapes(frame), [scale, 0, 0, scale, x - SIZE / 2, y - SIZE]),
    pointer ? reel.reuse(ARROW, [1, 0, 0, 1, pointer.x, pointer.y]) : '',
  ]);
}
const title = 'A pet on a chat box thinks, works, waits, celebrates and is thrown';
const svg = reel.toSvg({ ...VIEW, title, backdrop, frameMs: FRAME_MS, still: 1000 / FRAME_MS });
mkdirSync('docs/images', { recursive: true });
writeFileSync('docs/images/hero.svg', svg);

const poses = shots.map(({ frame }) => frame.pose).filter((pose, i, all) => pose !== all[i - 1]);
console.log(`docs/images/hero.svg: ${Math.round(svg.length / 1000)} kB, ${shots.length} frames: ${poses.join(', ')}`);
