import type { Point, Rect } from './geometry';

/** Where the pet lives, in CSS pixels with y down. */
export interface Stage {
  /** The walls, the ceiling and the floor. */
  readonly bounds: Rect;
  /** The left end and the width of the edge that it stands on. */
  readonly platform: Point & { readonly width: number };
  /** The side of the pet's square box. */
  readonly size: number;
  /** A fixed pet stands in the middle of its platform. It can be tapped, but not moved. */
  readonly fixed: boolean;
  /** In a right-to-left page its home is near the left end, and it starts out facing left. */
  readonly rtl?: boolean;
}

/** What a host tells the pet. Points are in stage pixels. */
export type PetInput =
  /** Send `pointerdown` only for a press that hit the pet. */
  | {
      readonly type: 'pointerdown' | 'pointermove' | 'pointerup';
      readonly id: number;
      readonly x: number;
      readonly y: number;
    }
  /** Without an id it cancels whichever pointer owns the gesture. */
  | { readonly type: 'pointercancel'; readonly id?: number }
  /** `key` as in a KeyboardEvent. */
  | { readonly type: 'key'; readonly key: string; readonly shift?: boolean }
  /** The point to watch. Leave it out when the pointer has gone. */
  | { readonly type: 'gaze'; readonly x?: number; readonly y?: number }
  /** Any part of the stage. */
  | ({ readonly type: 'stage' } & Partial<Stage>)
  /** Stands it on its platform, from 0 at the left end to 1 at the right. `null` is its home. */
  | { readonly type: 'place'; readonly at: number | null }
  /**
   * Walks it there, in 0.8 s at most, or slowly with `stroll`. It is ignored while the pet hops, is held or flies.
   * A stroll is for an idle pet, and stops when it no longer is.
   */
  | { readonly type: 'walk'; readonly to: number | null; readonly stroll?: boolean }
  /** Sinks it behind its platform whenever it is grounded, with its status still showing. */
  | { readonly type: 'duck'; readonly ducked: boolean }
  /** One sample of a voice: `level` from 0 to 1, and `shape` from -1, round, to 1, wide. It holds for 120 ms. */
  | { readonly type: 'voice'; readonly level: number; readonly shape?: number }
  /** With `staysAwake` it does not sleep, as suits a pet that is only shown as an avatar. */
  | { readonly type: 'visibility'; readonly visible: boolean; readonly staysAwake?: boolean }
  /** The system's setting, which counts while the `reducedMotion` option is `'system'`. */
  | { readonly type: 'reducedMotion'; readonly reduced: boolean }
  /** A beat was heard now, in music of this detected tempo. */
  | { readonly type: 'beat'; readonly bpm: number };
