import type { AnyActorRef } from 'xstate';
import type { Take } from '../../engine/take';
import type { Clock } from '../../ports/clock';
import type { Journey, Loop, Renderer } from '../../ports/renderer';
import type { Isolate } from '../channel';
import type { Driver } from '../world/driver';
import { reducesMotion } from '../world/model';
import type { Command, World } from '../world/world';
import { changeBetween } from './change';
import { type ClipOffer, offerClip } from './clip-offer';
import { type Decision, decide, type Facts } from './decide';
import { createPlayer, type Player, type Showing } from './player';
import { schedulerOf } from './scheduler';

/** More pets than this have too many layers for the compositor. */
const CROWD = 8;

interface Parts {
  clock: Clock;
  world: World;
  driver: Driver;
  send(command: Command): void;
  isolate: Isolate;
  /** Shows the playback chart in inspectors, until the returned function is called. */
  showChart(chart: AnyActorRef): () => void;
}

/** What one renderer has been handed, and when it draws next, on the clock. */
interface Schedule {
  due: number;
  changeDueAt?: Decision['changeDueAt'];
  timesItself?: boolean;
  loop: Loop | null;
  crowded?: boolean;
  journey: Journey | null;
}

/** Draws a pet on its renderers, each only when its picture changes. */
export interface Display {
  readonly renderers: ReadonlyMap<Renderer, unknown>;
  attach(renderer: Renderer): void;
  detach(renderer: Renderer): void;
  /** Called after each step of the world. */
  update(): void;
}

/** Takes back what the renderer had before it hands over what is new. */
function hand(renderer: Renderer, schedule: Schedule, loop: Loop | null, journey: Journey | null, crowded?: boolean) {
  if (schedule.journey && !journey) renderer.travel?.(null);
  if (schedule.loop !== loop || (loop && schedule.crowded !== crowded)) renderer.loop?.(loop, crowded);
  if (journey && schedule.journey !== journey) renderer.travel?.(journey, crowded);
  Object.assign(schedule, { loop, journey, crowded });
}

export function createDisplay({ clock, world, driver, send, isolate, showChart }: Parts): Display {
  const { model, clips, timeline } = world;
  const scheduler = schedulerOf(clock);
  const renderers = new Map<Renderer, Schedule>();
  const offers = new Map<number, ClipOffer>();
  /** There is one only while the pet has a renderer and can be seen. */
  let player: (Player & { hide(): void }) | undefined;
  let known = model.take;

  function show(): Showing {
    if (!player) {
      const made = createPlayer();
      player = { ...made, hide: showChart(made.chart) };
    }
    return player.show(model.take as Take, timeline.now);
  }

  function stopPlayer() {
    player?.hide();
    player?.chart.stop();
    player = undefined;
  }

  const askForFrame = () =>
    scheduler.set(
      wake,
      model.visible && renderers.size ? Math.min(...[...renderers.values()].map(({ due }) => due)) : null,
    );

  /** Runs a renderer's code, and detaches it if that throws. */
  function guard(renderer: Renderer, call: () => void) {
    if (!isolate(call)) detach(renderer);
  }

  const onClock = ({ facts }: Showing): Facts => ({
    ...facts,
    now: driver.toClock(facts.now),
    faceChangesAt: driver.toClock(facts.faceChangesAt),
    bodyChangesAt: driver.toClock(facts.bodyChangesAt),
    faceChangedAt: driver.toClock(facts.faceChangedAt),
    journeyEndsAt: facts.journeyEndsAt && driver.toClock(facts.journeyEndsAt),
    crowded: scheduler.size() > CROWD,
  });

  function draw(renderer: Renderer, schedule: Schedule, showing: Showing) {
    const { frame } = showing;
    const facts = onClock(showing);
    const overlays = !!renderer.overlays;
    const { plan, eventAt, steadyAt, changeDueAt } = decide(facts, {
      // Plans run in real time, so a clock without display frames gets none.
      loops: !!(renderer.loop && clock.requestFrame),
      travels: !!(renderer.travel && clock.requestFrame),
      timesItself: !!schedule.timesItself,
      overlays,
    });
    guard(renderer, () => {
      const loop = plan === 'loop' ? showing.loop(schedule.loop, !overlays) : null;
      hand(renderer, schedule, loop, plan === 'journey' ? showing.journey : null, facts.crowded);
      renderer.draw(frame);
      const wait = frame.reducedMotion ? Infinity : Number(renderer.nextChange?.(frame));
      const timesItself = wait >= 0;
      const due = Math.min(eventAt, timesItself ? facts.now + wait : steadyAt);
      Object.assign(schedule, { due, changeDueAt, timesItself });
    });
  }

  function wake() {
    driver.read(() =>
      isolate(() => {
        if (!model.visible) return;
        const showing = show();
        const now = driver.toClock(showing.frame.time) + 1;
        for (const [renderer, schedule] of renderers) {
          // Renderers that share a journey start it in the same frame.
          const isBehind = renderer.travel && clock.requestFrame && schedule.journey !== showing.journey;
          if (schedule.due <= now || isBehind) draw(renderer, schedule, showing);
        }
        askForFrame();
      }),
    );
  }

  function detach(renderer: Renderer) {
    if (!renderers.delete(renderer)) return;
    for (const offer of offers.values()) offer.abort(renderer);
    isolate(() => renderer.dispose?.());
    if (!renderers.size) stopPlayer();
    askForFrame();
  }

  function offerClips() {
    const moving = model.visible && !reducesMotion(model);
    for (const [run, offer] of offers) {
      if (!clips.has(run) && offers.delete(run)) offer.abort();
      else if (!moving) for (const renderer of renderers.keys()) offer.abort(renderer);
    }
    for (const [run, clip] of clips) {
      // Only the clip that is seen is offered; one that is outranked keeps the engine's time.
      const offered = moving && model.take?.run === run ? renderers.keys() : [];
      if (!offers.has(run)) offers.set(run, offerClip(clip, offered, send, isolate));
    }
  }

  return {
    renderers,
    detach,
    attach(renderer) {
      const schedule = { due: -Infinity, loop: null, journey: null };
      renderers.set(renderer, schedule);
      if (model.visible) draw(renderer, schedule, show());
      askForFrame();
    },
    update() {
      offerClips();
      const before = known;
      known = model.take;
      if (!renderers.size || !before || !known) return;
      const change = model.visible === !!player ? changeBetween(before, known) : 'all';
      if (!change) return;
      if (!model.visible) stopPlayer();
      const now = driver.toClock(timeline.now);
      for (const [renderer, schedule] of renderers) {
        schedule.due = Math.min(schedule.due, schedule.changeDueAt?.(change, now) ?? now);
        if (!model.visible) guard(renderer, () => hand(renderer, schedule, null, null));
      }
      askForFrame();
    },
  };
}
