import { useRef, useState } from 'preact/hooks';
import type { Studio } from '../../model/studio';
import { download } from '../../ui/download';

interface Work {
  readonly signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** One long export at a time, with its progress and a way to stop it. */
export function useWork({ notices }: Studio) {
  const [progress, setProgress] = useState<number | null>(null);
  const running = useRef<AbortController | null>(null);
  const stop = () => running.current?.abort();

  const run = (name: string, make: (work: Work) => Promise<Uint8Array>) =>
    notices.attempt(async () => {
      running.current = new AbortController();
      const { signal } = running.current;
      setProgress(0);
      try {
        const bytes = await make({ signal, onProgress: (done, total) => setProgress(done / total) });
        download(name, bytes);
        notices.say(`Downloaded ${name} (${Math.ceil(bytes.length / 1000)} kB).`);
      } catch (error) {
        if (!signal.aborted) throw error;
        notices.say(`The export of ${name} was stopped.`);
      } finally {
        setProgress(null);
      }
    });
  return { progress, run, stop };
}
