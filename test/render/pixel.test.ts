import fc from 'fast-check';
import { defineCharacter, POSES } from 'statepet';
import * as characters from 'statepet/characters';
import * as faces from 'statepet/faces';
import { toPixels } from 'statepet/pixel';
import { posePreview } from 'statepet/testing';
import { expect, it } from 'vitest';
import { CHARACTERS } from '../engine/look/support';

const INK = '#010101';
const LINE = '#020202';
const pixels = (pose, options = {}, cells = 41) =>
  toPixels(posePreview(pose, { colors: { ink: INK, line: LINE }, ...options }), { cells });
const cellsOf = ({ left, top, rows }) =>
  rows.flatMap((row, y) => row.flatMap((color, x) => (color ? [{ x: x + left, y: y + top, color }] : [])));
const inked = (picture) => cellsOf(picture).filter(({ color }) => color === INK);

it.each(CHARACTERS)('draws every pose of $name in every face, with a small palette', { tags: 'slow' }, (character) => {
  for (const face of Object.values(faces)) {
    for (const pose of POSES) {
      const picture = pixels(pose, { character, face });
      const palette = new Set(cellsOf(picture).map(({ color }) => color));
      expect(palette.size, pose).toBeGreaterThan(2);
      expect(palette.size, pose).toBeLessThanOrEqual(16);
      expect([...palette].filter((color) => !/^#[\da-f]{6}$/.test(color))).toEqual([]);
      if (pose !== 'away') expect(inked(picture).length, `${pose} has eyes`).toBeGreaterThanOrEqual(4);
    }
  }
});

it('gives every pose a still of its own', () => {
  expect(new Set(POSES.map((pose) => JSON.stringify(pixels(pose)))).size).toBe(POSES.length);
});

it('closes the outline and leaves no stray cell, at any moment and on any grid', { tags: 'slow' }, () => {
  const grids = fc.integer({ min: 16, max: 24 }).map((half) => 2 * half + 1);
  const property = fc.property(fc.constantFrom(...POSES), fc.nat(4000), grids, (pose, time, cells) => {
    const frame = posePreview(pose, { time, colors: { line: LINE } });
    fc.pre(!frame.sink && !pose.endsWith('spawning'));
    const { rows } = toPixels({ ...frame, fx: [], props: [] }, { cells });
    const body = frame.character.palette;
    const faults = rows.flatMap((row, y) =>
      row.filter((color, x) => {
        const sides = [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]];
        if (color === LINE) return !sides.some(Boolean);
        return [body.body, body.accent].includes(color) && !sides.every(Boolean);
      }),
    );
    expect(faults).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

it.each([33, 37, 41, 45, 49])('has two whole, matching eyes and a centred mouth on %i cells', (cells) => {
  const face = inked(pixels('happy', {}, cells));
  const mirrored = face.map((cell) => ({ ...cell, x: cells - 1 - cell.x }));
  expect(face.length).toBeGreaterThan(16);
  expect(face).toEqual(expect.arrayContaining(mirrored));
});

it('blinks, and keeps the face when upside down or facing left', () => {
  const frame = posePreview('idle', { colors: { ink: INK } });
  const count = (changes) => inked(toPixels({ ...frame, ...changes })).length;
  expect(count({ face: { ...frame.face, openness: 0.05 } })).toBeLessThan(count({}) - 8);
  expect(count({ rotation: 180 })).toBe(count({}));
  expect(count({ facing: 'left' })).toBe(count({}));
});

it('breathes in steps, holding each picture for several frames', () => {
  const pictures = new Set();
  for (let time = 0; time < 4000; time += 50) pictures.add(JSON.stringify(pixels('idle', { time })));
  expect(pictures.size).toBeGreaterThan(1);
  expect(pictures.size).toBeLessThanOrEqual(20);
});

it('stands on the ground, and is cut off there while away', () => {
  const lowest = (pose) => Math.max(...cellsOf(pixels(pose)).map(({ y }) => y));
  expect(['idle', 'working', 'away', 'peeking'].map(lowest)).toEqual([40, 40, 40, 40]);
});

it('shows progress, and an empty bar at 0', () => {
  const done = (progress) =>
    cellsOf(pixels('progress', { progress, colors: { done: INK, ink: LINE } })).filter(({ color }) => color === INK);
  expect(done(0)).toEqual([]);
  expect(done(1).length).toBeGreaterThan(1.5 * done(0.5).length);
});

it('mixes shade from colours of any notation', () => {
  const colors = cellsOf(pixels('idle', { colors: { body: 'teal' } })).map(({ color }) => color);
  expect(colors).toContain('teal');
  expect(colors.some((color) => color.startsWith('color-mix(in srgb,teal,#'))).toBe(true);
});

it('bounds the picture of a character that is far larger than its box', () => {
  const path = 'M-1000 -1000L1000 -1000L1000 1000L-1000 1000Z';
  const parts = [{ id: 'huge', joint: 'root', path, fill: 'body' }];
  const character = defineCharacter({ ...characters.defaultCharacter, parts, swings: [] });
  const { rows } = pixels('idle', { character });
  expect(Math.max(rows.length, rows[0].length)).toBeLessThanOrEqual(241);
});

it('names a bad argument', () => {
  expect(() => toPixels(null)).toThrow('statepet: frame must be a Frame');
  for (const cells of [40, 31, 51, '41', Number.NaN])
    expect(() => pixels('idle', {}, cells)).toThrow('options.cells must be an odd number from 33 to 49');
});
