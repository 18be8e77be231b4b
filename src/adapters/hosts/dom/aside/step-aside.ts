import { meaningOf, type News } from '../../../../engine/meaning';
import { type Anchor, anchorAt, HOME, perchRange, restingPoint } from '../../../../engine/stage';
import type { Pet } from '../../../../ports/pet';
import type { Nodes } from '../nodes';
import { EFFECT_REACH, type Placement } from '../placement';
import { style } from '../style';
import { joinPlatform } from './neighbours';
import { type Extra, type Obstacle, type Urgency, watchObstacles } from './obstacles';
import { chooseSpot, covers, nearestFree, type Span } from './plan';
import { boxByEdge, rangeOf, spanInViewport, spanToStage, stripOf } from './room';
import { createSinker, type SmallForm, seatOf, smallForms, spansIn } from './small-form';

/** While things keep changing around a control that is already near, it is looked at this often. */
const RECHECK_MS = 400;
/** Text has stopped flowing once it has been still for this long. An agent at work may only be pausing. */
const CALM_MS = { atRest: 1000, atWork: 4000 };
/** The share of its box that shows of a pet that is away. */
const TIP = 0.2;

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
  /** Null leaves the page's text and controls out of it. */
  avoid: Extra | null;
  /** Whether this view is seen, and sets the pet's stage. */
  isActive(): boolean;
  signal: AbortSignal;
}

