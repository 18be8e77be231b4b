import { posePreview } from '../../../engine/preview';
import type { Frame } from '../../../ports/frame';
import type { Pet } from '../../../ports/pet';
import { toShapes } from '../../../render/shapes';
import { shapeNodes } from '../../../render/svg';
import type { SvgNode } from '../../../render/svg-paint';
import { portOf } from '../../../runtime/probe';
import { cropOf } from '../dom/avatar/framing';
import { portraitOf } from '../dom/avatar/portrait';
import type { MountOptions } from '../dom/options';
import type { Framework } from './framework';
import { type PetValues, settingsIn } from './props';

/** The pet as it will first appear, in markup with no style attribute. It depends on no time, so it hydrates. */
export function still<Node>(
  { createElement, attribute }: Framework<Node>,
  pet: Pet,
  values: PetValues & Pick<MountOptions, 'placement' | 'framing'>,
  size: number,
) {
  const { status, mood, progress, away, placement } = values;
  const pose = away ? 'away' : status && status !== 'idle' ? status : (mood ?? 'idle');
  const frame = posePreview(pose, { ...portOf(pet).settings, ...settingsIn(values), progress });
  const toElement = ([tag, attributes, children = []]: SvgNode): Node =>
    createElement(
      tag,
      Object.fromEntries(
        Object.entries(attributes).flatMap(([name, value]) => (value === undefined ? [] : [[attribute(name), value]])),
      ),
      ...children.map(toElement),
    );
  const defined = new Set<string>();
  const shapesOf = (shown: Frame) => toShapes(shown).flatMap((shape) => shapeNodes(shape, true, defined));
  const root = {
    width: size,
    height: size,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'aria-hidden': 'true',
  };

  if (placement !== 'avatar') {
    const overflow = frame.sink > 0 ? 'hidden' : 'visible';
    return toElement(['svg', { ...root, viewBox: '0 0 100 100', overflow }, shapesOf(frame)]);
  }
  const { x, y, side } = cropOf(frame.character, values.framing);
  const disc: SvgNode = ['rect', { x, y, width: side, height: side, fill: 'var(--statepet-avatar,#8882)' }];
  const framing = { viewBox: `${x} ${y} ${side} ${side}`, 'clip-path': 'circle(50%)' };
  return toElement(['svg', { ...root, ...framing }, [disc, ...shapesOf(portraitOf(frame, size))]]);
}
