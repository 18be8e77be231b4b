import { createStore } from './store';

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly details?: readonly string[];
  /** A question's answers. */
  readonly choices?: readonly string[];
  answer?(choice?: string): void;
}

export type Notices = ReturnType<typeof createNotices>;

/** The library and the importer speak of flags and fields. Each row puts one such phrase in the page's words. */
const PAGE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^statepet: /, ''],
  [/ is not JSON: .*?(\(line \d+ column \d+\))?$/s, ' is not JSON, or is cut short $1'],
  [/,? and no key of Object\.prototype/, ', and no word that JavaScript reserves, such as constructor'],
  [/source “default” is/, 'you set the status'],
  [/source “composer” is typing/, 'you are typing in the chat'],
  [/source “[^”]*” is/, 'the chat or the Inspector set the status'],
  [/Point at them with --pin.*/, 'Add a pin for the eyes in the Rig tab, or draw our face on it there.'],
  [/--pin \S+ settles one/, 'Drag their pins in the Rig tab'],
  [/--no-rigid makes it bend/, 'The Rig tab can make it bend'],
  [/(Give it one|Choose) with --as FILE=\w+/, 'The Poses tab can change that'],
  [/--mirror overrules that/, 'The Rig tab can overrule that'],
  [/, or pass its font with --font/, ''],
  // The page has a button for each of the other flags, so a sentence that only names one can go.
  [/(?<=\.) [^.]*(?<= )--[a-z][^.]*\.(?= |$)|(?<=\.) --[a-z][^.]*\.(?= |$)/g, ''],
  [/^character\.(poses\[\d+\]\.)?(name|label) must/, 'The $2 must'],
];

export const inPageWords = (text: string): string =>
  PAGE_WORDS.reduce((words, [phrase, plain]) => words.replace(phrase, plain), text).trimEnd();

export const messageOf = (error: unknown): string => inPageWords(error instanceof Error ? error.message : `${error}`);

/** The page's one message. There is only one, so an old failure cannot outlive the next success. */
export function createNotices() {
  const store = createStore<Notice | null>(null);
  store.subscribe((_, before) => before?.answer?.());
  const clear = () => store.set(null);
  const fail = (error: unknown) => store.set({ text: messageOf(error), failed: true });

  return {
    get: store.get,
    subscribe: store.subscribe,
    clear,
    fail,
    say: (text: string, details?: readonly string[]) => store.set({ text, details }),
    /** Resolves to nothing if the question is dismissed, or another message takes its place. */
    ask: <Choice extends string>(text: string, choices: readonly Choice[], details?: readonly string[]) =>
      new Promise<Choice | undefined>((resolve) =>
        store.set({ text, details, choices, answer: (choice) => resolve(choice as Choice | undefined) }),
      ),
    /** Clears the message and runs an action. Whatever the action throws becomes the message. */
    async attempt(action: () => unknown): Promise<void> {
      clear();
      try {
        await action();
      } catch (error) {
        fail(error);
      }
    },
  };
}
