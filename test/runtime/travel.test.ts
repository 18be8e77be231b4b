import { createTestClock } from 'statepet/testing';
import { expect, it, vi } from 'vitest';
import { alongRoute, endOfRoute } from '../../src/engine/route';
import { runtimeOf } from '../../src/runtime/commands/facade';
import { drive, SHELF } from '../support/driver';

function ahead(d) {
  const { route } = runtimeOf(d.pet).world.model.take;
  const isUnderWay = route && d.clock.now() < endOfRoute(route);
  return isUnderWay ? { key: route, until: endOfRoute(route), at: (time) => alongRoute(route, time) } : null;
}

it.each([
  ['a throw', (d) => d.fling(-300, -900)],
  ['a drop', (d) => d.drop(0, -200)],
  ['a hop', (d) => d.key('ArrowLeft')],
  ['a walk', (d) => d.pet.input({ type: 'walk', to: 0 })],
])('knows %s ahead, and plans again when the stage changes', (_, begin) => {
  const d = drive();
  d.pet.input(SHELF);
  begin(d);
  const first = ahead(d);
  d.wait(80);
  expect(ahead(d).key).toBe(first.key);
  d.pet.input({ type: 'stage', platform: { x: 180, y: 420, width: 400 } });
  const { key, until, at } = ahead(d);
  expect(key).not.toBe(first.key);
  for (; d.clock.now() < until; d.wait(8)) expect(d.pet.getFrame()).toMatchObject(at(d.clock.now()));
  expect(ahead(d)).toBeNull();
  expect(at(until + 1000).position).toEqual(d.position);
});

it('sets one timer for a flight that meets no wall', () => {
  const clock = createTestClock();
  const d = drive({ clock });
  d.fling(-300, -900);
  const setTimeout = vi.spyOn(clock, 'setTimeout');
  d.wait(ahead(d).until - clock.now() - 1);
  expect([d.pose, setTimeout.mock.calls.length]).toEqual(['airborne', 0]);
  d.wait(1);
  expect(d.pose).toBe('splat');
});
