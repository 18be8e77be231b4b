import { readFileSync } from 'node:fs';

/**
 * An esbuild plugin for bundles that run in an app. Zod keeps its settings on `globalThis`, where our copy and the app's
 * own would change each other's. This gives ours a place to itself.
 */
export const privateZod = {
  name: 'private-zod',
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]core[\\/](core|registries)\.js$/ }, ({ path }) => ({
      contents: `const ownScope = {};\n${readFileSync(path, 'utf8').replaceAll('globalThis', 'ownScope')}`,
      loader: 'js',
    }));
  },
};
