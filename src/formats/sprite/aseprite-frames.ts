// An export is a flat list of pictures. Only their names say which sprite, layer and frame each is from. Aseprite's
// own names are `{title} ({layer}) #{tag} {frame}.{extension}`, with the parts that do not apply left out.
import type { Cell } from '../../render/sprite/art';

export interface NamedCell {
  readonly name: string;
  readonly cell: Cell;
}

/** Frames that follow one another under one name: a sprite, or with split tags one of its tags. */
export interface Run {
  /** The frames' name without their layer, number and extension. */
  readonly stem: string;
  /** By their numbers, counted from 0. A frame that was left out for being empty leaves a gap. */
  readonly frames: ReadonlyMap<number, Cell>;
}

interface Parsed {
  readonly cell: Cell;
  readonly stem: string;
  readonly layer: string;
  readonly number?: number;
  /** Named in Aseprite's own way, which counts from 0. */
  readonly usual: boolean;
}

const EXTENSION = /\.(aseprite|ase|png|gif|webp|jpe?g|bmp)$/i;
const SEPARATORS = ' _-:./#()';
const LONGEST_NAME = 255;

function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SEPARATORS.includes(text[start] as string)) start++;
  while (start < end && SEPARATORS.includes(text[end - 1] as string) && text[end - 1] !== ')') end--;
  return text.slice(start, end);
}

/** Where `word` last stands on its own in `text`, or -1. */
export function wordAt(text: string, word: string): number {
  const at = word ? text.lastIndexOf(word) : -1;
  const isEdge = (letter = ' ') => SEPARATORS.includes(letter);
  return at >= 0 && isEdge(text[at - 1]) && isEdge(text[at + word.length]) ? at : -1;
}

function parse({ name, cell }: NamedCell, layerIn: (name: string) => string | undefined): Parsed {
  const bare = name.slice(-LONGEST_NAME).replace(EXTENSION, '');
  const layer = layerIn(bare) ?? '';
  const at = wordAt(bare, layer);
  const rest = bare.includes(` (${layer})`)
    ? bare.replace(` (${layer})`, '')
    : at < 0
      ? bare
      : bare.slice(0, at) + bare.slice(at + layer.length);
  const [, stem = rest, digits] = /^(.*?)(\d+)[ _\-:./]*$/s.exec(rest) ?? [];
  const usual = /\.ase(prite)?$/i.test(name);
  // In Aseprite's own names a space comes before the number, and a sprite of one frame has none.
  const isNumbered = digits !== undefined && (!usual || !stem || SEPARATORS.includes(stem.at(-1) as string));
  return { cell, layer, usual, stem: trimmed(isNumbered ? stem : rest), number: isNumbered ? +digits : undefined };
}

/** Layers are split when two of them have frames of the same name. A sprite may also just be named like a layer. */
function parseAll(pictures: readonly NamedCell[], layerNames: readonly string[]): Parsed[] {
  const longestFirst = [...layerNames].sort((a, b) => b.length - a.length);
  const layerIn = (name: string) =>
    longestFirst.find((layer) => name.includes(` (${layer})`)) ??
    (layerNames.length ? longestFirst.find((layer) => wordAt(name, layer) >= 0) : /^.* \(([^()]+)\)/.exec(name)?.[1]);
  const layered = pictures.map((picture) => parse(picture, layerIn));
  const firstLayer = new Map([...layered].reverse().map(({ stem, layer }) => [stem, layer]));
  const isSplit = layered.some(({ stem, layer }) => layer && firstLayer.get(stem) && firstLayer.get(stem) !== layer);
  return isSplit ? layered : pictures.map((picture) => parse(picture, () => undefined));
}

/** The pictures cut wherever their name changes or their numbers start again. */
function stripsOf(parsed: readonly Parsed[]): Parsed[][] {
  const strips: Parsed[][] = [];
  for (const [i, picture] of parsed.entries()) {
    const before = parsed[i - 1];
    const goesOn =
      before?.stem === picture.stem &&
      before.layer === picture.layer &&
      (picture.number === undefined || picture.number > (before.number ?? -1));
    if (goesOn) strips.at(-1)?.push(picture);
    else strips.push([picture]);
  }
  return strips;
}

/** The export's runs of frames in order, with split layers laid over one another again, the first at the back. */
export function runsOf(pictures: readonly NamedCell[], layerNames: readonly string[]): Run[] {
  const parsed = parseAll(pictures, layerNames);
  const strips = stripsOf(parsed);
  // A name format of the artist's own may count from 1, or from anywhere.
  const lowest = Math.min(...parsed.map(({ number = 0, usual }) => (usual ? 0 : number)));
  // With names that tell nothing apart, as many passes as there are layers can only be the layers.
  const arePasses = strips.length === layerNames.length && new Set(parsed.map(({ stem }) => stem)).size === 1;
  const runs: { stem: string; frames: Map<number, Cell>; layers: Set<string> }[] = [];
  for (const strip of strips) {
    const { stem, layer } = strip[0] as Parsed;
    const under = runs.find((run) => run.stem === stem && (arePasses || (layer && !run.layers.has(layer))));
    const run = under ?? { stem, frames: new Map<number, Cell>(), layers: new Set<string>() };
    if (!under) runs.push(run);
    run.layers.add(layer);
    for (const [i, { number, cell }] of strip.entries()) {
      const index = number === undefined ? i : number - lowest;
      const below = run.frames.get(index);
      run.frames.set(index, below ? { ...below, layers: [...(below.layers ?? []), cell] } : cell);
    }
  }
  return runs.map(({ stem, frames }) => ({ stem, frames: new Map([...frames].sort(([a], [b]) => a - b)) }));
}
