/** Words such as `loop` and `still=2`, as an object. */
export const flagsOf = (words) => Object.fromEntries(words.map((word) => [...word.split('='), true].slice(0, 2)));

export const pairOf = (text) => text.split(',').map(Number);

/** Reads a geometry master: each unindented line opens a block, and indented lines belong to it. */
export function readMaster(text) {
  const blocks = [];
  for (const line of text.split(/\r?\n/)) {
    const words = line.trim().split(/\s+/);
    if (!words[0] || words[0].startsWith('#')) continue;
    if (/^\s/.test(line)) blocks.at(-1).lines.push(words);
    else blocks.push({ kind: words[0], words: words.slice(1), lines: [] });
  }
  const all = (kind) => blocks.filter((block) => block.kind === kind);
  const named = (kind, read) =>
    new Map(all(kind).map(({ words: [name, ...words], lines }) => [name, read(words, lines, name)]));

  const shared = flagsOf(all('colors').flatMap(({ words }) => words));
  const palettes = named('palette', (words) => ({ ...shared, ...flagsOf(words) }));
  const parts = named('part', ([at, ...words], lines, name) => {
    const [left, top] = pairOf(at);
    const pixels = lines.flatMap(([row], y) => [...row].map((ink, x) => ({ x: left + x, y: top + y, ink })));
    const stray = pixels.find(({ ink }) => ink !== '.' && [...palettes.values()].some((colors) => !colors[ink]));
    if (stray) throw new Error(`The part ${name} uses the colour "${stray.ink}", which a palette lacks.`);
    return { ...flagsOf(words), top, pixels: pixels.filter(({ ink }) => ink !== '.') };
  });
  return {
    palettes,
    partOf(name) {
      if (!parts.has(name)) throw new Error(`There is no part named ${name}.`);
      return parts.get(name);
    },
    animations: named('animation', (words, lines) => ({ flags: flagsOf(words), lines })),
    accessories: named('accessory', (words, lines) => ({ flags: flagsOf(words), lines })),
  };
}