/** Keeps a resting pet off the page's text and controls, off other pets, and far enough from the window's edge for its effects. */
export function stepAside({ pet, nodes, platform, placement, avoid, isActive, signal }: Site): Manners {
  const { button, hit } = nodes;
  const window = platform.ownerDocument.defaultView as Window;
  const { size } = placement.stage;
  const showAs = createSinker(pet, nodes, size);
  /** Where it would stand on an empty page, and where it stands or is going. */
  let [wanted, spot] = [HOME, HOME];
  /** The controls that the user put it down on. */
  let accepted: Element[] = [];
  let [hasRoom, hasDodged, ducked, started] = [true, false, false, false];
  /** Where the lines of text were at the last look, and when they last moved. */
  let text: { lines: string; movedAt: number } | undefined;
  let form: SmallForm | undefined;
  let shownNews: News | null = null;
  let [timer, calmTimer, frame] = [0, 0, 0];

  const xOf = (anchor: Anchor) => restingPoint(placement.stage, anchor).x;
  const isAway = () => pet.getState().body === 'away';
  const rangeNow = () => rangeOf(placement, window, !isAway());
  const rests = () => meaningOf(pet.getState()).settled;

  const obstacles =
    avoid && globalThis.IntersectionObserver ? watchObstacles(platform, avoid, checkBy, signal) : undefined;
  const span = (): Span | undefined => (isActive() && hasRoom ? spanInViewport(placement, xOf(spot)) : undefined);
  const neighbours = joinPlatform(platform, { span, onMove: check }, signal);
  const otherPets = () => neighbours.taken().map((each) => spanToStage(placement, each));

  /** What is by the platform's edge, with boxes in stage pixels. */
  const survey = (): Obstacle[] =>
    (started && obstacles ? obstacles.within(stripOf(placement)) : [])
      .filter(({ element }) => !isUnderMenu(element))
      .map((each) => ({ ...each, box: boxByEdge(placement, each.box) }));

  /** The stretches where a standing pet would cover these. They are widened by how far its props and effects reach. */
  function spansOf(found: readonly Obstacle[]): Span[] {
    const [reach, height] = isAway() ? [0, TIP * size] : [EFFECT_REACH * size, (1 + EFFECT_REACH) * size];
    const boxes = found.map(({ box }) => box);
    return spansIn(boxes, -height, 0).map(([left, right]) => [left - reach, right + reach]);
  }

  /** A menu that is open over the pet loses nothing to it, and closes soon. */
  function isUnderMenu(control: Element) {
    const menu = control.closest('[role=menu],[role=listbox]');
    if (!menu) return false;
    const { x, y, width, height } = button.getBoundingClientRect();
    return menu.contains((menu.getRootNode() as Document).elementFromPoint(x + width / 2, y + height * 0.7));
  }

  /** Notes whether the text above the platform has moved, and gives the time until it counts as still. */
  function untilCalm(found: readonly Obstacle[], isBusy: boolean): number {
    const lines = JSON.stringify(
      found.filter(({ isText, box }) => isText && box.y < 0),
      ['box', 'x', 'y', 'width'],
    );
    const now = performance.now();
    if (started && lines !== text?.lines) text = { lines, movedAt: text ? now : -Infinity };
    return text ? text.movedAt + (isBusy ? CALM_MS.atWork : CALM_MS.atRest) - now : 0;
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
    if (!ducked) style(hit, { display: 'block' });
    if (!isActive() || !rests() || pet.getState().gesture !== 'idle') return;
    const { position, walking } = pet.getFrame();
    // The app may have moved it by an input of its own.
    if (!walking && Math.abs(position.x - xOf(spot)) > 1) wanted = spot = anchorAt(placement.stage, position.x);

    const { news } = meaningOf(pet.getState());
    const found = survey();
    const unwelcome = found.filter(({ element }) => !accepted.includes(element));
    const words = spansOf(unwelcome.filter(({ isText }) => isText));
    const calmIn = untilCalm(found, news === 'busy');
    const textFlows = calmIn > 0;
    hasDodged &&= textFlows || news === 'busy';
    const range = rangeNow();
    const inRange = nearestFree(xOf(wanted), size, range, []) as number;
    const goal = chooseSpot({
      size,
      range,
      // A user may leave it hanging over the platform's end, which is outside the range but no reason to move.
      home: perchRange(placement.stage).includes(inRange) ? xOf(wanted) : inRange,
      spot: xOf(spot),
      hadRoom: hasRoom,
      blocked: [...spansOf(found), ...otherPets()],
      unwelcome: [...spansOf(unwelcome), ...otherPets()],
      textFlows,
      hasDodged,
    });
    hasDodged ||= textFlows && words.some((each) => covers(xOf(spot), size, each));
    hasRoom = goal !== undefined;

    // While text flows, a small form that has had to give way does not come back.
    if (news !== shownNews) [form, shownNews] = [undefined, news];
    const forms = smallForms(news, size);
    const current = textFlows ? forms.findIndex(({ kind, top }) => kind === form?.kind && top === form.top) : 0;
    const boxes = [
      ...found.map(({ box }) => box),
      ...otherPets().map(([x, right]) => ({ x, y: -size, width: right - x, height: size })),
    ];
    const within: Span = textFlows && form ? [xOf(spot), xOf(spot)] : range;
    const seat = hasRoom || isAway() ? undefined : seatOf(forms.slice(Math.max(0, current)), xOf(spot), within, boxes);
    form = seat?.form;
    const to = goal ?? seat?.x ?? xOf(spot);
    if (Math.abs(to - xOf(spot)) > 0.5) go(to, how);

    const { x } = pet.getFrame().position;
    const crosses = (spans: Span[]) => spans.some((each) => covers((x + to) / 2, size + Math.abs(to - x), each));
    // It passes text behind its platform, out of sight, and comes up when it has arrived.
    sink(!hasRoom || crosses(words), Math.abs(to - x) > 1 ? undefined : form);
    // Until it is clear of the controls, a click goes through it to them.
    const takesClicks = ducked && !isAway() ? form?.kind === 'crown' : !crosses(spansOf(unwelcome));
    style(hit, { display: takesClicks ? 'block' : 'none' });
    window.clearTimeout(calmTimer);
    if (textFlows && (hasDodged || !hasRoom)) calmTimer = window.setTimeout(check, calmIn + 1);
  }

  function sink(next: boolean, small?: SmallForm) {
    if (next !== ducked) pet.input({ type: 'duck', ducked: next });
    ducked = next;
    showAs(ducked && !isAway() ? (small ?? null) : 'whole', meaningOf(pet.getState()).news);
  }

  function checkBy(urgency: Urgency) {
    if (urgency === 'now') check();
    // A pet that has sunk is under no text, so it need not look on every frame.
    else if (urgency === 'soon' || (ducked && (!form || form.top >= 0))) checkSoon();
    else
      frame ||= window.requestAnimationFrame(() => {
        frame = 0;
        check();
      });
  }

  function checkSoon() {
    timer ||= window.setTimeout(check, RECHECK_MS);
  }

  function takePlace(atOnce?: boolean) {
    const { x } = pet.getFrame().position;
    [hasRoom, hasDodged] = [true, false];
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
    pet.onSources(() => ducked && queueMicrotask(check)),
    pet.subscribe((state) => {
      const before = body;
      ({ body } = state);
      // What it shows while sunk, and how long it waits for calm, depend on its status.
      if (body === before) return void ((ducked || hasDodged) && queueMicrotask(check));
      if (!rests()) {
        hasRoom = true;
        sink(false);
        style(hit, { display: 'block' });
      } else if (body === 'away' || before === 'away') queueMicrotask(check);
      // Commands wait until the pet has told all its listeners, and `check` reads their outcome.
      else queueMicrotask(onLanded);
    }),
  ];

  function onLanded() {
    if (signal.aborted) return;
    const { x } = pet.getFrame().position;
    const isUnder = (each: Obstacle) => spansOf([each]).some((under) => covers(x, size, under));
    // Text goes on changing after the user has chosen, so only controls are accepted.
    accepted = survey().flatMap((each) => (chosen && !each.isText && isUnder(each) ? each.element : []));
    takePlace();
  }

  hit.addEventListener('pointerover', ({ clientX, clientY }) => rests() && obstacles?.probe(clientX, clientY), {
    signal,
  });
  // Finding the page's controls can wait until the pet has been painted.
  const first = window.setTimeout(() => {
    started = true;
    check();
  }, 50);
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
    for (const each of [timer, calmTimer, first]) window.clearTimeout(each);
    window.cancelAnimationFrame(frame);
    style(hit, { display: 'block' });
    sink(false);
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
      const blocked = [...spansOf(survey()), ...otherPets()];
      if (ducked || blocked.some((each) => covers((x + to) / 2, size + Math.abs(to - x), each))) return;
      go(to, 'stroll');
      wanted = spot;
    },
  };
}
