// Faults that users have reported of other pets and players, where no test of a feature already rules them out.
import { STATUSES } from 'statepet';
import { aiSdk, followAgent } from 'statepet/agents';
import { toSvg } from 'statepet/svg';
import { expect, it } from 'vitest';
import { entries } from '../../scripts/entries.mjs';
import { drive } from '../support/driver';

/** The different pictures in the next four seconds, blinks and glances aside. */
function stancesOf(d) {
  const stances = new Set();
  for (let i = 0; i < 40; i++) {
    d.wait(100);
    stances.add(JSON.stringify([d.pet.getFrame().joints, d.position]));
  }
  return stances.size;
}

it('shows the finish of the hundredth task as it did the first', { tags: 'slow' }, () => {
  const d = drive();
  const run = followAgent(d.pet, aiSdk);
  const seen = new Set();
  for (let task = 0; task < 100; task++) {
    run.push({ type: 'start' });
    d.wait(10_000);
    const during = d.pose;
    run.push({ type: 'finish', finishReason: 'stop' });
    d.wait(500);
    seen.add(`${during}, ${d.pose}`);
    d.wait(5000);
  }
  expect([...seen]).toEqual(['thinking, celebrate']);
});

it('can have every entry imported on a server, and adds no global', { tags: 'slow' }, async () => {
  const before = Object.keys(globalThis);
  for (const path of Object.values(entries)) await import(path);
  // Zod keeps its registry and settings there.
  expect(Object.keys(globalThis).filter((key) => !key.startsWith('__zod'))).toEqual(
    before.filter((key) => !key.startsWith('__zod')),
  );
});

it('has a different still for each status under reduced motion', () => {
  const d = drive({ reducedMotion: true });
  const stills = STATUSES.map((status) => {
    d.pet.setStatus(status);
    d.wait(2500);
    return toSvg(d.pet.getFrame());
  });
  expect(new Set(stills).size).toBe(STATUSES.length);
});

it.each([true, false])('lets the app override a system setting of %s for reduced motion, and go back', (reduced) => {
  const d = drive({ reducedMotion: !reduced, sleepAfterMs: Infinity });
  d.pet.input({ type: 'reducedMotion', reduced });
  expect(stancesOf(d) > 1).toBe(reduced);
  d.pet.configure({ reducedMotion: 'system' });
  expect(stancesOf(d) > 1).toBe(!reduced);
});

it('never wanders by itself, holds its body still when asked, and does not peek unless asked', () => {
  const d = drive({ sleepAfterMs: Infinity });
  const home = d.position;
  d.wait(600_000);
  expect([d.position, d.poses]).toEqual([home, ['idle']]);
  d.pet.setMotion('off');
  d.wait(2000);
  expect(stancesOf(d)).toBe(1);
  d.pet.setAway(true);
  d.wait(600_000);
  expect(d.poses).toEqual(['idle', 'away']);
});

it('goes on breathing while it watches a pointer that rests', () => {
  const d = drive();
  d.pet.input({ type: 'gaze', x: 0, y: 0 });
  d.wait(5000);
  expect(stancesOf(d)).toBeGreaterThan(10);
  expect(d.pet.getFrame().face.gaze.y).toBeLessThan(0);
});
