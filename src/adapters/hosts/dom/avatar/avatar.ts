import { meaningOf } from '../../../../engine/meaning';
import type { Pet, PetState } from '../../../../ports/pet';
import type { Renderer } from '../../../../ports/renderer';
import { portOf } from '../../../../runtime/probe';
import type { Pose } from '../../../../vocabulary';
import { svgRenderer } from '../../../renderers/svg/renderer';
import { adaptRenderer } from '../adapt';
import type { Showing } from '../figure';
import { labelOf } from '../labels';
import { tasksOf } from '../news';
import type { Options } from '../options';
import { followReducedMotion, watchOnScreen } from '../sight';
import { createPart, INLINE, square, style } from '../style';
import { joinViews, type Membership } from '../views';
import { createBadge } from './badge';
import { onFirstSight } from './first-sight';
import { cropOf, drawStill, portraitOf, stillFrame } from './portrait';

const DISC = 'inset:0;overflow:hidden;border-radius:50%;background:var(--statepet-avatar,#8882);contain:strict;';
const WHOLE = { x: 0, y: 0, side: 100 };

/** The pose that it holds between reactions. An avatar never sleeps, even when another view of the pet does. */
const heldPose = ({ base, mood }: PetState): Pose => (base === 'idle' || base === 'sleeping' ? (mood ?? 'idle') : base);

const moves = (state: PetState): boolean =>
  state.body === 'grounded' &&
  state.base !== 'sleeping' &&
  (state.base !== 'idle' ||
    state.motion === 'autodance' ||
    ![heldPose(state), 'drowsy', 'waking'].includes(state.pose));

let template: HTMLElement | undefined;

/**
 * Copying nodes is faster than parsing their styles again. Nothing is positioned until the picture is drawn, because
 * each positioned box adds to the cost of every frame of the page.
 */
function templateIn(document: Document): HTMLElement {
  if (template) return template;
  template = createPart(document, 'span', `${INLINE}position:static;pointer-events:inherit;direction:ltr;`);
  template.appendChild(createPart(document, 'span', `${DISC}display:none;`)).append(createPart(document, 'span'));
  template.dataset.statepet = 'avatar';
  template.setAttribute('role', 'img');
  return template;
}

/** A picture of the pet's face with a badge for its status. It is a still, with no timer or observer, unless it is at work. */
export function showAvatar(pet: Pet, document: Document, first: Options): Showing {
  const port = portOf(pet);
  const root = document.importNode(templateIn(document), true);
  const disc = root.firstChild as HTMLElement;
  const art = disc.firstChild as HTMLElement;
  let membership: Membership | undefined;
  function join(): Membership {
    membership ??= joinViews(pet, { placement: 'avatar', seen: false });
    return membership;
  }
  // Stopping the pet's timers costs more than all the rest, so a long list does not make the page wait for it.
  const joining = port.clock.setTimeout(join, 0);
  let options = first;
  /** The app's renderer, once it is mounted. */
  let own: Renderer | null = null;
  let watching: AbortController | undefined;
  let stopMoving: (() => void) | undefined;
  let seen = false;
  let drawn: unknown[] = [];
  let badged = '';
  let removed = false;
  let sighted = false;
  let stopWaiting: (() => void) | undefined;

  function watchSight() {
    watching = new AbortController();
    const { signal } = watching;
    let onScreen = !globalThis.IntersectionObserver;
    const report = (on = onScreen) => {
      onScreen = on;
      seen = on && !document.hidden;
      join().setSeen(seen);
      refresh();
    };
    watchOnScreen(root, report, signal);
    document.addEventListener('visibilitychange', () => report(), { signal });
    followReducedMotion(pet, document.defaultView as Window, signal);
    if (onScreen) report();
  }

  /** What a state needs is settled after the commands that come with it, such as the celebration of a finish. */
  function stopWatchingIfStill() {
    if (needsSight() || !watching) return;
    watching.abort();
    watching = undefined;
    seen = false;
    join().setSeen(false);
  }
  // A finish that nobody saw is kept until the pet is seen, so that too needs to know.
  const needsSight = () => !removed && (moves(port.state) || !!port.state.variant);

  function drawPicture() {
    const { state, settings } = port;
    const live = seen && moves(state);
    const { x, y, side } = own ? WHOLE : cropOf(settings.character);
    const key = [live || heldPose(state), live ? settings.character : settings, options.size, own];
    if (key.every((each, i) => each === drawn[i])) return;
    drawn = key;
    style(root, { position: 'relative' });
    style(disc, { display: 'block' });
    const scale = options.size / side;
    const size = Math.round(100 * scale);
    style(art, { left: `${-x * scale}px`, top: `${-y * scale}px`, ...square(100 * scale) });
    stopMoving?.();
    stopMoving = undefined;
    if (!own) art.replaceChildren();
    if (!live)
      return own
        ? own.draw(stillFrame(heldPose(state), settings, size))
        : drawStill(art, heldPose(state), settings, size);

    const renderer = own ?? svgRenderer();
    if (!own) renderer.mount?.(art);
    // The app's renderer goes on to draw the next still.
    const pause = () => [renderer.travel?.(null), renderer.loop?.(null)];
    const adapted = adaptRenderer(renderer, (frame) => portraitOf(frame, size));
    stopMoving = pet.attach(own ? { ...adapted, dispose: pause } : adapted);
  }

  function drawBadge() {
    const { pose } = port.state;
    const news = meaningOf(port.state).news ?? (pose === 'celebrate' ? 'done' : undefined);
    const name = labelOf(options.labels, 'name');
    root.setAttribute('aria-label', news ? `${name}, ${labelOf(options.labels, news)}` : name);
    root.dataset.pose = moves(port.state) ? pose : heldPose(port.state);
    const count = news === 'busy' ? tasksOf(pet).length : 0;
    const key = news ? `${news} ${options.size} ${count}` : '';
    if (key === badged) return;
    badged = key;
    disc.nextSibling?.remove();
    if (!news) return;
    style(root, { position: 'relative' });
    root.append(createBadge(document, news, options.size, count));
  }

  function refresh() {
    if (removed || !root.parentNode) return;
    if (needsSight() && !watching) watchSight();
    else if (watching) queueMicrotask(stopWatchingIfStill);
    sighted ||= seen;
    if (sighted) drawPicture();
    drawBadge();
  }

  const stops = [pet.subscribe(refresh), pet.onSources(refresh), port.onSettings(refresh)];

  return {
    element: root,
    getPosition: () => 0,
    update(element, next) {
      options = next;
      style(root, square(next.size));
      if (root.parentNode !== element) element.append(root);
      if (next.renderer !== own) {
        stopMoving?.();
        own?.dispose?.();
        own = next.renderer;
        art.replaceChildren();
        drawn = [];
        own?.mount?.(art);
      }
      refresh();
      stopWaiting ??= onFirstSight(root, () => {
        sighted = true;
        drawPicture();
      });
    },
    remove() {
      removed = true;
      for (const stop of [...stops, stopMoving, stopWaiting]) stop?.();
      own?.dispose?.();
      watching?.abort();
      port.clock.clearTimeout(joining);
      membership?.leave();
      root.remove();
    },
  };
}
