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

export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : `${error}`).replace(/^statepet: /, '');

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
