import type { Fx, FxMark } from '../../ports/face';
import { isBusy } from '../../vocabulary';
import { isSmall } from '../characters/room';
import { clipProgress } from '../clips/body';
import { measureBody } from '../face/measure';
import { baseTraits, shownTraits } from '../poses';
import { propsOf } from '../props/place';
import type { Situation } from '../situation';
import { effectAt } from './effects';
import { effectsOf } from './shown';

const TEAR_EYE_LEVEL = 62;
/** An effect sinks with the body, but no further than this, so that it stays above the platform. */
const DEEPEST = 72;
/** On a small pet an effect is this much larger. It grows from the top right corner of the picture. */
const SMALL_ZOOM = 1.35;

function enlarged({ x, y, scaleX, scaleY, ...mark }: FxMark): FxMark {
  const zoom = SMALL_ZOOM;
  return { ...mark, x: 110 + (x - 110) * zoom, y: (y + 16) * zoom - 16, scaleX: scaleX * zoom, scaleY: scaleY * zoom };
}

/** The effects that show, placed for this character. `scale` is how far it has shrunk to make room for them. */
export function effectsAt(situation: Situation, time: number, sink: number, scale: number): Fx[] {
  const traits = shownTraits(situation);
  const { reducedMotion, voice } = situation;
  // The props stand in only for their own pose's effect, never for that of work under it.
  const isOwn = !isBusy(situation.base) || traits === baseTraits(situation);
  return effectsOf(situation).map((kind) => {
    // A short phase has an early still, at which the effect of the work under it may not have faded in.
    const looping = reducedMotion ? 1000 : time;
    const clock = kind === 'gather' ? clipProgress(situation, time) * traits.duration : looping;
    const effect = effectAt(kind, clock, situation.progress);
    const isOnBody = kind === 'tear' || kind === 'gather';
    // Tears start at the eyes, wherever this character has them.
    const eyeLevel = 100 - (100 - measureBody(situation.character).y) * scale;
    const drop = Math.min(sink, DEEPEST) + (kind === 'tear' ? eyeLevel - TEAR_EYE_LEVEL : 0);
    const swell = traits.listens && voice && !reducedMotion ? 1 + 0.6 * voice.level : 1;
    const marks = effect.marks
      .map((mark) => (isSmall(situation) && !isOnBody ? enlarged(mark) : mark))
      .map((mark) => ({ ...mark, y: mark.y + drop, scaleX: mark.scaleX * swell }));
    const acted = isOwn && kind === traits.acts && propsOf(situation).length > 0;
    return { ...effect, marks, ...(acted && { acted }) };
  });
}
