import { posePreview } from '../../../engine/preview';
import type { Pet } from '../../../ports/pet';
import { round } from '../../../render/matrix';
import { toShapes } from '../../../render/shapes';
import { themed, transformOf } from '../../../render/svg';
import { settingsOf } from '../../../runtime/settings';
import type { Framework } from './framework';
import { type PetValues, settingsIn } from './props';

/** The pet as it will first appear, in markup with no style attribute. It depends on no time, so it hydrates. */
export function still<Node>({ createElement, attribute }: Framework<Node>, pet: Pet, values: PetValues, size: number) {
  const { status, mood, progress, away } = values;
  const pose = away ? 'away' : status && status !== 'idle' ? status : (mood ?? 'idle');
  const frame = posePreview(pose, { ...settingsOf(pet), ...settingsIn(values), progress });
  const paths = toShapes(frame).map((shape) =>
    createElement('path', {
      d: shape.path,
      transform: transformOf(shape),
      fill: themed(shape.fill),
      stroke: themed(shape.stroke),
      [attribute('stroke-width')]: round(shape.strokeWidth),
      opacity: round(shape.opacity),
    }),
  );
  const root = {
    viewBox: '0 0 100 100',
    width: size,
    height: size,
    overflow: frame.sink > 0 ? 'hidden' : 'visible',
    [attribute('stroke-linecap')]: 'round',
    [attribute('stroke-linejoin')]: 'round',
    'aria-hidden': 'true',
  };
  return createElement('svg', root, ...paths);
}
