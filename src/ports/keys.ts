// Registered symbols, so that all copies of the package in a page share them.

/** Where a pet keeps its runtime, for the tools that record and inspect it. */
export const RUNTIME = Symbol.for('statepet.runtime');
/** Where a pet that is still loading keeps the port that stands in for its runtime's. */
export const EARLY_PORT = Symbol.for('statepet.earlyPort');
