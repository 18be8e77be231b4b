import { POSES } from 'statepet';
import { expect, it } from 'vitest';
import { soak } from './soak';

it('is never stuck, off stage, at NaN or hiding work in 8,000 random steps', { tags: 'slow' }, async () => {
  const poses = new Set();
  for (let seed = 1; seed <= 16; seed++) await soak(seed, 500, poses);
  expect(poses.size).toBeGreaterThan(0.85 * POSES.length);
});
