import { checkObject, flag, oneOf, orNull, range, reader, record, text } from '../../../../check';

const VERSION = 1;
/** In characters. A record with 64 colours takes under half of this. */
const LONGEST = 20_000;

export type Store = Pick<Storage, 'getItem' | 'setItem'>;

/**
 * The user's choices by their path in the stored object, such as `size` or `look.colors`. Only what differs from the
 * app's own choice is kept, so `undefined` removes a field.
 */
export type Choices = Record<string, unknown>;

type Stored = Record<string, unknown>;

/** The pet or its renderer checks this value as it is applied. */
const applied = (schema: object) => reader(schema, (_, value) => value);

export const storedChoices = record(
  { version: oneOf([VERSION]) },
  {
    position: range(),
    // Any other size would leave a pet that cannot be pressed, or one that covers the page.
    size: range(16, 512),
    hidden: flag,
    away: flag,
    look: record(
      {},
      {
        character: text,
        face: text,
        expression: orNull(text),
        colors: applied({ type: 'object', additionalProperties: text.schema }),
        reducedMotion: oneOf([true, false, 'system']),
      },
    ),
    sprite: record({}, { palette: orNull(text), accessory: applied({}) }),
  },
);

const isObject = (value: unknown): value is Stored => Object(value) === value && !Array.isArray(value);

function read(store: Store, key: string): Stored {
  const saved = store.getItem(key);
  if (!saved) return { version: VERSION };
  const fault = (cause: string) => `statepet: the stored "${key}" ${cause}; it was left as it is`;
  if (saved.length > LONGEST) throw new RangeError(fault(`is over ${LONGEST} characters long`));
  let data: Stored;
  try {
    data = JSON.parse(saved.trim());
    checkObject('its value', data);
  } catch (cause) {
    throw new SyntaxError(fault('is not a JSON object'), { cause });
  }
  if (data.version === VERSION) return data;
  const version = Number(data.version);
  if (version > VERSION) throw new RangeError(fault(`has version ${version}, and this statepet reads ${VERSION}`));
  throw new TypeError(fault('has no version that this statepet reads'));
}

/** Gives a function that looks a choice up by its path. Each is checked alone, so a bad one costs only itself. */
export function load(store: Store, key: string): (path: string) => unknown {
  const data = read(store, key);
  return (path) => {
    const [name = '', field] = path.split('.');
    const value = field ? (data[name] as Stored | null)?.[field] : data[name];
    storedChoices(`the stored ${key}`, { version: VERSION, [name]: field ? { [field]: value } : value });
    return value;
  };
}

/** Writes some choices over what is stored now, since another tab may have made choices of its own. */
export function save(store: Store, key: string, changes: Choices): void {
  // This throws on text that cannot be read, which may be the app's own or a newer release's, and so must stay.
  const data = read(store, key);
  for (const [path, value] of Object.entries(changes)) {
    const [name = '', field] = path.split('.');
    const group = field && { ...(isObject(data[name]) && data[name]), [field]: value };
    data[name] = !group ? value : JSON.stringify(group) === '{}' ? undefined : group;
  }
  const next = JSON.stringify({ version: VERSION, position: data.position, ...data });
  if (next.length > LONGEST) throw new RangeError(`statepet: "${key}" would be over ${LONGEST} characters long`);
  store.setItem(key, next);
}
