/** As JSON text, so that each use is a fresh value and `__proto__` is a key of its own. */
const JUNK = [
  ...[
    'null',
    'true',
    '0',
    '-1',
    '0.5',
    '2',
    '1e-320',
    '1e9',
    '1e308',
    '-1e999',
    '""',
    '" "',
    '"7"',
    '[]',
    '[[]]',
    '{}',
  ],
  ...['"__proto__"', '"constructor"', '"../x"', '"\\u001b[2J\\u0000"', '"\\ud800"', '"<img src=x>"', '[null]'],
  '{"length":1e9}',
  '{"toString":1,"valueOf":1}',
  '{"__proto__":{"polluted":true}}',
  '{"constructor":{"prototype":{"polluted":true}}}',
];
const KEYS = ['__proto__', 'constructor', 'prototype', 'toString', 'length', '', '0'];

/** Every `[holder, key]` in a JSON value. */
const fieldsIn = (value) =>
  Object(value) === value ? Object.keys(value).flatMap((key) => [[value, key], ...fieldsIn(value[key])]) : [];

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

/** A copy of the data with one to three fields replaced, scaled, removed, repeated or renamed. */
export function mutateJson({ between, pick }, data) {
  const copy = JSON.parse(JSON.stringify(data));
  for (let left = pick([1, 1, 2, 3]); left > 0; left--) {
    const fields = fieldsIn(copy);
    if (!fields.length) break;
    const [holder, key] = pick(fields);
    const value = holder[key];
    const isList = Array.isArray(holder);
    const junk = () => put(holder, key, JSON.parse(pick(JUNK)));
    const borrow = ([other, name] = pick(fields)) => put(holder, key, structuredClone(other[name]));
    const remove = () => (isList ? holder.splice(+key, 1) : delete holder[key]);
    const repeat = () =>
      isList ? holder.push(structuredClone(value)) : put(holder, pick(KEYS), structuredClone(value));
    const nudge = () => {
      if (typeof value === 'number') put(holder, key, value * pick([0, -1, 1e-6, 0.5, 3, 1000]));
      else if (typeof value === 'string') put(holder, key, value.slice(between(0, 2), between(0, value.length)));
      else junk();
    };
    pick([junk, junk, borrow, remove, repeat, nudge, nudge])();
  }
  return copy;
}

/** A copy of a file that is cut short, has bytes changed, or has a stretch removed or repeated. */
export function mutateBytes({ between, pick }, file) {
  const bytes = Buffer.from(file);
  const at = between(0, bytes.length - 1);
  const end = at + between(1, 60);
  return pick([
    () => bytes.subarray(0, at),
    () => bytes.fill(between(0, 255), at, at + 1),
    () => bytes.fill(pick([...'0123456789-e.,;{}"']), at, at + 1),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]),
    () => Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]),
  ])();
}

/** A JSON file's bytes, damaged in its data or, less often, as bytes. */
export const mutateFile = (chance, data) =>
  chance.odds(0.15) ? mutateBytes(chance, JSON.stringify(data)) : Buffer.from(JSON.stringify(mutateJson(chance, data)));
