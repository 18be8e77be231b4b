import type { Options } from 'tsup';
import { entries } from '../entries.mjs';

export const scriptTagBuilds: Options[] = [
  {
    // For a script tag: it carries all that it needs.
    entry: { 'state-pet': entries.element },
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
    target: 'es2022',
    platform: 'browser',
    minify: true,
    noExternal: [/./],
    banner: { js: '/*! statepet, MIT licence. Includes XState: see THIRD-PARTY-NOTICES.md in the package. */' },
  },
];
