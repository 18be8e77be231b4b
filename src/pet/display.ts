import type { Pace } from '../engine/frame';
import type { Clock } from '../ports/clock';
import type { Frame } from '../ports/frame';
import type { Renderer } from '../ports/renderer';
import type { Isolate } from './channel';
import type { Driver } from './driver';
import { reducesMotion } from './model';
import { schedulerOf } from './scheduler';
import { offerClip, type Takeover } from './takeover';
import type { Command, World } from './world';

const STEADY_FRAME_MS = 1000 / 15;

/** A frame, and when the picture changes after it. */
export interface Shot extends Pace {
  readonly frame: Frame;
}

interface Parts {
  clock: Clock;
  world: World;
  driver: Driver;
  shoot(): Shot;
  send(command: Command): void;
  isolate: Isolate;
}

/** Draws a pet on its renderers, each only when its picture changes. */
export interface Display {
  /** When each renderer is next due, on the clock. */
  readonly renderers: ReadonlyMap<Renderer, number>;
  attach(renderer: Renderer): void;
  detach(renderer: Renderer): void;
  /** Called after each step of the world. */
  update(changed: boolean): void;
}

export function createDisplay({ clock, world, driver, shoot, send, isolate }: Parts): Display {
  const { model, clips } = world;
  const scheduler = schedulerOf(clock);
  const renderers = new Map<Renderer, number>();
  const takeovers = new Map<number, Takeover>();

  const schedule = () => scheduler.set(wake, model.visible ? Math.min(...renderers.values()) : Infinity);

  function draw(renderer: Renderer, { frame, changesAt, steady }: Shot) {
    const now = driver.toClock(frame.time);
    // Ticks fall on the clock's own grid, so that all pets breathe in the same display frames.
    const tick = (Math.floor((now + 1) / STEADY_FRAME_MS) + 1) * STEADY_FRAME_MS;
    let drawn = false;
    isolate(() => {
      renderer.draw(frame);
      const wait = frame.reducedMotion ? Infinity : renderer.nextChange?.(frame);
      const loopsAt = Number(wait) >= 0 ? now + Number(wait) : { still: Infinity, slow: tick, smooth: now }[steady];
      if (renderers.has(renderer)) renderers.set(renderer, Math.min(driver.toClock(changesAt), loopsAt));
      drawn = true;
    });
    if (!drawn) detach(renderer);
  }

  function wake() {
    driver.read(() =>
      isolate(() => {
        const shot = model.visible && renderers.size && shoot();
        if (!shot) return;
        const now = driver.toClock(shot.frame.time) + 1;
        for (const [renderer, due] of renderers) if (due <= now) draw(renderer, shot);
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
      renderers.set(renderer, -Infinity);
      if (model.visible) draw(renderer, shoot());
      schedule();
    },
    update(changed) {
      for (const [run, takeover] of takeovers) if (!clips.has(run) && takeovers.delete(run)) takeover.abort();
      for (const [run, clip] of clips) {
        if (takeovers.has(run)) continue;
        // Only the clip that is seen is offered; one that is outranked keeps the engine's time.
        const seen = model.visible && !reducesMotion(model) && model.picture?.run === run;
        takeovers.set(run, offerClip(clip, seen ? renderers.keys() : [], send, isolate));
      }
      if (!changed || !renderers.size) return;
      for (const renderer of renderers.keys()) renderers.set(renderer, driver.toClock(world.timeline.now));
      schedule();
    },
  };
}
