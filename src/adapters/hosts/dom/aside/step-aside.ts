import { meaningOf } from '../../../../engine/meaning';
import { type Anchor, anchorAt, HOME, perchRange, restingPoint } from '../../../../engine/stage';
import type { Pet } from '../../../../ports/pet';
import type { Nodes } from '../nodes';
import type { Placement } from '../placement';
import { style } from '../style';
import { type Extra, watchControls } from './controls';
import { covers, nearestFree, type Span } from './free-place';
import { joinPlatform } from './neighbours';
import { rangeOf, spanInViewport, spanToStage, stripOf } from './room';

/** While things keep changing around a control that is already near, it is looked at this often. */
const RECHECK_MS = 400;

export interface Manners {
  /** Looks now at what the pet covers, and moves it if need be. */
  check(): void;
  checkSoon(): void;
  /** Takes where the pet stands now as the place that it wants. With `atOnce`, it does not walk to a free one. */
  takePlace(atOnce?: boolean): void;
  /** Walks by some pixels if the way is free, and makes that its place. */
  stroll(by: number): void;
}

interface Site {
  pet: Pet;
  nodes: Nodes;
  platform: Element;
  placement: Placement;
  /** Null leaves the page's controls out of it. */
  avoid: Extra | null;
  /** Whether this view is seen, and sets the pet's stage. */
  isActive(): boolean;
  signal: AbortSignal;
}

