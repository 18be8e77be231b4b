import { describe, expect, it } from 'vitest';
import { dropDuration, startFlight, stepFlight } from '../../src/engine/flight';
import { throwVelocity, withSample } from '../../src/engine/release';
import { shakeBy, UNSHAKEN } from '../../src/engine/shake';

// These cases give the top left corner of a 48 px box; the engine tracks the point between the feet.
const feet = (left, top) => ({ x: left + 24, y: top + 48 });
const corner = ({ position }) => [position.x - 24, position.y - 48].map((value) => +value.toFixed(2));
const stage = (changes) => ({
  bounds: { x: 0, y: 0, width: 1000, height: 400 },
  platform: { x: 0, y: 400, width: 1000 },
  size: 48,
  fixed: false,
  ...changes,
});
const step = (on, from, [x, y], ms) => stepFlight(on, startFlight(on, from, { x, y }), ms);

describe('a step of flight', () => {
  const narrow = stage({ bounds: { x: 0, y: 0, width: 128, height: 400 } });

  it('follows gravity', () => {
    const [flight, crossing] = step(stage(), feet(10, 100), [500, -100], 20);
    expect([corner(flight), flight.velocity.y, crossing]).toEqual([[20, 98.36], -64, undefined]);
  });

  it('stops at the moment it meets a wall', () => {
    const [flight, crossing] = step(narrow, feet(70, 100), [1000, 0], 20);
    expect([corner(flight), flight.velocity.y, crossing]).toEqual([[80, 100.09], 18, 'impact']);
  });

  it.each([
    [80, [1500, 900], { x: -300, y: 900 }],
    [0, [-1000, -750], { x: 200, y: -750 }],
  ])('rebounds from the wall at %i', (left, velocity, rebound) => {
    expect(step(narrow, feet(left, 100), velocity, 8)[0].velocity).toEqual(rebound);
  });

  it('bounces off the ceiling', () => {
    const [flight] = step(stage(), feet(10, 1), [0, -200], 10);
    expect(corner(flight)).toEqual([10, 0]);
    expect(flight.velocity.y).toBeCloseTo(36.4);
  });

  it('settles after 4 s', () => {
    const flight = { ...startFlight(stage(), feet(10, 100), { x: 0, y: 0 }), elapsed: 3990 };
    expect([9, 10].map((ms) => stepFlight(stage(), flight, ms)[1])).toEqual([undefined, 'landed']);
  });

  it('lands where its path crosses the platform', () => {
    const [flight, crossing] = step(stage({ platform: { x: 0, y: 148, width: 100 } }), feet(10, 80), [1000, 1982], 20);
    expect([corner(flight), crossing]).toEqual([[20, 100], 'landed']);
  });

  it('spins 0.65° a pixel on the way up', () => {
    expect(step(stage(), feet(10, 200), [1000, -900], 10)[0].rotation).toBeCloseTo(6.5);
  });
});

describe('a drop', () => {
  it.each([
    [50, 152, 'landed', 152],
    [50, 152.5, 'missed', 352],
    [0, 100, 'missed', 352],
  ])('from %d, %d has %s at %d', (left, top, outcome, end) => {
    const shelf = stage({ platform: { x: 40, y: 200, width: 160 } });
    const [flight, crossing] = stepFlight(shelf, startFlight(shelf, feet(left, top), 'drop'), 700);
    expect([crossing, corner(flight)]).toEqual([outcome, [left, end]]);
  });

  it('takes 20 ms for each root pixel, from 180 to 700', () => {
    expect([0, 100, 400, 1225].map(dropDuration)).toEqual([180, 200, 400, 700]);
  });
});

describe('a release', () => {
  const release = (time, ...samples) =>
    throwVelocity(samples.map(([x, y, at]) => ({ x, y, time: at })).reduce(withSample, []), time);

  it('takes its velocity from the last 100 ms', () => {
    expect(release(100, [900, 900, -50], [0, 0, 0], [60, 10, 40], [120, 20, 80])).toEqual({ x: 1500, y: 250 });
  });

  it('is capped at 2400 px/s in the same direction', () => {
    expect(release(40, [0, 0, 0], [240, 320, 40])).toEqual({ x: 1440, y: 1920 });
  });

  it('is a drop when slow, late or from one sample', () => {
    expect([
      release(100, [0, 0, 0], [40, 0, 100]),
      release(121, [0, 0, 0], [240, 320, 40]),
      release(0, [5, 5, 0]),
    ]).toEqual([null, null, null]);
  });
});

it('counts reversals, and starts again after a slow one', () => {
  let shake = UNSHAKEN;
  const moves = {
    0: 'left',
    50: 'left',
    100: 'right',
    200: 'left',
    300: 'right',
    400: 'left',
    1000: 'right',
    1100: 'left',
    1200: 'right',
  };
  const fired = Object.entries(moves).filter(([time, side]) => {
    const [next, dizzy] = shakeBy(shake, side, +time, 3, 500);
    shake = next;
    return dizzy;
  });
  expect(fired.map(([time]) => +time)).toEqual([300, 1200]);
});
