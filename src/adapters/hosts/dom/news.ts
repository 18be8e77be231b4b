import type { News } from '../../../engine/meaning';
import type { Pet, StatusSource } from '../../../ports/pet';
import { isBusy } from '../../../vocabulary';

/** The sources that are counted. A voice is the sound of a task, and not another task. */
export const tasksOf = (pet: Pet): StatusSource[] =>
  pet.getSources().filter(({ source, status }) => isBusy(status) && !source.startsWith('voice:'));

/** The same colours, by the same names, as the pet's own signs. */
export const NEWS_COLORS: Record<News, string> = {
  busy: 'var(--statepet-busy,#475069)',
  needsYou: 'var(--statepet-ask,#1668ff)',
  failed: 'var(--statepet-alert,#f5484f)',
  done: 'var(--statepet-done,#3ecf9a)',
};
