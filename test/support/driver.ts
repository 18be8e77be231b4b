import { createPet } from 'statepet';
import { createTestClock } from 'statepet/testing';
import { onTestFinished } from 'vitest';

/** A 48 px pet on a 400 px shelf in an 800 × 600 room, with floor on both sides to fall to. Its home is x = 544. */
export const SHELF = {
  type: 'stage',
  bounds: { x: 0, y: 0, width: 800, height: 600 },
  platform: { x: 200, y: 400, width: 400 },
  size: 48,
};

/** A pet on a test clock, a record of all that it reported, and a hand to touch it with. */
export function drive(options = {}) {
  const clock = options.clock ?? createTestClock();
  const errors = [];
  const pet = createPet({ seed: 1, clock, onError: (error) => errors.push(error), ...options });
  onTestFinished(pet.dispose);

  const trace = [];
  const events = [];
  pet.subscribe((state) => trace.push({ time: pet.getFrame().time, ...state }));
  pet.onEvent((event) => events.push(event.type));

  let hand = { x: 0, y: 0 };
  const pointer = (type, to, id = 1) => {
    hand = to;
    pet.input({ type, id, ...to });
  };
  const driver = {
    pet,
    clock,
    errors,
    trace,
    events,
    get state() {
      return pet.getState();
    },
    get pose() {
      return pet.getState().pose;
    },
    get position() {
      return pet.getFrame().position;
    },
    /** The poses so far, without repeats. */
    get poses() {
      return trace.map(({ pose }) => pose).filter((pose, i, all) => pose !== all[i - 1]);
    },
    timeOf: (pose) => trace.find((entry) => entry.pose === pose)?.time,
    wait: (ms) => clock.advance(ms),
    /** Waits in single milliseconds until the pose shows, and says how long that took. */
    until(pose, limit = 30_000) {
      for (let ms = 0; ms <= limit; ms++, clock.advance(1)) if (pet.getState().pose === pose) return ms;
      throw new Error(`${pose} never showed; saw ${driver.poses}`);
    },
    press: (dx = 0, id = 1) => pointer('pointerdown', { x: driver.position.x + dx, y: driver.position.y - 20 }, id),
    move: (dx, dy, id = 1) => pointer('pointermove', { x: hand.x + dx, y: hand.y + dy }, id),
    release: (id = 1) => pointer('pointerup', hand, id),
    tap(dx = 0) {
      driver.press(dx);
      driver.release();
    },
    /** Carries the pet, pauses, and lets go. */
    drop(dx, dy) {
      driver.press();
      driver.move(dx, dy);
      clock.advance(200);
      driver.release();
    },
    /** Lifts the pet and throws it at a velocity in px/s. */
    fling(vx, vy, lift = 100) {
      driver.press();
      driver.move(0, -lift);
      clock.advance(200);
      for (let i = 0; i < 3; i++) {
        clock.advance(10);
        driver.move(vx / 100, vy / 100);
      }
      driver.release();
    },
    key: (key, shift = false) => pet.input({ type: 'key', key, shift }),
  };
  return driver;
}

/** A clock whose time can jump past its timers, as a sleeping laptop's does. */
export function jumpingClock() {
  const timers = new Map();
  let time = 0;
  let count = 0;
  return {
    timers,
    now: () => time,
    setTimeout(callback, ms) {
      timers.set(++count, { callback, due: time + ms });
      return count;
    },
    clearTimeout: (id) => timers.delete(id),
    advance(ms) {
      time += ms;
      for (const [id, { callback, due }] of [...timers]) if (due <= time && timers.delete(id)) callback();
    },
  };
}
