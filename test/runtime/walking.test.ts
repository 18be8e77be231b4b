import { describe, expect, it } from 'vitest';
import { drive, SHELF } from '../support/driver';

/** On the shelf, the pet's centre ranges from 224 to 576. */
function shelved(options) {
  const d = drive(options);
  d.pet.input(SHELF);
  return Object.assign(d, { walk: (to, stroll) => d.pet.input({ type: 'walk', to, stroll }) });
}

describe('a walk', () => {
  it('crosses the platform within 0.8 s, facing its way, with the status still showing', () => {
    const d = shelved();
    d.pet.setStatus('working');
    d.walk(0);
    d.wait(400);
    expect(d.state).toMatchObject({ pose: 'working', body: 'grounded', facing: 'left' });
    expect(d.pet.getFrame()).toMatchObject({ walking: true, position: { x: 384, y: 400 } });
    d.walk(0);
    d.wait(400);
    expect(d.position.x).toBe(224);
    expect(d.pet.getFrame()).not.toHaveProperty('walking');
    d.walk(null);
    d.wait(800);
    expect([d.position.x, d.state.facing]).toEqual([544, 'right']);
  });

  it('turns back from where it is', () => {
    const d = shelved();
    d.walk(0);
    d.wait(400);
    d.walk(1);
    expect([d.position.x, d.state.facing]).toEqual([384, 'right']);
    d.wait(800);
    expect(d.position.x).toBe(576);
  });

  it('keeps facing its way past the pointer and through a tap', () => {
    const d = shelved();
    d.walk(0);
    d.pet.input({ type: 'gaze', x: 790, y: 300 });
    d.tap(15);
    expect(d.state.facing).toBe('left');
  });

  it('neither wakes the pet nor keeps it from sleeping', () => {
    const d = shelved();
    d.wait(10_000);
    d.walk(0);
    expect(d.until('sleeping')).toBe(10_000);
    d.walk(1);
    d.wait(800);
    expect([d.pose, d.position.x]).toEqual(['sleeping', 576]);
  });

  it.each([
    ['a hop', (d) => d.key('ArrowRight'), 408],
    ['a grab', (d) => d.drop(0, -50), 384],
    ['place', (d) => d.pet.input({ type: 'place', at: 1 }), 576],
    ['reduced motion', (d) => d.pet.configure({ reducedMotion: true }), 224],
  ])('is ended by %s', (_, end, x) => {
    const d = shelved();
    d.walk(0);
    d.wait(400);
    end(d);
    expect(d.pet.getFrame()).not.toHaveProperty('walking');
    d.wait(2000);
    expect(d.position.x).toBe(x);
  });

  it('is over at once under reduced motion, and is ignored in flight', () => {
    const d = shelved({ reducedMotion: true });
    d.walk(0);
    expect(d.position.x).toBe(224);
    d.pet.configure({ reducedMotion: false });
    d.drop(0, -100);
    d.walk(1);
    d.wait(2000);
    expect(d.position.x).toBe(224);
  });

  it('is slow as a stroll, which stops when work begins', () => {
    const d = shelved();
    d.walk(0, true);
    d.wait(2000);
    d.pet.setStatus('thinking');
    d.wait(2000);
    expect(d.position.x).toBeCloseTo(544 - 2 * 36, 1);
  });
});

it('ducks only while it is grounded', () => {
  const d = shelved();
  d.pet.input({ type: 'duck', ducked: true });
  d.wait(1000);
  expect(d.pet.getFrame().sink).toBeGreaterThan(0);
  expect(d.state.body).toBe('grounded');
  d.press();
  d.move(0, -100);
  d.wait(1000);
  expect(d.pet.getFrame().sink).toBe(0);
});
