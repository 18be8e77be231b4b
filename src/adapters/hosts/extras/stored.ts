import { checkObject } from '../../../check';

const VERSION = 1;
/** In characters. A record with 64 colours takes under half of this. */
const LONGEST = 20_000;

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** What is kept: only that which differs from the app's own choice. Fields are checked as they are applied. */
export interface Stored {
  position?: number;
  size?: number;
  away?: boolean;
  look?: { character?: string; face?: string; expression?: unknown; colors?: unknown; reducedMotion?: unknown };
}

function parse(key: string, text: string | null): Stored & { version?: unknown } {
  if (!text) return { version: VERSION };
  if (text.length > LONGEST) throw new RangeError(`statepet: the stored "${key}" is over ${LONGEST} characters long`);
  try {
    const data: unknown = JSON.parse(text.trim());
    checkObject('its value', data);
    return data;
  } catch (cause) {
    throw new SyntaxError(`statepet: the stored "${key}" is not a JSON object`, { cause });
  }
}

/** Looks at the text alone, since a newer version need not keep to this one's limits. */
function refuseNewer(key: string, text: string | null): void {
  const version = Number(/"version"\s*:\s*"?([\d.]+)/.exec(text ?? '')?.[1]);
  if (version > VERSION)
    throw new RangeError(
      `statepet: the stored "${key}" has version ${version}, and this statepet reads ${VERSION}; it was left as it is`,
    );
}

export function load(store: Store, key: string): Stored {
  const text = store.getItem(key);
  refuseNewer(key, text);
  const data = parse(key, text);
  if (data.version !== VERSION)
    throw new TypeError(`statepet: the stored "${key}" has no version that this statepet reads`);
  return data;
}

export function save(store: Store, key: string, data: Stored): void {
  // Another tab may have been updated since this one loaded.
  refuseNewer(key, store.getItem(key));
  store.setItem(key, JSON.stringify({ version: VERSION, ...data }));
}
