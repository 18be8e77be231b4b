import type { Fx, FxKind, FxMark } from '../../ports/face';
import type { EffectPlace } from '../../ports/pose';
import { isBusy } from '../../vocabulary';
import { bake, momentOf } from '../animation/bake';
import { CORNER, isSmall, roomOf } from '../characters/room';
import { baseTraits } from '../poses';
import type { Situation } from '../situation';
import { effectAt } from './effects';

/** Tears are drawn for eyes that are this far apart, with this point between them. */
const TEAR_EYES = { x: 50, y: 62, apart: 36 };
/** A tear from a low face stops on the ground. */
const LOWEST_TEAR = 97;
/** These lead away from the head, so they are turned round when they are on its left. */
const TRAILING = /dots|zz|heart|notes|bubbles/;
/** An effect sinks with the body, but no further than this, so that it stays above the platform. */
const DEEPEST = 72;
/** On a small pet an effect is this much larger, and moves in and down so that it stays in the picture. */
const SMALL = { zoom: 1.35, inward: 6.3, down: 7.7 };

/** Moves a mark from Pip's corner to another place, which is on the left of the head if `side` is -1. */
export function besideHead(mark: FxMark, kind: FxKind, { x, y, scale }: EffectPlace, side: number): FxMark {
  const way = TRAILING.test(kind) ? side : 1;
  return {
    ...mark,
    x: x + way * scale * (mark.x - CORNER.x),
    y: y + scale * (mark.y - CORNER.y),
    scaleX: scale * mark.scaleX,
    scaleY: scale * mark.scaleY,
  };
}

/** Moves a mark from where it is drawn for Pip to this character's eyes or to the free place by its head. */
function fitted(mark: FxMark, kind: FxKind, situation: Situation): FxMark {
  const { character, facing } = situation;
  const { corner, eyes } = roomOf(character).spots;
  const { own, width, height } = character.face;
  const onScreen = (x: number) => (own && facing === 'left' && character.mirror !== false ? 100 - x : x);
  if (kind === 'tear') {
    const below = own ? height / 2 + 3 : 0;
    const spread = own ? Math.max(0, width - height / 2) / TEAR_EYES.apart : 1;
    const y = Math.min(LOWEST_TEAR, mark.y + below + eyes.y - TEAR_EYES.y);
    return { ...mark, x: onScreen(eyes.x) + spread * (mark.x - TEAR_EYES.x), y };
  }
  if (kind === 'gather') return mark;
  const { x, y, scale } = bake(situation).traits.effectPlace ?? { ...corner, scale: 1 };
  const side = onScreen(x) < onScreen(eyes.x) ? -1 : 1;
  const { zoom = 1, inward = 0, down = 0 } = isSmall(situation) ? SMALL : {};
  return besideHead(mark, kind, { x: onScreen(x) - side * inward, y: y + down, scale: scale * zoom }, side);
}

/** The effects that show, placed for this character. `swell` is a factor on the length of their marks. */
export function effectsAt(situation: Situation, time: number, sink: number, swell: number): Fx[] {
  const { traits, effects, props } = bake(situation);
  // The props stand in only for their own pose's effect, never for that of work under it.
  const isOwn = !isBusy(situation.base) || traits === baseTraits(situation);
  const { face, parts } = situation.character;
  const hasEyes = () => !face.own || parts.some(({ feature = '' }) => /eye|pupil|lid/.test(feature));
  return effects
    .filter((kind) => kind !== 'tear' || hasEyes())
    .map((kind) => {
      // A short phase has an early still, at which the effect of the work under it may not have faded in.
      const looping = situation.reducedMotion ? 1000 : time;
      const clock = kind === 'gather' ? Math.min(momentOf(situation, time).played, traits.duration) : looping;
      const effect = effectAt(kind, clock, situation.progress);
      const drop = Math.min(sink, DEEPEST);
      const marks = effect.marks
        .map((mark) => fitted(mark, kind, situation))
        .map((mark) => ({ ...mark, y: mark.y + drop, scaleX: mark.scaleX * swell }));
      const acted = isOwn && kind === traits.acts && props.length > 0;
      return { ...effect, marks, ...(acted && { acted }) };
    });
}
