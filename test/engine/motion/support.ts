import { migrateProcState } from 'statepet/motion';
import { drive } from '../../support/driver';

export const CATEGORIES = Object.keys(migrateProcState({}).params.idle.boneToggles);
export const MODES = ['idle', 'autodance'];

export const allSwitches = (on) => Object.fromEntries(CATEGORIES.map((category) => [category, on]));

/** A pet that stays awake, with these settings blended in. */
export function moving(patch = {}, options = {}) {
  const driver = drive({ sleepAfterMs: Infinity, ...options });
  driver.pet.configureMotion(patch);
  driver.wait(4000);
  return driver;
}

/** All joints as numbers, each about as far as it moves the drawing, in art units. The trunk is a long lever, and an arm a short one. */
export const jointsOf = (pet) =>
  Object.entries(pet.getFrame().joints).flatMap(([id, { x, y, rotation, scaleX, scaleY }]) => [
    x,
    y,
    rotation / (id === 'root' || id === 'body' ? 1 : 4),
    70 * (scaleX - 1),
    (/^(arm|hand)/.test(id) ? 8 : 70) * (scaleY - 1),
  ]);

export const distance = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

export const film = ({ pet, wait }, ms, step = 50, read = jointsOf) =>
  Array.from({ length: ms / step }, () => {
    const shot = read(pet);
    wait(step);
    return shot;
  });

/** The most that two films differ by. */
export const gap = (a, b) => distance(a.flat(), b.flat());

/** The most that a film moves from one shot to the next. */
export const stride = (shots) => gap(shots.slice(1), shots);
