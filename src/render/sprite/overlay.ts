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

/** The signs that must not be missed. A feeling with the same effect gets a quieter drawing. */
const STATUS_SIGNS: Partial<Record<FxKind, BadgeName>> = { question: 'ask', bang: 'warning' };

const isStatusEffect = ({ base }: Frame, kind: FxKind) => kind === POSE_TABLE[base].effect;

/** There is room for one badge, and the last effect is the status's. */
export function badgeOf(frame: Frame, { effects, tick }: Overlay): { name: BadgeName; value: number | null } | null {
  const { kind, value = null } = effects.at(-1) ?? {};
  if (!kind) return tick ? { name: 'tick', value } : null;
  return { name: (isStatusEffect(frame, kind) && STATUS_SIGNS[kind]) || kind, value };
}

/** The overlay as the drawn pet's own shapes, for art that is not made of pixels. */
export function overlayShapes(frame: Frame, { effects, tick }: Overlay): Shape[] {
  // These effects' own marks are the status signs, and the drawn pet has the quieter drawing among its props.
  const quiet = effects.filter(({ kind, acted }) => acted && STATUS_SIGNS[kind] && !isStatusEffect(frame, kind));
  const fx = effects.filter((effect) => !quiet.includes(effect)).map((effect) => ({ ...effect, acted: false }));
  const props = quiet.length ? frame.props : tick && [tick];
  const shapes = toShapes({ ...frame, joints: {}, facing: 'right', rotation: 0, fx, props });
  return shapes.filter(({ key }) => key.startsWith('fx:') || key.startsWith('prop:'));
}
