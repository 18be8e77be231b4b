/** Gives a module to `use`, at once if it has already come. */
export interface OnDemand<Module> {
  (use: (module: Module) => void, signal: AbortSignal): void;
  /** Takes the module from an entry that has imported it anyway. */
  provide(module: Module): void;
}

/**
 * Keeps code that not every page needs out of the first download. If it fails to load, the pet does without. Each later
 * call tries again, but only the first failure is reported.
 */
export function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  let loaded: Module | undefined;
  let reported = false;
  function report(error: unknown) {
    if (!reported) console.error(error);
    reported = true;
  }
  function provide(module: Module) {
    loaded = module;
  }
  function withModule(use: (module: Module) => void, signal: AbortSignal) {
    if (loaded) return use(loaded);
    load().then((module) => {
      provide(module);
      if (!signal.aborted) use(module);
    }, report);
  }
  return Object.assign(withModule, { provide });
}
