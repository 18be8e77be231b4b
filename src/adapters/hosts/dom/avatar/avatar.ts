import type { Pet, PetState } from '../../../../ports/pet';
import type { Renderer } from '../../../../ports/renderer';
import { portOf } from '../../../../runtime/probe';
import { isBusy, type Pose } from '../../../../vocabulary';
import { adaptRenderer } from '../adapt';
import { defaultRenderer } from '../default-renderer';
import type { Showing } from '../figure';
import { labelOf } from '../labels';
import { newsOf } from '../news';
import type { Options } from '../options';
import { followReducedMotion, watchOnScreen } from '../sight';
import { createPart, INLINE, square, style } from '../style';
import { joinViews } from '../views';
import { createBadge } from './badge';
import { cropOf, drawStill, portraitOf, stillFrame } from './portrait';

/** The browser skips the style and layout of the pictures that are off screen. */
const DISC =
  'inset:0;overflow:hidden;border-radius:50%;background:var(--statepet-avatar,#8882);content-visibility:auto;';
const WHOLE = { x: 0, y: 0, side: 100 };

/** The pose that it holds between reactions. An avatar never sleeps, even when another view of the pet does. */
const heldPose = ({ base, mood }: PetState): Pose => (base === 'idle' || base === 'sleeping' ? (mood ?? 'idle') : base);

const moves = (state: PetState): boolean =>
  state.body === 'grounded' &&
  state.base !== 'sleeping' &&
  (state.base !== 'idle' ||
    state.motion === 'autodance' ||
    ![heldPose(state), 'drowsy', 'waking'].includes(state.pose));

/** A picture of the pet's face with a badge for its status. It is a still, with no timer or observer, unless it is at work. */
export function showAvatar(pet: Pet, document: Document, first: Options): Showing {
  const port = portOf(pet);
  const root = createPart(document, 'span', `${INLINE}pointer-events:inherit;direction:ltr;`);
  const disc = root.appendChild(createPart(document, 'span', DISC));
  const art = disc.appendChild(createPart(document, 'span'));
  root.dataset.statepet = 'avatar';
  root.setAttribute('role', 'img');
  const membership = joinViews(pet, { placement: 'avatar', seen: false });
  let options = first;
  /** The app's renderer, once it is mounted. */
  let own: Renderer | null = null;
  let watching: AbortController | undefined;
  let stopMoving: (() => void) | undefined;
  let seen = false;
  let drawn: unknown[] = [];
  let badged = '';
  let removed = false;

  function watchSight() {
    watching = new AbortController();
    const { signal } = watching;
    let onScreen = !globalThis.IntersectionObserver;
    const report = (on = onScreen) => {
      onScreen = on;
      seen = on && !document.hidden;
      membership.setSeen(seen);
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
    membership.setSeen(false);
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
    const scale = options.size / side;
    const size = Math.round(100 * scale);
    style(art, { left: `${-x * scale}px`, top: `${-y * scale}px`, ...square(size) });
    stopMoving?.();
    stopMoving = undefined;
    if (!own) art.replaceChildren();
    if (!live)
      return own
        ? own.draw(stillFrame(heldPose(state), settings, size))
        : drawStill(art, heldPose(state), settings, size);

    const renderer = own ?? defaultRenderer();
    if (!own) renderer.mount?.(art);
    // The app's renderer goes on to draw the next still.
    const pause = () => [renderer.travel?.(null), renderer.loop?.(null)];
    const adapted = adaptRenderer(renderer, (frame) => portraitOf(frame, size));
    stopMoving = pet.attach(own ? { ...adapted, dispose: pause } : adapted);
  }

  function drawBadge() {
    const { base, pose, variant } = port.state;
    const news = newsOf(base, variant) ?? (pose === 'celebrate' ? 'done' : undefined);
    const name = labelOf(options.labels, 'name');
    root.setAttribute('aria-label', news ? `${name}, ${labelOf(options.labels, news)}` : name);
    root.dataset.pose = moves(port.state) ? pose : heldPose(port.state);
    const count = news === 'busy' ? pet.getSources().filter(({ status }) => isBusy(status)).length : 0;
    const key = news ? `${news} ${options.size} ${count}` : '';
    if (key === badged) return;
    badged = key;
    disc.nextSibling?.remove();
    if (news) root.append(createBadge(document, news, options.size, count));
  }

  function refresh() {
    if (removed || !root.parentNode) return;
    if (needsSight() && !watching) watchSight();
    else if (watching) queueMicrotask(stopWatchingIfStill);
    drawPicture();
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
    },
    remove() {
      removed = true;
      for (const stop of [...stops, stopMoving]) stop?.();
      own?.dispose?.();
      watching?.abort();
      membership.leave();
      root.remove();
    },
  };
}
