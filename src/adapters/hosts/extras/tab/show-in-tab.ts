import { check, checkBoolean, checkObject } from '../../../../check';
import { meaningOf } from '../../../../engine/meaning';
import type { Pet, PetState } from '../../../../ports/pet';
import { isBusy } from '../../../../vocabulary';
import { isSilenced } from '../../dom/views';
import { playChime } from './chime';
import { markIcon } from './icon';
import { ENGLISH, NEWS, type News, type TabLabels } from './news';
import { markTitle } from './title';

export interface TabOptions {
  /** Whether the news goes before the page's title. Default: true. */
  title?: boolean;
  /** Whether a sign takes the place of the page's icon. Default: true. */
  favicon?: boolean;
  /** Whether news that comes while the page is hidden plays a short chime. Default: false. */
  sound?: boolean;
  labels?: Partial<TabLabels>;
}

/** What one pet wants the tab to show. */
interface Notice {
  readonly news: News;
  readonly title: string | false;
  readonly favicon: boolean;
}

/** A page has one tab, so the notices of all its pets are weighed together. */
const notices = new Set<Notice>();
let shown: { readonly notice: Notice; readonly undo: (() => void)[] } | undefined;

function showMostUrgent(): void {
  const [notice] = [...notices].sort((a, b) => NEWS.indexOf(a.news) - NEWS.indexOf(b.news));
  if (notice === shown?.notice) return;
  for (const undo of shown?.undo ?? []) undo();
  shown = notice && { notice, undo: [] };
  if (notice?.title) shown?.undo.push(markTitle(notice.title));
  if (notice?.favicon) shown?.undo.push(markIcon(notice.news));
}

function newsOf(state: PetState, missedCelebration: boolean): News | undefined {
  const { news } = meaningOf(state);
  return news && news !== 'busy' ? news : missedCelebration ? 'done' : undefined;
}

/**
 * While the page is hidden, shows in its tab that the pet needs the user, has failed or is done.
 * Returns a function that stops; disposing of the pet does so too.
 */
export function showInTab(pet: Pet, options: TabOptions = {}): () => void {
  check(typeof pet?.subscribe === 'function', 'pet', 'a pet from createPet', pet);
  checkObject('options', options);
  const { title = true, favicon = true, sound = false, labels = {} } = options as TabOptions;
  for (const [name, value] of Object.entries({ title, favicon, sound })) checkBoolean(`options.${name}`, value);
  checkObject('options.labels', labels);
  const label = (news: News) => (labels as Partial<TabLabels>)[news] ?? ENGLISH[news];
  for (const news of NEWS) check(typeof label(news) === 'string', `options.labels.${news}`, 'a string', label(news));

  let state = pet.getState();
  let missedCelebration = false;
  let notice: Notice | undefined;

  function post(news: News | undefined) {
    if (news === notice?.news) return;
    if (notice) notices.delete(notice);
    notice = news && { news, title: title && label(news), favicon };
    if (notice && (title || favicon)) notices.add(notice);
    showMostUrgent();
  }

  function onVisibilityChange() {
    if (!document.hidden) missedCelebration = false;
    post(document.hidden ? newsOf(state, missedCelebration) : undefined);
  }

  function onState(next: PetState) {
    const before = newsOf(state, missedCelebration);
    if (document.hidden && next.pose === 'celebrate' && state.pose !== 'celebrate') missedCelebration = true;
    if (isBusy(next.base)) missedCelebration = false;
    state = next;
    if (!document.hidden) return;
    const news = newsOf(state, missedCelebration);
    post(news);
    if (sound && news && news !== before && !isSilenced(pet)) playChime(news);
  }

  function stop() {
    document.removeEventListener('visibilitychange', onVisibilityChange);
    post(undefined);
  }

  document.addEventListener('visibilitychange', onVisibilityChange);
  const unsubscribe = pet.subscribe({ next: onState, complete: stop });
  return () => {
    unsubscribe();
    stop();
  };
}
