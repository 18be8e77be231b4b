import { expect, it } from 'vitest';
import { drive } from '../support/driver';

it('shows a voice with no state and no chart event, and falls silent within 150 ms', () => {
  const inspected = [];
  const d = drive({ inspect: (event) => inspected.push(event) });
  const drawn = [];
  d.pet.attach({ draw: ({ voice }) => drawn.push(voice), nextChange: () => Infinity });
  inspected.length = 0;
  for (let i = 1; i <= 20; i++) {
    d.wait(20);
    d.pet.input({ type: 'voice', level: i / 20, shape: -0.5 });
  }
  expect(d.pet.getFrame().voice).toEqual({ level: 1, shape: -0.5 });
  d.wait(150);
  expect(drawn.filter(Boolean).length).toBeGreaterThan(3);
  expect(drawn.at(-1)).toBeUndefined();
  expect([d.trace.length, inspected.length]).toEqual([1, 0]);
});

it('takes a level of 0 as silence, and ignores a voice under reduced motion', () => {
  const { pet } = drive();
  pet.input({ type: 'voice', level: 0.5 });
  pet.input({ type: 'voice', level: 0 });
  expect(pet.getFrame()).not.toHaveProperty('voice');
  pet.configure({ reducedMotion: true });
  pet.input({ type: 'voice', level: 0.5 });
  expect(pet.getFrame()).not.toHaveProperty('voice');
});

it.each([
  [{ level: 1.2 }, 'input.level must be a number from 0 to 1; got 1.2'],
  [{}, 'input.level must be a number from 0 to 1; got undefined'],
  [{ level: 1, shape: Number.NaN }, 'input.shape must be a number from -1 to 1; got NaN'],
])('refuses the sample %o', (sample, message) => {
  expect(() => drive().pet.input({ type: 'voice', ...sample })).toThrow(message);
});
