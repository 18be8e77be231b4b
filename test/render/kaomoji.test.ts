import fc from 'fast-check';
import { createPet, POSES, STATUSES } from 'statepet';
import * as faces from 'statepet/faces';
import { kaomojiRenderer, toKaomoji } from 'statepet/kaomoji';
import { EYE_NAMES } from 'statepet/render';
import { createTestClock, posePreview } from 'statepet/testing';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';

const text = (pose, options = {}) => toKaomoji(posePreview(pose, options));

it('composes arms, blush, eyes, mouth and effect', () => {
  expect(text('happy')).toMatch(/^\\\(\*\^▿\^\*\)\/ .*❥/);
  expect(text('idle')).toBe(' ( ◕ѡ◕ )     ');
});

it('gives every pose a kaomoji of its own', () => {
  expect(new Set(POSES.map((pose) => text(pose))).size).toBe(POSES.length);
});

it('is 13 columns wide in any frame, even where ambiguous characters are wide', { tags: 'slow' }, () => {
  const options = fc.record({
    time: fc.nat(20_000),
    face: fc.constantFrom(...Object.values(faces)),
    expression: fc.constantFrom(null, ...EYE_NAMES),
    facing: fc.constantFrom('left', 'right'),
    base: fc.constantFrom(...STATUSES),
    progress: fc.option(fc.double({ min: 0, max: 1, noNaN: true })),
    gaze: fc.record({ x: fc.integer({ min: -1, max: 1 }), y: fc.constant(0) }),
  });
  const check = (line) => {
    expect([line.length, stringWidth(line, { ambiguousIsNarrow: false })], line).toEqual([13, 13]);
    expect(line).not.toMatch(/[\p{M}\p{C}\p{Extended_Pictographic}\p{sc=Arabic}\p{sc=Hebrew}]/u);
  };
  fc.assert(
    fc.property(fc.constantFrom(...POSES), options, (pose, option) => check(text(pose, option))),
    { seed: 3, numRuns: 1500 },
  );
  for (const pose of POSES) for (let time = 0; time < 4000; time += 125) check(text(pose, { time }));
});

it('mirrors the body but not the effect', () => {
  expect(text('notifying')).toMatch(/^\\\(.*\) {2}/);
  expect(text('notifying', { facing: 'left' })).toMatch(/^ \(.*\)\/ /);
  expect(text('sleeping', { facing: 'left' }).slice(9)).toBe(text('sleeping').slice(9));
  expect(text('angry', { facing: 'left' })).toBe(text('angry'));
});

it('follows the face and a pinned expression', () => {
  expect(text('idle', { face: faces.eyesFace })).toContain('◕ ◕');
  expect(text('idle', { face: faces.lineFace })).toContain('∙ѡ∙');
  expect(text('idle', { expression: 'dizzy' })).toContain('xѡx');
  expect(text('cool', { expression: 'wink' })).toContain('^‿◕');
});

it('fills the bar only when the work is done', () => {
  const bar = (progress) => text('progress', { progress }).slice(10);
  expect([0, 0.5, 0.99, 1].map(bar)).toEqual(['⣀⣀⣀', '⣿⣇⣀', '⣿⣿⣇', '⣿⣿⣿']);
});

it('keeps showing the status while away or appearing', () => {
  for (const pose of ['away', 'spawning']) expect(text(pose, { base: 'alerting' })).toContain('!');
});

it('blinks and dances on a live pet', () => {
  const clock = createTestClock();
  const pet = createPet({ clock, seed: 1, sleepAfterMs: Infinity });
  const seen = new Set<string>();
  pet.attach({ draw: (frame) => seen.add(toKaomoji(frame)), nextChange: kaomojiRenderer().nextChange });
  clock.advance(8000);
  expect([...seen].join()).toContain('-ѡ-');
  expect([...seen].join()).not.toMatch(/[\\/]/);
  pet.setMotion('autodance');
  clock.advance(8000);
  expect([...seen].join()).toMatch(/[\\/]/);
});

it('names a bad argument', () => {
  expect(() => toKaomoji({})).toThrow('statepet: frame must be a Frame');
});
