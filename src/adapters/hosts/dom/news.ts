import type { Pet, StatusSource } from '../../../ports/pet';
import { isBusy } from '../../../vocabulary';

/** The sources that are counted. A voice is the sound of a task, and not another task. */
export const tasksOf = (pet: Pet): StatusSource[] =>
  pet.getSources().filter(({ source, status }) => isBusy(status) && !source.startsWith('voice:'));
