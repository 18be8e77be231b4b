/** Remembers a result for as long as the read-only object it came from lives. */
export function memo<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as V;
  };
}

/** Remembers the results for the `most` names that were asked for last. */
export function cached<V>(most: number): (name: string, compute: () => V) => V {
  const results = new Map<string, V>();
  return (name, compute) => {
    const result = results.get(name) ?? compute();
    results.delete(name);
    results.set(name, result);
    if (results.size > most) results.delete(results.keys().next().value as string);
    return result;
  };
}
