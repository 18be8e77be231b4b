import { expect, it } from 'vitest';
import { decide } from '../../src/runtime/drawing/decide';

const AT_REST = {
  now: 1000,
  faceChangesAt: 5000,
  bodyChangesAt: Infinity,
  steady: 'slow',
  busy: false,
  calm: true,
  crowded: false,
  openness: 1,
  faceChangedAt: -Infinity,
  watching: false,
  hasLoop: true,
  signalsAtRest: true,
  journeyEndsAt: null,
};
const PLAIN = { loops: false, overlays: false, travels: false, timesItself: false };
const LOOPING = { ...PLAIN, loops: true };
const SVG = { loops: true, overlays: true, travels: true, timesItself: true };
const FLYING = { calm: false, hasLoop: false, bodyChangesAt: 1000, journeyEndsAt: 1500 };
const GLANCING = { faceChangesAt: 1000, faceChangedAt: 600 };

// biome-ignore format: a table reads best with one row to a line
it.each([
  ['a plain renderer steps on the 80 ms grid at rest', {}, PLAIN, { plan: null, steadyAt: 1040, eventAt: 5000 }],
  ['work steps twice as often', { busy: true, now: 1040 }, PLAIN, { steadyAt: 1080 }],
  ['work in a crowd does not', { busy: true, now: 1040, crowded: true }, PLAIN, { steadyAt: 1120 }],
  ['a dance takes every frame', { steady: 'smooth' }, PLAIN, { steadyAt: 1000 }],
  ['a still takes none', { steady: 'still', faceChangesAt: Infinity }, SVG, { steadyAt: Infinity, eventAt: Infinity }],
  ['a loop goes to a renderer that takes one, which wakes in the middle of the next blink', {}, LOOPING, { plan: 'loop', eventAt: 5056 }],
  ['a loop that is not ready is not handed over', { hasLoop: false }, SVG, { plan: null }],
  ['a gaze takes the loop from a renderer that cannot lay it over', { signalsAtRest: false }, LOOPING, { plan: null }],
  ['a gaze leaves the loop with one that can', { signalsAtRest: false }, SVG, { plan: 'loop' }],
  ['a blink over a loop takes a few frames', { faceChangesAt: 1000, openness: 0.05 }, SVG, { eventAt: 1056 }],
  ['and skips its overshoot', { faceChangesAt: 1000, openness: 0.75 }, SVG, { eventAt: 1096 }],
  ['a blink without a loop takes every frame', { faceChangesAt: 1000, openness: 0.05 }, PLAIN, { eventAt: 1000 }],
  ['a glance slows as it settles', GLANCING, SVG, { eventAt: 1440 }],
  ['a crowd blinks in step', { faceChangesAt: 1000, openness: 0.05, crowded: true }, SVG, { eventAt: 1120 }],
  ['a change of pose takes every frame', { calm: false, hasLoop: false, bodyChangesAt: 1000 }, SVG, { plan: null, eventAt: 1000 }],
  ['a flight goes to a renderer that travels, until it ends', FLYING, SVG, { plan: 'journey', eventAt: 1500 }],
  ['a flight takes every frame of one that does not', FLYING, LOOPING, { plan: null, eventAt: 1000 }],
  ['the face still moves in flight', { ...FLYING, ...GLANCING, faceChangedAt: 900 }, SVG, { plan: 'journey', eventAt: 1120 }],
  ['a flourish wakes a pet that loops', { bodyChangesAt: 3000 }, SVG, { plan: 'loop', eventAt: 3000 }],
])('%s', (_, facts, abilities, expected) => {
  expect(decide({ ...AT_REST, ...facts }, abilities)).toMatchObject(expected);
});

it.each([
  ['a change of state at once', 'all', SVG, 1010],
  ['a move of the stage at once', 'place', SVG, 1010],
  ['a voice after a short rest', 'voice', SVG, 1100],
  ['its silence at once', 'silence', SVG, 1010],
  ['a morph once it shows', 'face', SVG, 1066],
  ['the pointer at its own slow rate', 'gaze', SVG, 1120],
  ['the pointer at once for a renderer that takes every frame', 'gaze', PLAIN, 1010],
])('draws %s', (_, change, abilities, due) => {
  expect(decide(AT_REST, abilities).changeDueAt(change, 1010)).toBe(due);
});
