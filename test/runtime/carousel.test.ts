import { expect, it } from 'vitest';
import { drive } from '../support/driver';

function eyesOver(d, ms) {
  const changes = [{ time: 0, eye: d.pet.getFrame().face.eye }];
  for (let time = 50; time <= ms; time += 50) {
    d.wait(50);
    const { eye } = d.pet.getFrame().face;
    if (eye !== changes.at(-1).eye) changes.push({ time, eye });
  }
  return changes;
}

it("cycles a pose's eyes in order, at random intervals within its range", () => {
  const d = drive();
  d.pet.setStatus('searching');
  const changes = eyesOver(d, 20_000);
  const gaps = changes.slice(1).map(({ time }, i) => time - changes[i].time);
  expect(changes.slice(0, 5).map(({ eye }) => eye)).toEqual(['dotLeft', 'dotRight', 'dotUp', 'dot', 'dotLeft']);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(550);
  expect(Math.max(...gaps)).toBeLessThanOrEqual(1150);
  expect(new Set(gaps).size).toBeGreaterThan(4);
});

it('holds a pinned expression until it is cleared', () => {
  const d = drive({ expression: 'wink' });
  d.pet.setStatus('searching');
  expect(eyesOver(d, 3000)).toEqual([{ time: 0, eye: 'wink' }]);
  d.pet.configure({ expression: null });
  expect(eyesOver(d, 3000).length).toBeGreaterThan(2);
});
