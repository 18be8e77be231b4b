import type { Options } from 'tsup';
import { entries } from '../entries.mjs';
import { pure } from './pure.mjs';

/** A file for a script tag carries all that it needs. */
const scriptTag: Options = {
  format: 'iife',
  outExtension: () => ({ js: '.js' }),
  target: 'es2022',
  platform: 'browser',
  minify: true,
  noExternal: [/./],
  esbuildPlugins: [pure],
  banner: { js: '/*! statepet, MIT licence. Includes XState: see THIRD-PARTY-NOTICES.md in the package. */' },
};

export const scriptTagBuilds: Options[] = [
  { ...scriptTag, entry: { 'state-pet': entries.element } },
  { ...scriptTag, entry: { 'state-pet-agents': entries.agents }, globalName: 'statepetAgents' },
];
