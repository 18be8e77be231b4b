import type { Clock } from '../../ports/clock';
import type { Loop, Renderer } from '../../ports/renderer';
import type { Isolate } from '../channel';
import type { Driver } from '../world/driver';
import { reducesMotion } from '../world/model';
import type { Command, World } from '../world/world';
import { type Camera, type Change, type Shot, STEADY_FRAME_MS } from './camera';
import { offerClip, type Takeover } from './clip-offer';
import { schedulerOf } from './scheduler';

/** More pets than this have too many layers for the compositor. */
const CROWD = 8;
/** With the wait for a display frame, this gives a calm pet's blink 20 frames a second. */
const BLINK_FRAME_MS = 36;
const GLANCE_MS = 850;

interface Parts {
  clock: Clock;
  world: World;
  driver: Driver;
  camera: Camera;
  send(command: Command): void;
  isolate: Isolate;
}

/** One renderer's schedule, on the clock. */
interface Seat {
  due: number;
  /** The earliest that a change of the face alone is drawn. */
  restsUntil: number;
  loop: Loop | null;
  crowded?: boolean;
}

/** Draws a pet on its renderers, each only when its picture changes. */
export interface Display {
  readonly renderers: ReadonlyMap<Renderer, unknown>;
  attach(renderer: Renderer): void;
  detach(renderer: Renderer): void;
  /** Called after each step of the world. */
  update(change: Change): void;
}

export function createDisplay({ clock, world, driver, camera, send, isolate }: Parts): Display {
  const { model, clips } = world;
  const scheduler = schedulerOf(clock);
  const renderers = new Map<Renderer, Seat>();
  const takeovers = new Map<number, Takeover>();

  const schedule = () =>
    scheduler.set(
      wake,
      model.visible && renderers.size ? Math.min(...[...renderers.values()].map(({ due }) => due)) : null,
    );

  /** Runs a renderer's code, and detaches it if that throws. */
  function guard(renderer: Renderer, call: () => void) {
    if (!isolate(call)) detach(renderer);
  }

  function hand(renderer: Renderer, seat: Seat, loop: Loop | null, crowded?: boolean) {
    if (seat.loop !== loop || (loop && seat.crowded !== crowded)) renderer.loop?.(loop, crowded);
    Object.assign(seat, { loop, crowded });
  }

  function draw(renderer: Renderer, seat: Seat, { frame, changesAt, steady, calm, faceAge, loop }: Shot) {
    const now = driver.toClock(frame.time);
    const crowded = scheduler.size() > CROWD;
    // Ticks fall on the clock's own grid, so that all pets breathe in the same display frames.
    const tickAfter = (time: number) => (Math.floor((time + 1) / STEADY_FRAME_MS) + 1) * STEADY_FRAME_MS;
    guard(renderer, () => {
      hand(renderer, seat, loop, crowded);
      renderer.draw(frame);
      const wait = frame.reducedMotion ? Infinity : Number(renderer.nextChange?.(frame));
      const loopsAt = wait >= 0 ? now + wait : { still: Infinity, slow: tickAfter(now), smooth: now }[steady];
      const thrifty = calm && (crowded || (renderer.loop && clock.requestFrame) || wait >= 0);
      // A glance slows as it settles, so its later frames can be further apart.
      const glancing = faceAge < GLANCE_MS && frame.face.openness === 1;
      const movesOnAt = glancing ? tickAfter(now + faceAge / 2) : now + BLINK_FRAME_MS;
      // A blink's very first frame would show the eyes still open.
      const blinksAt = driver.toClock(changesAt) + (thrifty ? BLINK_FRAME_MS / 2 : 0);
      seat.restsUntil = thrifty ? tickAfter(now) : now;
      seat.due = Math.min(thrifty && changesAt <= frame.time ? movesOnAt : blinksAt, loopsAt);
      if (calm && crowded && seat.due < Infinity) seat.due = tickAfter(Math.max(now, seat.due - 2));
    });
  }

  function wake() {
    driver.read(() =>
      isolate(() => {
        if (!model.visible) return;
        // Loops run in real time, so a clock without display frames gets none.
        const shot = camera.shoot(!!clock.requestFrame && scheduler.hasTime());
        const now = driver.toClock(shot.frame.time) + 1;
        for (const [renderer, seat] of renderers) if (seat.due <= now) draw(renderer, seat, shot);
        schedule();
      }),
    );
  }

  function detach(renderer: Renderer) {
    if (!renderers.delete(renderer)) return;
    for (const takeover of takeovers.values()) takeover.abort(renderer);
    isolate(() => renderer.dispose?.());
    schedule();
  }

  return {
    renderers,
    detach,
    attach(renderer) {
      const seat = { due: -Infinity, restsUntil: -Infinity, loop: null };
      renderers.set(renderer, seat);
      if (model.visible) draw(renderer, seat, camera.shoot());
      schedule();
    },
    update(change) {
      const moving = model.visible && !reducesMotion(model);
      for (const [run, takeover] of takeovers) {
        if (!clips.has(run) && takeovers.delete(run)) takeover.abort();
        else if (!moving) for (const renderer of renderers.keys()) takeover.abort(renderer);
      }
      for (const [run, clip] of clips) {
        // Only the clip that is seen is offered; one that is outranked keeps the engine's time.
        const offered = moving && model.picture?.run === run ? renderers.keys() : [];
        if (!takeovers.has(run)) takeovers.set(run, offerClip(clip, offered, send, isolate));
      }
      if (!change || !renderers.size) return;
      const now = driver.toClock(world.timeline.now);
      for (const [renderer, seat] of renderers) {
        seat.due = Math.min(seat.due, change === 'all' ? now : Math.max(now, seat.restsUntil));
        if (!model.visible) guard(renderer, () => hand(renderer, seat, null));
      }
      schedule();
    },
  };
}
