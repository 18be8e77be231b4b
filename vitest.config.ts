import { defineConfig } from 'vitest/config';
import { alias } from './scripts/entries.mjs';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Generous, because these only catch hangs: speed belongs in the benchmarks.
    testTimeout: 90_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // Loading and warming up the library anew for each file would add a third to the run.
    isolate: false,
  },
});
