import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { POSES, VARIANTS } from 'statepet';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { posePreview } from 'statepet/testing';
import { expect, it } from 'vitest';
import { drawGrid } from '../../../src/tools/export/draw';
import { encodePng } from '../../../src/tools/pictures/png';

const NAMES = [...POSES, ...Object.keys(VARIANTS)];
/** The still, and then three moments, in ms. */
const TIMES = [undefined, 250, 900, 2600];
const CELL = 40;
const CANVAS = { view: { x: -20, y: -32, width: 140, height: 140 }, width: CELL, background: 'white' };

// After a change that is meant, look at the new pictures that `REDRAW=1 npx vitest run baselines` writes.
it.each([defaultCharacter, catCharacter, robotCharacter, ghostCharacter])(
  '$name looks as its baseline does, in every pose',
  async (character) => {
    const file = new URL(`baselines/${character.name.toLowerCase()}.png`, import.meta.url);
    const rows = TIMES.map((time) => NAMES.map((name) => posePreview(name, { character, time })));
    const drawn = await drawGrid(rows, CANVAS);
    if (process.env.REDRAW) writeFileSync(file, encodePng(drawn, 128));
    const { data } = PNG.sync.read(readFileSync(file));
    const wrong = NAMES.map(() => 0);
    for (let at = 0; at < data.length; at++) {
      if (Math.abs(data[at] - drawn.data[at]) > 64) wrong[Math.floor(((at >> 2) % drawn.width) / CELL)]++;
    }
    expect(NAMES.filter((_, column) => wrong[column] > 40)).toEqual([]);
  },
);
