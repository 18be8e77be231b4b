import { checkObject } from '../../../../check';

const VERSION = 1;
/** In characters. A record with 64 colours takes under half of this. */
const LONGEST = 20_000;

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/**
 * The user's choices by their path in the stored object, such as `size` or `look.colors`. Only what differs from the
 * app's own choice is kept, so `undefined` removes a field. Values are checked as they are applied.
 */
export type Choices = Record<string, unknown>;

type Stored = Record<string, unknown>;

const isObject = (value: unknown): value is Stored => Object(value) === value && !Array.isArray(value);

function parse(key: string, text: string | null): Stored {
  if (!text) return { version: VERSION };
  if (text.length > LONGEST) throw new RangeError(`statepet: the stored "${key}" is over ${LONGEST} characters long`);
  try {
    const data: unknown = JSON.parse(text.trim());
    checkObject('its value', data);
    return data as Stored;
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

function read(key: string, text: string | null): Stored {
  const data = parse(key, text);
  if (data.version !== VERSION)
    throw new TypeError(`statepet: the stored "${key}" has no version that this statepet reads`);
  return data;
}

/** Gives a function that looks a choice up by its path. */
export function load(store: Store, key: string): (path: string) => unknown {
  const text = store.getItem(key);
  refuseNewer(key, text);
  const data = read(key, text);
  return (path) => path.split('.').reduce<unknown>((group, name) => (isObject(group) ? group[name] : undefined), data);
}

/** Writes some choices over what is stored now, since another tab may have made choices of its own. */
export function save(store: Store, key: string, changes: Choices): void {
  const text = store.getItem(key);
  refuseNewer(key, text);
  let data: Stored = { version: VERSION };
  try {
    data = read(key, text);
  } catch {
    // What cannot be read is replaced.
  }
  for (const [path, value] of Object.entries(changes)) {
    const [name = '', field] = path.split('.');
    const group = field && { ...(isObject(data[name]) && data[name]), [field]: value };
    data[name] = !group ? value : JSON.stringify(group) === '{}' ? undefined : group;
  }
  const next = JSON.stringify({ version: VERSION, position: data.position, ...data });
  if (next.length > LONGEST) throw new RangeError(`statepet: "${key}" would be over ${LONGEST} characters long`);
  store.setItem(key, next);
}
