/**
 * Keeps code that not every page needs out of the first download. The returned function gives the module to `use`,
 * at once if it has already come. If it fails to load, the pet does without, and the next call tries again.
 */
export function onDemand<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return (use: (module: Module) => void, signal: AbortSignal): void => {
    if (loaded) use(loaded);
    else
      load().then((module) => {
        loaded = module;
        if (!signal.aborted) use(module);
      }, console.error);
  };
}
