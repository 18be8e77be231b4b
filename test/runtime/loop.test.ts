import { createTestClock } from 'statepet/testing';
import { expect, it } from 'vitest';
import { drive } from '../support/driver';

function withDisplayFrames(clock) {
  return { ...clock, requestFrame: (callback) => clock.setTimeout(callback, 16), cancelFrame: clock.clearTimeout };
}

it("takes a dance's loop back at any moment without a jump of the ears", () => {
  const { pet, wait } = drive({ clock: withDisplayFrames(createTestClock()), sleepAfterMs: Infinity });
  let playing = null;
  pet.setMotion('autodance');
  pet.attach({ draw() {}, overlays: true, loop: (loop) => (playing = loop) });
  const jumps = Array.from({ length: 60 }, (_, i) => {
    wait(2137);
    const [wasLooping, before] = [!!playing, pet.getFrame().swings];
    pet.configure({ colors: { body: `hsl(${i} 80% 85%)` } });
    const after = pet.getFrame().swings;
    return wasLooping ? Math.max(...Object.keys(before).map((name) => Math.abs(after[name] - before[name]))) : [];
  }).flat();
  expect(jumps.length).toBeGreaterThan(40);
  expect(Math.max(...jumps)).toBeLessThan(0.2);
});

it('spreads a crowd that is slow to draw over display frames, and leaves no pet behind', () => {
  const time = createTestClock();
  let spent = 0;
  const frames = [];
  const clock = {
    ...withDisplayFrames(time),
    now: () => time.now() + spent,
    requestFrame: (callback) => time.setTimeout(() => [frames.push([]), callback()], 16),
  };
  for (let id = 0; id < 12; id++) {
    const { pet } = drive({ clock });
    pet.setMotion('autodance');
    pet.attach({
      draw() {
        spent += 6;
        frames.at(-1)?.push(id);
      },
    });
  }
  time.advance(16 * 6);
  expect(frames.map((drawn) => drawn.length)).toEqual([2, 2, 2, 2, 2, 2]);
  expect(new Set(frames.flat()).size).toBe(12);
});
