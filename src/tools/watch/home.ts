import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder that the hooks and the watcher share. */
export const homeFolder = (): string => resolve(process.env.STATEPET_HOME || envPaths('statepet', { suffix: '' }).data);

/** All that is kept there is for its owner alone. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;
export const PRIVATE_FILE = { mode: 0o600 } as const;

export function explainWriteError(path: string, cause: unknown): Error {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new Error(`statepet: cannot write ${path} (${code ?? message}). Set STATEPET_HOME to a folder of your own.`, {
    cause,
  });
}
