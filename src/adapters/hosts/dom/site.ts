import { clamp } from '../../../engine/math';
import { meaningOf } from '../../../engine/meaning';
import { anchorAt, HOME, perchRange, restingPoint } from '../../../engine/stage';
import type { Frame } from '../../../ports/frame';
import type { Point } from '../../../ports/geometry';
import type { Pet } from '../../../ports/pet';
import type { Manners } from './aside/step-aside';
import { bodyRenderer } from './body';
import { followPointer } from './gaze';
import { placeInline } from './inline';
import { listen } from './listen';
import type { Nodes } from './nodes';
import { onDemand } from './on-demand';
import { extrasOf, type Options } from './options';
import { placeOnPerch } from './perch/perch';
import { type Placement, toStage, toViewport } from './placement';
import { followReducedMotion, isVisible, watchOnScreen, watchVisibility } from './sight';
import type { Speaker } from './speak';
import { joinViews, type Membership } from './views';

const withHabits = onDemand(() => import('./aside/habits'));

/** The pet's button at one place in the page. It is made anew when that place, or the size, changes. */
export interface Site {
  leads(): boolean;
  /** As the `position` option. */
  getPosition(): number;
  /** Takes the options that need no new site. `moved` says that they give a position. */
  update(options: Options, moved: boolean): void;
}

export function openSite(
  pet: Pet,
  nodes: Nodes,
  speaker: Speaker,
  element: Element,
  first: Options,
  signal: AbortSignal,
): Site {
  const { root } = nodes;
  const document = element.ownerDocument;
  const window = document.defaultView as Window;
  const { size } = first;
  const perched = first.placement === 'perch';
  let options = first;
  let membership: Membership | undefined;
  let manners: Manners | undefined;
  let habits: AbortController | undefined;
  let restartRoaming: (() => void) | undefined;
  let onScreen = true;
  let seen = !document.hidden;
  let feet: Point = { x: size / 2, y: size };

  const leads = () => !!membership?.leads();
  const isActive = () => seen && leads();
  const sendStage = () => pet.input({ type: 'stage', ...placement.stage });
  const redraw = () => body.draw(pet.getFrame());

  function onStage(jumped: boolean) {
    if (leads()) sendStage();
    if (jumped || !isActive()) redraw();
    manners?.checkSoon();
  }

  function reportSight() {
    if (!membership || seen === (onScreen && isVisible(root))) return;
    seen = !seen;
    gaze.enable(seen);
    membership.setSeen(seen);
    manners?.check();
    restartRoaming?.();
  }

  root.dataset.statepet = first.placement;
  const placement: Placement = perched
    ? placeOnPerch(root, element, first, { onStage, onMeasured: reportSight, onMoved: speaker.repeat }, signal)
    : placeInline(root, element, size);

  /** A second perch shows the pet at its own `position`. */
  function locate({ position }: Frame): Point {
    const { stage } = placement;
    if (!perched) return feet;
    const [left, right] = perchRange(stage);
    const own = options.position === null ? HOME : anchorAt(stage, left + (right - left) * options.position);
    feet = leads() ? position : restingPoint(stage, own);
    return feet;
  }

  const body = bodyRenderer(nodes, {
    size,
    locate,
    canBeDragged: () => perched && leads(),
    hasOwnArt: () => !!options.renderer,
    onArrive: () => manners?.check(),
  });
  const pointToStage = (point: Point) => toStage(placement.origin(), size, point);
  const gaze = followPointer(
    window,
    (point) => {
      if (leads()) speaker.send({ type: 'gaze', ...(point && pointToStage(point)) });
      return toViewport(placement.origin(), size, feet).x;
    },
    signal,
  );

  function startHabits() {
    habits?.abort();
    habits = new AbortController();
    const { signal } = habits;
    const avoid = options.avoid === false ? null : extrasOf(options);
    withHabits(({ stepAside, roam }) => {
      const isNew = !manners;
      manners = stepAside({ pet, nodes, platform: element, placement, avoid, isActive, signal });
      restartRoaming = options.roam ? roam(pet, document, manners.stroll, isActive, signal) : undefined;
      if (!isNew) return;
      manners.takePlace(true);
      redraw();
    }, signal);
  }

  // The habits end first, while this view still sets the stage.
  signal.addEventListener('abort', () => habits?.abort());
  listen({ nodes, send: speaker.send, toStage: pointToStage, perched, leads, signal });
  membership = joinViews(pet, { placement: first.placement, seen, isHidden: () => options.hidden, onLead: sendStage });
  signal.addEventListener('abort', membership.leave);
  followReducedMotion(pet, window, signal);
  gaze.enable(seen);
  watchVisibility(nodes.live, () => (placement.setOnScreen ?? reportSight)(onScreen), signal);
  const setOnScreen = (on: boolean) => {
    onScreen = on;
    (placement.setOnScreen ?? reportSight)(on);
  };
  watchOnScreen(perched ? element : root, setOnScreen, signal);
  const raise = pet.subscribe((state) => placement.setRaised?.(leads() && meaningOf(state).lifted));
  signal.addEventListener('abort', raise);
  signal.addEventListener('abort', pet.attach(body));

  return {
    leads,
    getPosition() {
      const [left, right] = perchRange(placement.stage);
      return perched ? clamp((locate(pet.getFrame()).x - left) / (right - left) || 0, 0, 1) : 0;
    },
    update(next, moved) {
      const before = options;
      options = next;
      const [extras, extrasBefore] = [extrasOf(next), extrasOf(before)];
      const sameHabits =
        habits &&
        next.roam === before.roam &&
        !next.avoid === !before.avoid &&
        extras.length === extrasBefore.length &&
        extras.every((each, i) => each === extrasBefore[i]);
      if (moved && leads()) pet.input({ type: 'place', at: next.position });
      if (moved) manners?.takePlace();
      if (perched && !sameHabits) startHabits();
      // The button takes its place and its size at once, even while the page is hidden.
      redraw();
    },
  };
}
