import { check } from '../../../check';
import { refuse } from '../limits';
import { listOf } from '../names';
import type { ImportCharacterOptions } from '../options';
import { MOODS, type Mood, moodOfWord, readNames, stemOf } from './words';

/** The drawings that may stand in for a pose that has none, the nearest first. Any other pose acts on the neutral one. */
const NEAREST: { readonly [M in Mood]?: readonly Mood[] } = {
  thinking: ['curious'],
  searching: ['curious', 'thinking'],
  reading: ['searching', 'thinking'],
  writing: ['typing', 'working'],
  working: ['writing', 'loading'],
  loading: ['progress', 'working', 'thinking'],
  progress: ['loading', 'working'],
  radar: ['searching'],
  orbit: ['thinking'],
  composing: ['writing', 'speaking'],
  dictating: ['speaking', 'chatter'],
  messaging: ['sending', 'speaking'],
  sending: ['messaging', 'uploading'],
  receiving: ['messaging'],
  uploading: ['sending'],
  notifying: ['messaging', 'waiting'],
  alerting: ['sad', 'worried', 'scared', 'dizzy', 'surprised'],
  happy: ['laughing', 'excited', 'celebrate', 'done', 'love'],
  excited: ['celebrate', 'happy', 'laughing'],
  laughing: ['happy', 'excited'],
  playful: ['laughing', 'happy'],
  proud: ['done', 'cool', 'happy'],
  celebrate: ['excited', 'done', 'happy', 'laughing'],
  humming: ['happy'],
  sad: ['worried'],
  surprised: ['scared'],
  scared: ['surprised', 'worried'],
  refusing: ['angry'],
  confused: ['speechless', 'curious'],
  suspicious: ['confused'],
  bored: ['drowsy'],
  love: ['happy'],
  worried: ['sad', 'scared'],
  speechless: ['confused', 'bored'],
  chatter: ['speaking', 'laughing'],
  clapping: ['celebrate', 'happy'],
  drowsy: ['sleeping'],
  sleeping: ['drowsy'],
  waking: ['drowsy'],
  held: ['surprised', 'scared'],
  airborne: ['held', 'scared', 'surprised'],
  impact: ['splat', 'dizzy'],
  splat: ['impact', 'dizzy'],
  done: ['proud', 'happy', 'celebrate'],
};

/** The part that one file plays. */
export interface Casting {
  readonly file: string;
  readonly poses: readonly Mood[];
  readonly lent: readonly Mood[];
}

/** The file that a key of `as` means: by its name, with or without its folder and its ending. */
const fileCalled = (key: string, files: readonly string[]): string | undefined =>
  files.find((file) => file === key) ??
  files.find((file) => file === key.replace(/^.*[\\/]/, '')) ??
  files.find((file) => stemOf(file) === key);

/** A pose may also be given by a word for it, such as `error`. */
function moodCalled(word: unknown, file: string): Mood {
  const mood = typeof word === 'string' && moodOfWord(word);
  check(mood, `the pose of ${file}`, `one of ${MOODS.join(', ')}`, word);
  return mood;
}

type Told = ImportCharacterOptions['as'];

/** What the user said at an earlier import, for the files that are still there, under what they say now. */
export function castOver(earlier: Told = {}, given: Told = {}, files: readonly string[]): Told {
  const said = Object.entries(given).map(([key, words]) => {
    if (!files.length) refuse('--as is for a folder of drawings, or several');
    return [fileCalled(key, files) ?? key, words.map((word) => moodCalled(word, key))] as const;
  });
  const taken: string[] = said.flatMap(([, moods]) => moods);
  const kept = Object.entries(earlier)
    .filter(([file, moods]) => files.includes(file) && Array.isArray(moods))
    .map(([file, moods]) => [file, moods.filter((mood) => !taken.includes(mood))] as const);
  return kept.length || said.length ? Object.fromEntries([...kept, ...said]) : undefined;
}

/** Shares the poses out among the files. The neutral drawing, which is that of `idle`, comes first. */
export function cast(files: readonly string[], as: Told = {}) {
  const owners = new Map<Mood, string>();
  const told = new Set<string>();
  const warnings: string[] = [];
  for (const [key, words] of Object.entries(as)) {
    const file = fileCalled(key, files) ?? refuse(`there is no drawing ${key}; there are ${files.join(', ')}`);
    check(Array.isArray(words), `the poses of ${file}`, 'an array', words);
    told.add(file);
    for (const mood of words.map((word) => moodCalled(word, file))) {
      if ((owners.get(mood) ?? file) !== file) refuse(`both ${owners.get(mood)} and ${file} are given ${mood}`);
      owners.set(mood, file);
    }
  }
  const readings = readNames(files).map((reading, i) => ({ ...reading, file: files[i] as string }));
  // Designers often export each drawing in both forms, and the vector is the better one.
  const isCopy = (file: string) =>
    /\.(png|jpe?g)$/i.test(file) && files.some((other) => /\.svgz?$/i.test(other) && stemOf(other) === stemOf(file));
  const copies = files.filter((file) => !told.has(file) && isCopy(file));
  if (copies.length) warnings.push(`Left out, as an SVG has the same name: ${listOf(copies)}.`);
  const free = readings.filter(({ file }) => !told.has(file) && !copies.includes(file));
  // A file that has the pose's very name comes before one that has a word for it.
  const isExact = ({ file, mood }: (typeof free)[number]) => Number(!!mood && file.toLowerCase().includes(mood));
  for (const { file, mood } of [...free].sort((a, b) => isExact(b) - isExact(a)))
    if (mood && !owners.has(mood)) owners.set(mood, file);

  if (!owners.has('idle')) {
    const plain = free.find(({ isBare }) => isBare);
    const calm = (['happy', 'waiting', 'listening', 'thinking'] as const).flatMap((mood) => owners.get(mood) ?? []);
    const file = plain?.file ?? free.find(({ mood }) => !mood)?.file ?? calm[0] ?? (files[0] as string);
    owners.set('idle', file);
    if (!plain && files.length > 1)
      warnings.push(`No name says which drawing is the neutral one, so ${file} is. Choose with --as FILE=idle.`);
  }
  const posesOf = (file: string) => MOODS.filter((mood) => owners.get(mood) === file);
  for (const { file, mood } of free.filter((each) => !posesOf(each.file).length)) {
    const reason = mood ? `${owners.get(mood)} is already ${mood}` : 'its name has no word for a pose';
    warnings.push(`Could not place ${file}: ${reason}. Give it one with --as FILE=POSE.`);
  }

  const neutral = owners.get('idle') as string;
  const lenderTo = (mood: Mood) =>
    NEAREST[mood]?.map((near) => owners.get(near)).find((file) => file && file !== neutral);
  const castings = [neutral, ...files.filter((file) => file !== neutral)].map(
    (file): Casting => ({
      file,
      poses: posesOf(file),
      lent: MOODS.filter((mood) => !owners.has(mood) && lenderTo(mood) === file),
    }),
  );
  return { castings, warnings };
}
