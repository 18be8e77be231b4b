import { quote } from '../check';
import { A_COLOR, isMisspelt } from '../engine/characters/colors';

/** Deeper than any colour of any format lies. */
const DEEPEST = 10;
/** The studio reads its character again after each edit, and one warning is enough. */
let lastWarning = '';

/** Calls `visit` for each misspelt colour in stored data, and gives the data with what it returns in their places. */
function mapMisspelt(at: string, data: unknown, visit: (fault: string) => string, depth = 0): unknown {
  if (/\.(color|(palette|colors)\.[^.]+)$/.test(at) && isMisspelt(data))
    return visit(`${at} must be ${A_COLOR}; got ${quote(data as string, 40)}`);
  if (typeof data !== 'object' || !data || depth > DEEPEST) return data;
  // A skin has long lists of numbers.
  if (Array.isArray(data) && typeof data[0] !== 'object') return data;
  if (Array.isArray(data)) return data.map((item, i) => mapMisspelt(`${at}[${i}]`, item, visit, depth + 1));
  const entries = Object.entries(data).map(([key, value]) => [
    key,
    mapMisspelt(`${at}.${key}`, value, visit, depth + 1),
  ]);
  return Object.fromEntries(entries);
}

/** A sentence for each misspelt colour in stored data, with the path to its field. */
export function misspeltIn(at: string, data: unknown): string[] {
  const faults: string[] = [];
  mapMisspelt(at, data, (fault) => String(faults.push(fault)));
  return faults;
}

export function warnOfMisspelt(at: string, data: unknown): void {
  const warning = misspeltIn(at, data)
    .slice(0, 5)
    .map((fault) => `statepet: ${fault}`)
    .join('\n');
  if (warning && warning !== lastWarning) console.warn(warning);
  lastWarning = warning || lastWarning;
}

/** Stored data that a pet will take: each misspelt colour is black, as it was drawn, and a warning says so. */
export function respelt<T>(at: string, data: T): T {
  warnOfMisspelt(at, data);
  return mapMisspelt(at, data, () => 'black') as T;
}
