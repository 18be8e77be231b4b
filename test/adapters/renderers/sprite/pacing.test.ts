import { defaultPack, spriteRenderer } from 'statepet/sprite';
import { expect, it } from 'vitest';
import { drive } from '../../../support/driver';

/** A pet with an unmounted sprite renderer, and the times at which that was asked to draw. */
function watched(options) {
  const driver = drive({ sleepAfterMs: Infinity, ...options });
  const renderer = spriteRenderer(defaultPack);
  const times = [];
  driver.pet.attach({ ...renderer, draw: (frame) => times.push(frame.time) && renderer.draw(frame) });
  return { driver, times };
}

it('wakes at frame boundaries, and not in between', () => {
  const { driver, times } = watched();
  driver.pet.configure({ expression: 'dot' });
  driver.pet.setStatus('typing');
  driver.wait(1500);
  times.length = 0;
  driver.wait(1900);
  const near = (boundary) => times.some((time) => time >= boundary && time <= boundary + 16);
  expect([1600, 1920, 2400, 2720, 3200].map(near)).not.toContain(false);
  // The rest are for the blink.
  expect(times.length).toBeLessThanOrEqual(9);
});

it('is not drawn while hidden, or after its still under reduced motion', () => {
  for (const input of [
    { type: 'visibility', visible: false },
    { type: 'reducedMotion', reduced: true },
  ]) {
    const { driver, times } = watched();
    driver.pet.setStatus('working');
    driver.pet.input(input);
    driver.wait(100);
    times.length = 0;
    driver.wait(60_000);
    expect(times).toEqual([]);
  }
});

it.each([
  [() => spriteRenderer('pet.json'), /pack must be defaultPack, or what loadSpritePack resolves to/],
  [() => spriteRenderer(defaultPack, { palette: 'red' }), /palette must be one of violet, mint/],
  [() => spriteRenderer(defaultPack).update({ accessory: 'fez' }), /accessory must be one of top-hat/],
  [
    () => spriteRenderer(defaultPack, { accessory: { atlas: 'a.png', cellSize: 32 } }),
    /cellSize must be one of 64, 96/,
  ],
])('names a bad argument (%#)', (call, message) => {
  expect(call).toThrow(message);
});
