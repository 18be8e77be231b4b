// A tag's `from` and `to` count the frames of its own sprite, whatever the export holds.
import type { Cell } from '../../render/sprite/art';
import { type Run, wordAt } from './aseprite-frames';
import { fault } from './files';

export interface Span {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

type Frames = Run['frames'];

const lengthOf = (frames: Frames) => Math.max(...frames.keys()) + 1;
const within = (frames: Frames, { from, to }: Span) =>
  [...frames].filter(([index]) => index >= from && index <= to).map(([, cell]) => cell);
const isSplitTag = ({ stem }: Run) => stem.includes(' #');

/** Whether a run is one tag's frames and no others, as with split tags or a name format that has the tag. */
function isRunOf(run: Run, { name, from, to }: Span): boolean {
  // A tag's own name may have been given its sprite's title in front.
  const bare = (text: string) => text.replace(/[ #_:-]/g, '');
  if (isSplitTag(run)) return run.stem.endsWith(` #${name}`) || bare(run.stem) === bare(name);
  const at = wordAt(run.stem, name);
  return at >= 0 && at + name.length === run.stem.length && run.frames.size === to - from + 1;
}

/** The runs as one sprite. Their numbers count when they go on from run to run, and else their order does. */
function joined(runs: readonly Run[]): Frames {
  const entries = runs.flatMap(({ frames }) => [...frames]);
  const goOn = entries.every(([index], i) => index > (entries[i - 1]?.[0] ?? -1));
  return new Map(goOn ? entries : entries.map(([, cell], i) => [i, cell]));
}

/**
 * Aseprite lists tags sprite by sprite, and each sprite's by their first frames, the longer of two first. So a tag
 * that is out of that order begins a sprite. If that leaves sprites over, so does one at 0 once a sprite is covered.
 */
function groupBySprite(tags: readonly Span[], runs: readonly Run[]): Span[][] {
  function split(alsoBegins: (tag: Span, group: Span[], run?: Run) => boolean): Span[][] {
    const groups: Span[][] = [];
    for (const [i, tag] of tags.entries()) {
      const [before, group] = [tags[i - 1], groups.at(-1)];
      const isInOrder = before && (tag.from > before.from || (tag.from === before.from && tag.to < before.to));
      if (group && isInOrder && !alsoBegins(tag, group, runs[groups.length - 1])) group.push(tag);
      else groups.push([tag]);
    }
    return groups;
  }
  const certain = split(() => false);
  return certain.length >= runs.length
    ? certain
    : split(({ from }, group, run) => !from && !!run && group.some(({ to }) => to === lengthOf(run.frames) - 1));
}

/** The frames of the sprite that each tag belongs to, when the frames' names do not hold the tags'. */
function spritesOf(file: string, tags: readonly Span[], runs: readonly Run[]): Frames[] {
  const whole = joined(runs);
  const startsAgain = runs.slice(1).every(({ frames }) => frames.has(0));
  if (runs.length === 1 || !startsAgain) return tags.map(() => whole);
  const longestFirst = [...runs].sort((a, b) => b.stem.length - a.stem.length);
  const titled = tags.map(({ name }) => longestFirst.find(({ stem }) => wordAt(name, stem) === 0));
  if (titled.every((run) => run !== undefined)) return titled.map(({ frames }) => frames);
  const groups = groupBySprite(tags, runs);
  const fit = (group: Span[], i: number) => group.every(({ to }) => to < lengthOf((runs[i] as Run).frames));
  if (groups.length === runs.length && groups.every(fit)) {
    return groups.flatMap((group, i) => group.map(() => (runs[i] as Run).frames));
  }
  if (groups.length === 1 && tags.some(({ to }) => runs.every(({ frames }) => to >= lengthOf(frames)))) {
    return tags.map(() => whole);
  }
  const cure = 'export one sprite at a time, or with Split Tags';
  throw fault(file, `holds ${runs.length} runs of frames, and does not say which of them each tag is from; ${cure}`);
}

/** Each tag's frames. A tag whose frames are not in the export has none. */
export function framesOfTags(file: string, tags: readonly Span[], runs: readonly Run[]): Cell[][] {
  const unclaimed = [...runs];
  const own = tags.map((tag) => {
    const index = unclaimed.findIndex((run) => isRunOf(run, tag));
    return index < 0 ? undefined : [...(unclaimed.splice(index, 1)[0] as Run).frames.values()];
  });
  if (runs.some(isSplitTag) || own.every(Boolean)) return own.map((cells) => cells ?? []);
  if (own.some(Boolean)) {
    // Nested tags have no runs of their own. They count along the whole export if the others are seen to.
    const whole = joined(runs);
    const isOneSprite = own.every((cells, i) => !cells || cells[0] === whole.get((tags[i] as Span).from));
    if (isOneSprite && runs.length > 1) return tags.map((tag) => within(whole, tag));
    if (runs.length > 1) return own.map((cells) => cells ?? []);
  }

  const sprites = spritesOf(file, tags, runs);
  return tags.map((tag, i) => {
    const frames = sprites[i] as Frames;
    const { name, from, to } = tag;
    if (from <= to && to < lengthOf(frames)) return within(frames, tag);
    const cure = 'export every frame without Ignore Empty, or use Split Tags';
    throw fault(
      file,
      `is not valid: tag "${name}" runs from frame ${from} to ${to}, but the frames are 0 to ${lengthOf(frames) - 1}; ${cure}`,
    );
  });
}

/** Without tags, several sprites or split tags are one animation each, and anything else is one `idle`. */
export function untagged(runs: readonly Run[]): [name: string, cells: Cell[]][] {
  const names = runs.map(({ stem }) => stem.split(' #').at(-1) as string);
  const areAnimations =
    runs.length > 1 &&
    runs.every(({ frames }, i) => names[i] && frames.has(0)) &&
    runs.some(({ frames }) => frames.size > 1);
  if (areAnimations) return runs.map(({ frames }, i) => [names[i] as string, [...frames.values()]]);
  return [['idle', [...joined(runs).values()]]];
}
