export const DEFAULT_SLEEP_AFTER_MS = 20_000;
/** The pet is drowsy for this last share of the time until it sleeps. */
export const DROWSY_SHARE = 0.25;
/** From the start of a hop until the feet are down again. */
export const HOP_AIRTIME_MS = 300;
export const PEEK_PAUSE_MS = 8000;
