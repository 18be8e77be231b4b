import { random } from '../../src/engine/random';

/** Seeded choices. Lighter than fast-check's, which matters over a million of them. */
export function chanceOf(seed) {
  let count = 0;
  const next = () => random(seed, 'faults', count++);
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  return { between, odds: (share) => next() < share, pick: (items) => items[between(0, items.length - 1)] };
}

/** The path to the first number in a value that is NaN or infinite. */
export function findNonFinite(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : path;
  if (!value || typeof value !== 'object') return;
  for (const key in value) {
    const found = findNonFinite(value[key], key);
    if (found) return `${path}.${found}`;
  }
}
