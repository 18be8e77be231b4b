import type { importOver as importHere, Revised } from '../../../import/revise';

export type Answer = { revised: Revised } | { error: string };

let worker: Worker | undefined;

/** Imports in a worker, so that the pet plays on. The importer and its wasm are large, and load at the first call. */
export const importOver: typeof importHere = (...request) =>
  new Promise((resolve, reject) => {
    worker ??= new Worker(new URL('./importer-worker.ts', import.meta.url), { type: 'module' });
    const { port1, port2 } = new MessageChannel();
    const done = new AbortController();
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      done.abort();
      port1.close();
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.revised);
    };
    function fail() {
      worker?.terminate();
      worker = undefined;
      reject(new Error('The importer could not be loaded. Check the connection, and try again.'));
    }
    worker.addEventListener('error', fail, { signal: done.signal });
    worker.postMessage(request, [port2]);
  });
