import type { Options } from 'tsup';

export const studioBuilds: Options[] = [];
