import type { Character } from '../../../ports/character';
import type { Framework } from '../framework/framework';

export type Live = typeof import('./live-framework');
type Report = (error: unknown) => void;

let live: Live | undefined;
let isLoading = false;
const listeners = new Set<() => void>();
const reporters = new Set<{ readonly current: Report | undefined }>();
const reported = new WeakSet<object>();
let hasFailed = false;

export const liveNow = (): Live | undefined => live;

/** Hears when the rest has loaded. Returns a function that unsubscribes. */
export function onLive(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Each component that mounts tries again after a failure, but only the first failure is reported. */
function load(): void {
  if (live || isLoading) return;
  isLoading = true;
  import('./live-framework').then(
    (module) => {
      live = module;
      for (const listener of [...listeners]) listener();
    },
    (error) => {
      isLoading = false;
      const handlers = new Set([...reporters].flatMap(({ current }) => current ?? []));
      if (!hasFailed) for (const report of handlers.size ? handlers : [console.error]) report(error);
      hasFailed = true;
    },
  );
}

/**
 * Loads the rest, and then the character if that is a URL. It gives nothing until both have come, or the character has
 * failed or is overdue. From then on it keeps the character that it has until another arrives.
 */
export function useLoaded(framework: Framework, wanted: Character | string | undefined, onError: Report | undefined) {
  const { useEffect, useRef, useState, useStore } = framework;
  const module = useStore(onLive, liveNow, () => undefined);
  const reporter = useRef(onError);
  const last = useRef<{ character?: Character } | undefined>(undefined);
  const [, render] = useState(() => ({}));
  const url = typeof wanted === 'string' ? wanted : undefined;
  const character = url === undefined ? (wanted as Character | undefined) : module?.knownCharacter(url);
  reporter.current = onError;
  if (character || url === undefined) last.current = { character };

  useEffect(() => {
    reporters.add(reporter);
    load();
    return () => void reporters.delete(reporter);
  }, []);
  useEffect(() => {
    if (!module || url === undefined || character) return;
    // Another component may have loaded it between this one's render and now.
    if (module.knownCharacter(url)) return render({});
    return module.wantCharacter(url, (result) => {
      last.current ??= {};
      render({});
      if (!(result instanceof Error)) return;
      if (reporter.current) reporter.current(result);
      // A list of avatars shares one failure.
      else if (!reported.has(result)) console.error(result);
      reported.add(result);
    });
  }, [module, url]);
  return module && last.current && { live: module, character: last.current.character };
}
