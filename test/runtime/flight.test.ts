import { describe, expect, it } from 'vitest';
import { drive, SHELF } from '../support/driver';

function onShelf(options) {
  const d = drive(options);
  d.pet.input(SHELF);
  return d;
}

describe('throws', () => {
  it('freezes against the wall for 48 ms, turned, then lands with a splat', () => {
    const d = drive();
    d.fling(1500, -600);
    d.until('impact');
    expect(d.pet.getFrame()).toMatchObject({ position: { x: 776 }, rotation: -90 });
    expect(d.until('airborne')).toBe(48);
    d.until('splat');
    expect(d.until('idle')).toBe(520);
    expect(d.position.x).toBeLessThan(776);
    expect([d.position.y, d.events]).toEqual([600, ['grabbed', 'thrown', 'impact', 'landed']]);
  });

  it('throws from the keyboard at 1400 sideways and 420 up', () => {
    const d = drive();
    const { x } = d.position;
    d.key('ArrowLeft', true);
    d.until('splat');
    expect(x - d.position.x).toBeCloseTo((1400 * 2 * 420) / 1800, 0);
  });

  it('gives lift to a flick along the platform', () => {
    const d = drive();
    d.fling(-1000, 0, 0);
    expect(d.until('splat')).toBeGreaterThan(400);
  });

  it('comes down from the ceiling', () => {
    const d = drive();
    d.fling(0, -2400, 550);
    expect(d.until('splat')).toBeLessThan(1000);
  });

  it('cannot tunnel through the platform', () => {
    const d = onShelf();
    d.fling(0, 2400, 200);
    d.until('idle');
    expect([d.position, d.events.at(-1)]).toEqual([{ x: 544, y: 400 }, 'landed']);
  });

  it('uses new geometry from the next step', () => {
    const d = onShelf();
    d.fling(0, -700);
    d.wait(300);
    d.pet.input({ type: 'stage', platform: { x: 200, y: 100, width: 400 } });
    d.until('idle');
    expect([d.position, d.events.at(-1)]).toEqual([{ x: 544, y: 100 }, 'landed']);
  });
});

describe('a miss', () => {
  it('vanishes on the floor, appears above home, and drops back', () => {
    const d = onShelf();
    d.drop(-450, -100);
    d.until('despawning');
    expect(d.position).toEqual({ x: 94, y: 600 });
    d.key('Enter');
    d.tap();
    expect(d.until('spawning')).toBe(800);
    expect(d.position).toEqual({ x: 544, y: 48 });
    expect(d.until('airborne')).toBe(800);
    d.until('idle');
    expect([d.position, d.events]).toEqual([
      { x: 544, y: 400 },
      ['grabbed', 'dropped', 'missed', 'respawned', 'landed'],
    ]);
  });

  it('plays one effect backwards, then forwards', () => {
    const d = onShelf();
    d.drop(-450, -100);
    d.until('despawning');
    d.wait(200);
    const { fx } = d.pet.getFrame();
    d.wait(600 + 600);
    expect(fx).not.toEqual([]);
    expect(d.pet.getFrame().fx).toEqual(fx);
  });

  it('does not die for ever when the platform is out of bounds', () => {
    const d = onShelf();
    d.pet.input({ type: 'stage', platform: { x: 2000, y: 400, width: 100 } });
    d.key('ArrowLeft', true);
    d.until('idle');
    expect(d.events.filter((type) => type === 'missed')).toHaveLength(1);
  });
});

describe('its place on the platform', () => {
  const platform = (width) => ({ type: 'stage', platform: { x: 20, y: 400, width: width + 48 } });
  const leftOf = (d) => d.position.x - 24;

  it('is 32 px from the right end, or a saved share of the way', () => {
    const d = drive();
    d.pet.input(platform(200));
    const lefts = [null, 0.3, 1.1].map((at) => {
      d.pet.input({ type: 'place', at });
      return leftOf(d);
    });
    expect(lefts).toEqual([188, 80, 220]);
  });

  it('keeps its inset from the nearer end through a resize', () => {
    const d = drive();
    d.pet.input(platform(200));
    d.pet.input({ type: 'place', at: 0.75 });
    const lefts = [200, 100, 10, 200].map((width) => {
      d.pet.input(platform(width));
      return leftOf(d);
    });
    expect(lefts).toEqual([170, 70, 20, 170]);
  });
});

describe('reduced motion', () => {
  it('hops at once, and a keyboard throw is a plain move', () => {
    const d = onShelf({ reducedMotion: true });
    d.key('ArrowLeft');
    expect(d.position.x).toBe(520);
    d.until('idle');
    d.key('ArrowLeft', true);
    expect([d.position.x, d.events]).toEqual([496, ['hopped', 'hopped']]);
  });

  it('lands and respawns with no travel', () => {
    const d = onShelf({ reducedMotion: true });
    d.fling(-1000, -1000);
    expect([d.pose, d.position]).toEqual(['splat', { x: 514, y: 400 }]);
    d.drop(-450, -100);
    expect([d.pose, d.until('spawning'), d.until('splat'), d.position]).toEqual([
      'despawning',
      400,
      400,
      { x: 544, y: 400 },
    ]);
  });

  it('puts a thrown pet on the platform at once when it is turned on', () => {
    const d = onShelf();
    d.key('ArrowLeft', true);
    d.wait(300);
    d.pet.input({ type: 'reducedMotion', reduced: true });
    expect([d.pose, d.position]).toEqual(['splat', { x: 200, y: 400 }]);
  });

  it.each([
    ['system', true, true],
    ['system', false, false],
    [false, true, false],
    [true, false, true],
  ])('with the option %s and the system %s is %s', (reducedMotion, reduced, expected) => {
    const d = drive({ reducedMotion });
    d.pet.input({ type: 'reducedMotion', reduced });
    expect(d.pet.getFrame().reducedMotion).toBe(expected);
  });
});
