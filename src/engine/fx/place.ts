import type { Fx, FxKind, FxMark } from '../../ports/face';
import { isBusy } from '../../vocabulary';
import { bake, momentOf } from '../animation/bake';
import { CORNER, isSmall, roomOf } from '../characters/room';
import { baseTraits } from '../poses';
import type { Situation } from '../situation';
import { effectAt } from './effects';

/** Tears are drawn for eyes that are this far apart, with this point between them. */
const TEAR_EYES = { x: 50, y: 62, apart: 36 };
/** These lead away from the head, so they are turned round when they are on its left. */
const TRAILING = /dots|zz|heart|notes|bubbles/;
/** An effect sinks with the body, but no further than this, so that it stays above the platform. */
const DEEPEST = 72;
/** On a small pet an effect is this much larger. It grows from the top right corner of the picture. */
const SMALL_ZOOM = 1.35;

function enlarged({ x, y, scaleX, scaleY, ...mark }: FxMark): FxMark {
  const zoom = SMALL_ZOOM;
  return { ...mark, x: 110 + (x - 110) * zoom, y: (y + 16) * zoom - 16, scaleX: scaleX * zoom, scaleY: scaleY * zoom };
}

/** Moves a mark from where it is drawn for Pip to this character's eyes or to the free place by its head. */
function fitted(mark: FxMark, kind: FxKind, { character, facing }: Situation): FxMark {
  const { corner, eyes } = roomOf(character).spots;
  const { own, width, height } = character.face;
  const onScreen = (x: number) => (own && facing === 'left' && character.mirror !== false ? 100 - x : x);
  if (kind === 'tear') {
    const below = own ? height / 2 + 3 : 0;
    const spread = own ? Math.max(0, width - height / 2) / TEAR_EYES.apart : 1;
    return { ...mark, x: onScreen(eyes.x) + spread * (mark.x - TEAR_EYES.x), y: mark.y + below + eyes.y - TEAR_EYES.y };
  }
  const x = onScreen(corner.x);
  // Below its middle, a trail comes down beside a drawing's head, since the eyes are often near the top of that.
  const way = TRAILING.test(kind) ? (x < onScreen(eyes.x) ? -1 : 1) * (own && mark.y > CORNER.y + 6 ? 0.25 : 1) : 1;
  return kind === 'gather' ? mark : { ...mark, x: x + way * (mark.x - CORNER.x), y: mark.y + corner.y - CORNER.y };
}

/** The effects that show, placed for this character. `swell` is a factor on the length of their marks. */
export function effectsAt(situation: Situation, time: number, sink: number, swell: number): Fx[] {
  const { traits, effects, props } = bake(situation);
  // The props stand in only for their own pose's effect, never for that of work under it.
  const isOwn = !isBusy(situation.base) || traits === baseTraits(situation);
  const { face, parts } = situation.character;
  const hasEyes = !face.own || parts.some(({ feature }) => feature && feature !== 'mouth');
  return effects
    .filter((kind) => hasEyes || kind !== 'tear')
    .map((kind) => {
      // A short phase has an early still, at which the effect of the work under it may not have faded in.
      const looping = situation.reducedMotion ? 1000 : time;
      const clock = kind === 'gather' ? Math.min(momentOf(situation, time).played, traits.duration) : looping;
      const effect = effectAt(kind, clock, situation.progress);
      const isOnBody = kind === 'tear' || kind === 'gather';
      const drop = Math.min(sink, DEEPEST);
      const marks = effect.marks
        .map((mark) => (isSmall(situation) && !isOnBody ? enlarged(mark) : mark))
        .map((mark) => fitted(mark, kind, situation))
        .map((mark) => ({ ...mark, y: mark.y + drop, scaleX: mark.scaleX * swell }));
      const acted = isOwn && kind === traits.acts && props.length > 0;
      return { ...effect, marks, ...(acted && { acted }) };
    });
}
