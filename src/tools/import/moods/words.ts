import { VARIANTS, type VariantName } from '../../../engine/poses/variants';
import { POSES, type Pose } from '../../../vocabulary';

/** What a drawing can be the drawing of. */
export type Mood = Pose | VariantName;

export const MOODS: readonly Mood[] = [...POSES, ...(Object.keys(VARIANTS) as VariantName[])];

/** Besides its own name. A word may have any of `ENDINGS`. */
const WORDS: { readonly [M in Mood]?: string } = {
  idle: 'neutral default normal base main stand rest plain ready regular original front 通常 普通 默认 待机',
  typing: 'type keyboard',
  listening: 'listen hear headphone',
  thinking: 'think thought ponder hmm wonder 考え 思考',
  searching: 'search find magnify magnifier detective inspect lookup 検索 搜索',
  reading: 'read book study',
  writing: 'write pencil note',
  working: 'work busy code coding laptop computer build debug hammer 作業 工作',
  loading: 'load process run running',
  messaging: 'message mail email letter chat envelope',
  sending: 'send sent',
  receiving: 'receive download inbox',
  uploading: 'upload',
  notifying: 'notify notification bell announce megaphone',
  waiting: 'wait wave hello hi hey greet welcome ask question help attention approval 挨拶 招手',
  alerting: 'alert error err fail failure warn warning oops broken crash problem エラー 错误',
  happy: 'smile smiley joy joyful glad yay 笑 喜 嬉 开心 高兴',
  excited: 'excite hype',
  laughing: 'laugh lol haha giggle',
  playful: 'play wink silly tongue',
  celebrate: 'celebration party cheer confetti hooray win winner victory congrats dance',
  shy: 'blush embarrass 照れ 害羞',
  humming: 'sing music',
  sad: 'cry cries tear unhappy upset sorry sob disappoint frown 泣 悲 哭 难过',
  angry: 'anger mad rage furious annoy grumpy 怒 生气',
  surprised: 'surprise shock wow amaze gasp omg 驚 惊',
  scared: 'scare fear afraid panic fright',
  refusing: 'refuse nope deny denied reject stop thumbsdown',
  confused: 'confuse dunno shrug puzzle unsure huh lost notfound 困惑',
  suspicious: 'doubt skeptical sceptical',
  bored: 'boring meh',
  love: 'heart kiss hug',
  cool: 'sunglasses shades',
  worried: 'worry nervous anxious sweat concern',
  drowsy: 'tired yawn',
  sleeping: 'sleep sleepy asleep nap zzz snooze doze 寝 眠 睡',
  waking: 'wake wakeup',
  dizzy: 'daze faint dead',
  held: 'drag grab',
  hopping: 'hop jump',
  airborne: 'fly fall',
  peeking: 'peek',
  speaking: 'speak talk',
  retrying: 'retry',
  done: 'success successful complete finish ok okay thumbsup 成功 完成',
};
const ENDINGS = ['', 's', 'd', 'ed', 'ing', 'ness'];

const MEANINGS = new Map<string, Mood>([
  ...Object.entries(WORDS).flatMap(([mood, words]) =>
    words
      .split(' ')
      .flatMap((word) => [...ENDINGS.map((ending) => word + ending), word.replace(/e$/, 'ing')])
      .map((word) => [word, mood as Mood] as const),
  ),
  ...MOODS.map((mood) => [mood, mood] as const),
]);

export const moodOfWord = (word: string): Mood | undefined => MEANINGS.get(word.trim().toLowerCase());

/** A file's name without its folder and its ending. */
export const stemOf = (file: string): string => file.replace(/^.*[\\/]/, '').replace(/\.\w{3,4}$/, '');

/** The runs of letters in a name, split where a capital begins a word. A scale such as `@2x` is no word. */
export const wordsIn = (file: string): string[] =>
  stemOf(file)
    .normalize('NFC')
    .replace(/@[\d.]+x/gi, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** The letters that most of the names begin with: the mascot's own name, which may well have a mood in it. */
function sharedStart(names: readonly string[]): string {
  const isShared = (start: string) =>
    names.filter((name) => name.startsWith(start)).length >= Math.max(2, 0.6 * names.length);
  const starts = names.flatMap((name) => Array.from(name, (_, i) => name.slice(0, i + 1)));
  return starts.filter(isShared).sort((a, b) => b.length - a.length)[0] ?? '';
}

const reversed = (text: string) => text.split('').reverse().join('');

export interface Reading {
  readonly mood?: Mood;
  /** Whether the name has nothing but what the others have too, as `lucy` beside `lucysleep`. */
  readonly isBare: boolean;
}

/** What each of some files' names says. Of several words the last counts, so `debugfail` is a failure. */
export function readNames(files: readonly string[]): Reading[] {
  const names = files.map((file) => wordsIn(file).join(''));
  const [head, tail] = [sharedStart(names), reversed(sharedStart(names.map(reversed)))];
  return files.map((file, i) => {
    const name = names[i] as string;
    const [from, to] = [name.startsWith(head) ? head.length : 0, name.length - (name.endsWith(tail) ? tail.length : 0)];
    const edges = [0, ...wordsIn(file).map((_, at, words) => words.slice(0, at + 1).join('').length)];
    let best: { mood: Mood; end: number; length: number } | undefined;
    for (const [word, mood] of MEANINGS) {
      const start = name.lastIndexOf(word);
      const end = start + word.length;
      if (start < 0 || end <= from || start >= to) continue;
      const [opens, closes] = [edges.includes(start), edges.includes(end)];
      // Short words hide in others, as `read` in `bread`, so they must stand alone or follow the mascot's name.
      const followsName = from >= 3 && start >= 3 && start <= from;
      const isWord =
        word.length >= 5 || /[^a-z]/.test(word) || ((opens || followsName) && closes) || (word === 'fail' && closes);
      if (isWord && (!best || end > best.end || (end === best.end && word.length > best.length)))
        best = { mood, end, length: word.length };
    }
    return { mood: best?.mood, isBare: from >= to };
  });
}
