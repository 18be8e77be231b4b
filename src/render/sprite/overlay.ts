import { POSE_TABLE } from '../../engine/poses';
import type { Fx, FxKind } from '../../ports/face';
import type { Frame, PropFrame } from '../../ports/frame';
import { isBusy } from '../../vocabulary';
import { type Shape, toShapes } from '../shapes';
import type { SpriteArt } from './art';
import type { BadgeName } from './badges';
import { isOpening } from './cast';
import type { Selection } from './select';

/** What is drawn over the art, so that a status shows even on a sheet that has nothing for it. */
export interface Overlay {
  readonly effects: readonly Fx[];
  /** The drawn pet's sign that it is done, which is a prop and not an effect. */
  readonly tick?: PropFrame;
}

/** An effect is left out when the art was made for it and says that it shows it. */
export function overlayOf({ poses }: SpriteArt, frame: Frame, { madeFor, casting, animation }: Selection): Overlay {
  const { pose, base, fx, props } = frame;
  const opens = isOpening(frame) && casting === poses.calling;
  const hidesWork = isBusy(base) && base !== pose && !opens;
  const isInArt = (kind: FxKind) => {
    if (!animation.ownEffect || madeFor === 'other') return false;
    // Appearing and vanishing keep their own effect beside the work's.
    if (hidesWork) return !!POSE_TABLE[pose].fades && kind === POSE_TABLE[pose].effect;
    return madeFor === 'variant' || opens || kind === POSE_TABLE[pose].effect;
  };
  return {
    // Tears start at the eyes, and a sheet does not say where those are.
    effects: fx.filter(({ kind }) => kind !== 'tear' && !isInArt(kind)),
    tick: madeFor === 'variant' && animation.ownEffect ? undefined : props?.find(({ id }) => id === 'tick'),
  };
}

/** There is room for one badge, and the last effect is the status's. A status has a bolder sign than a feeling. */
export function badgeOf({ base }: Frame, { effects, tick }: Overlay): { name: BadgeName; value: number | null } | null {
  const { kind, value = null } = effects.at(-1) ?? {};
  if (!kind) return tick ? { name: 'tick', value } : null;
  const isStatus = kind === POSE_TABLE[base].effect;
  return { name: isStatus && kind === 'question' ? 'ask' : isStatus && kind === 'bang' ? 'warning' : kind, value };
}

/** The overlay as the drawn pet's own shapes, for art that is not made of pixels. */
export function overlayShapes(frame: Frame, { effects, tick }: Overlay): Shape[] {
  const fx = effects.map((effect) => ({ ...effect, acted: false }));
  const upright = { joints: {}, facing: 'right', rotation: 0 } as const;
  const shapes = toShapes({ ...frame, ...upright, fx, props: tick ? [tick] : [] });
  return shapes.filter(({ key }) => key.startsWith('fx:') || key.startsWith('prop:'));
}