/** Keeps a resting pet off the page's controls, off other pets, and far enough from the window's edge for its effects. */
export function stepAside({
  pet,
  nodes: { button, hit },
  platform,
  placement,
  avoid,
  isActive,
  signal,
}: Site): Manners {
  const window = platform.ownerDocument.defaultView as Window;
  const { size } = placement.stage;
  /** Where it would stand on an empty page, and where it stands or is going. */
  let [wanted, spot] = [HOME, HOME];
  /** The controls that the user put it down on. */
  let accepted: Element[] = [];
  let ducked = false;
  let timer = 0;
  let started = false;

  const xOf = (anchor: Anchor) => restingPoint(placement.stage, anchor).x;
  const spanOf = (span: Span) => spanToStage(placement, span);
  const rangeNow = () => rangeOf(placement, window, pet.getState().body !== 'away');
  const rests = () => meaningOf(pet.getState()).settled;

  const controls =
    avoid && globalThis.IntersectionObserver
      ? watchControls(platform, avoid, (urgent) => (urgent ? check() : checkSoon()), signal)
      : undefined;
  const span = (): Span | undefined => (isActive() && !ducked ? spanInViewport(placement, xOf(spot)) : undefined);
  const neighbours = joinPlatform(platform, { span, onMove: check }, signal);

  function controlsInTheWay(): [Element, Span][] {
    if (!controls || !started) return [];
    controls.watch(stripOf(placement));
    return controls
      .inStrip()
      .filter(([control]) => !isUnderMenu(control))
      .map(([control, { left, right }]) => [control, spanOf([left, right])]);
  }

  /** A menu that is open over the pet loses nothing to it, and closes soon. */
  function isUnderMenu(control: Element) {
    const menu = control.closest('[role=menu],[role=listbox]');
    if (!menu) return false;
    const { x, y, width, height } = button.getBoundingClientRect();
    return menu.contains((menu.getRootNode() as Document).elementFromPoint(x + width / 2, y + height * 0.7));
  }

  function go(x: number, how: 'walk' | 'stroll' | 'place') {
    const [left, right] = perchRange(placement.stage);
    const to = x === xOf(HOME) ? null : (x - left) / (right - left) || 0;
    spot = to === null ? HOME : anchorAt(placement.stage, x);
    pet.input(
      how === 'place' ? { type: 'place', at: to } : { type: 'walk', to, ...(how === 'stroll' && { stroll: true }) },
    );
    neighbours.tellMoved();
  }

  function check(how: 'walk' | 'place' = 'walk') {
    window.clearTimeout(timer);
    timer = 0;
    if (signal.aborted) return;
    style(hit, { display: 'block' });
    if (!isActive() || !rests() || pet.getState().gesture !== 'idle') return;
    const { position, walking } = pet.getFrame();
    // The app may have moved it by an input of its own.
    if (!walking && Math.abs(position.x - xOf(spot)) > 1) wanted = spot = anchorAt(placement.stage, position.x);

    const inTheWay = controlsInTheWay();
    const unwelcome = inTheWay.filter(([control]) => !accepted.includes(control)).map(([, each]) => each);
    const pets = neighbours.taken().map(spanOf);
    const range = rangeNow();
    const home = nearestFree(xOf(wanted), size, range, []) as number;
    // A user may leave it hanging over the platform's end, which is outside the range but no reason to move.
    const own = perchRange(placement.stage).includes(home) ? xOf(wanted) : home;
    const goal = [...unwelcome, ...pets].some((each) => covers(own, size, each))
      ? nearestFree(xOf(spot), size, range, [...inTheWay.map(([, each]) => each), ...pets])
      : own;

    if (ducked !== (goal === undefined)) duck(!ducked);
    if (goal !== undefined && Math.abs(goal - xOf(spot)) > 0.5) go(goal, how);
    // Until it is clear of them, a click goes through it to the controls.
    const { x } = pet.getFrame().position;
    const [from, to] = [Math.min(x, goal ?? x), Math.max(x, goal ?? x)];
    const crosses = unwelcome.some((each) => covers((from + to) / 2, size + to - from, each));
    if (crosses) style(hit, { display: 'none' });
  }

  function duck(next: boolean) {
    ducked = next;
    pet.input({ type: 'duck', ducked });
  }

  function checkSoon() {
    timer ||= window.setTimeout(check, RECHECK_MS);
  }

  function takePlace(atOnce?: boolean) {
    const { x } = pet.getFrame().position;
    wanted = spot = x === xOf(HOME) ? HOME : anchorAt(placement.stage, x);
    check(atOnce ? 'place' : 'walk');
    neighbours.tellMoved();
  }

  let { body } = pet.getState();
  let chosen = false;
  const stops = [
    pet.onEvent(({ type }) => {
      if (/dropped|hopped|thrown|missed/.test(type)) chosen = type === 'dropped' || type === 'hopped';
    }),
    pet.subscribe((state) => {
      const before = body;
      ({ body } = state);
      if (body === before) return;
      if (!rests()) {
        if (ducked) duck(false);
        style(hit, { display: 'block' });
      } else if (body === 'away' || before === 'away') queueMicrotask(check);
      // Commands wait until the pet has told all its listeners, and `check` reads their outcome.
      else queueMicrotask(onLanded);
    }),
  ];

  function onLanded() {
    if (signal.aborted) return;
    const { x } = pet.getFrame().position;
    accepted = controlsInTheWay().flatMap(([control, each]) => (chosen && covers(x, size, each) ? control : []));
    takePlace();
  }

  hit.addEventListener('pointerover', ({ clientX, clientY }) => rests() && controls?.probe(clientX, clientY), {
    signal,
  });
  // Finding the page's controls can wait until the pet has been painted.
  const first = window.setTimeout(() => {
    started = true;
    check();
  }, 50);
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
    for (const each of [timer, first]) window.clearTimeout(each);
    style(hit, { display: 'block' });
    if (ducked) duck(false);
    // Whatever takes over must find the pet at the place that it wants.
    if (wanted !== spot && isActive()) go(xOf(wanted), 'walk');
  });

  return {
    check: () => check(),
    checkSoon,
    takePlace,
    stroll(by) {
      const { x } = pet.getFrame().position;
      const range = rangeNow();
      const inward = x + by < range[0] || x + by > range[1] ? -by : by;
      const to = nearestFree(x + inward, size, range, []) as number;
      const blocked = [...controlsInTheWay().map(([, each]) => each), ...neighbours.taken().map(spanOf)];
      if (ducked || blocked.some((each) => covers((x + to) / 2, size + Math.abs(to - x), each))) return;
      go(to, 'stroll');
      wanted = spot;
    },
  };
}
