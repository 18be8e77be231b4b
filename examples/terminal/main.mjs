// A pet that follows a pretend build. Run `node examples/terminal/main.mjs`, with `--pixel` for pixel art.
import { setTimeout as sleep } from 'node:timers/promises';
import { createPet } from 'statepet';
import { toKaomoji } from 'statepet/kaomoji';
import { toPixels } from 'statepet/pixel';

const line = (frame) => `${toKaomoji(frame)}  ${frame.pose}`;

/** Two cells to a character, in 24-bit colour. The window is fixed, so that the picture never changes height. */
function pixelLines(frame) {
  const { left, top, rows } = toPixels(frame, { cells: 33 });
  const rgb = (hex) => Buffer.from(hex.slice(1), 'hex').join(';');
  const cell = (x, y) => {
    const [upper, lower] = [y, y + 1].map((row) => rows[row - top]?.[x - left]);
    if (upper) return `\x1b[38;2;${rgb(upper)}${lower ? `;48;2;${rgb(lower)}` : ''}m▀\x1b[0m`;
    return lower ? `\x1b[38;2;${rgb(lower)}m▄\x1b[0m` : ' ';
  };
  const picture = Array.from({ length: 20 }, (_, y) => Array.from({ length: 43 }, (_, x) => cell(x - 5, 2 * y - 6)));
  return [...picture.map((row) => row.join('')), frame.pose];
}

/** Writes each picture over the one before. */
function terminalRenderer(toLines) {
  let shown = [];
  return {
    draw(frame) {
      const lines = toLines(frame);
      if (lines.join() === shown.join()) return;
      const up = shown.length ? `\x1b[${shown.length}F` : '';
      process.stdout.write(up + lines.map((text) => `${text}\x1b[K\n`).join(''));
      shown = lines;
    },
  };
}

/** A pipe or a log gets one line for each pose. */
function logRenderer() {
  let pose;
  return {
    draw(frame) {
      if (frame.pose !== pose) console.log(line(frame));
      pose = frame.pose;
    },
  };
}

const pet = createPet();
if (process.argv.includes('--pixel')) pet.attach(terminalRenderer(pixelLines));
else pet.attach(process.stdout.isTTY ? terminalRenderer((frame) => [line(frame)]) : logRenderer());

for (const status of ['thinking', 'searching', 'working']) {
  pet.setStatus(status);
  await sleep(1200);
}
for (let done = 0; done <= 10; done++) {
  pet.setStatus('progress', { progress: done / 10 });
  await sleep(150);
}
pet.setStatus('idle');
await pet.react('celebrate');
pet.dispose();
