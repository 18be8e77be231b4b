import { createMachine, type setup } from 'xstate';

/**
 * XState's `setup`, with its types but only the two methods that the charts use.
 * The real one holds on to every built-in action, which costs each page half a kilobyte.
 */
export const leanSetup = ((implementations: never) => ({
  createStateConfig: (config: unknown) => config,
  createMachine: (config: never) => createMachine(config, implementations),
})) as unknown as typeof setup;
