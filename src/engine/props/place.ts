import type { Character } from '../../ports/character';
import type { KeyedCurve } from '../../ports/curve';
import type { PropFrame } from '../../ports/frame';
import type { Point, Transform } from '../../ports/geometry';
import type { PoseProp } from '../../ports/pose';
import { keyedAll, type Moment, valueIn } from '../animation/curve';
import { isSmall, roomOf } from '../characters/room';
import { RADIANS } from '../math';
import type { PoseTraits } from '../poses';
import type { PROP_CHANNELS } from '../poses/curves';
import type { Situation } from '../situation';
import { companionsOf } from './companions';

/** A prop on one character. */
export interface BakedProp extends Pick<PoseProp, 'leftHand' | 'rightHand'> {
  /** What is the same in every frame. */
  readonly fixed: Omit<PropFrame, 'transform'>;
  /** The place that its `x` and `y` are measured from. */
  readonly origin: Point;
  readonly curves: Readonly<Record<(typeof PROP_CHANNELS)[number], KeyedCurve>>;
}

function carrierOf({ joints }: Character, name: string | undefined): string {
  const find = (wanted = 'body') =>
    joints.find(({ role }) => role === wanted) ?? joints.find(({ id }) => id === wanted);
  return (find(name) ?? find() ?? joints[0])?.id ?? '';
}

/** The props of a pose that this character shows, at this size. */
export function bakeProps({ props = [], companions = 0, duration }: PoseTraits, situation: Situation): BakedProp[] {
  const { character, ducked } = situation;
  const room = roomOf(character);
  const isLeftOut = ({ fine, at }: PoseProp) =>
    fine && (isSmall(situation) || ducked || ((at === 'chest' || at === 'eyes') && !room.holdsInFront));
  const shown = props.filter((prop) => !isLeftOut(prop));
  return [...shown, ...(companions ? companionsOf(character).slice(0, companions) : [])].map((prop, index) => {
    const { id = `prop${index}`, parts, at, depth = 'held', unmirrored, leftHand, rightHand } = prop;
    const { x = 0, y = 0, rotation = 0, scale = 1, scaleX = 1 } = prop;
    const joint = carrierOf(character, prop.joint);
    return {
      fixed: { id, joint, parts, opacity: 1, depth, ...(unmirrored && { unmirrored }) },
      origin: at ? room.spots[at] : { x: 0, y: 0 },
      curves: keyedAll({ x, y, rotation, scale, scaleX }, duration) as BakedProp['curves'],
      leftHand,
      rightHand,
    };
  });
}

function transformOf({ origin, curves }: BakedProp, moment: Moment): Transform {
  const size = valueIn(curves.scale, moment);
  return {
    x: origin.x + valueIn(curves.x, moment),
    y: origin.y + valueIn(curves.y, moment),
    rotation: valueIn(curves.rotation, moment),
    scaleX: size * valueIn(curves.scaleX, moment),
    scaleY: size,
  };
}

/** The props that have a drawing, at one moment. One without only leads a hand. */
export const propsIn = (props: readonly BakedProp[], moment: Moment): PropFrame[] =>
  props
    .filter(({ fixed }) => fixed.parts.length)
    .map((prop) => ({ ...prop.fixed, transform: transformOf(prop, moment) }));

/** The points that hands reach for on a prop, each with its side: 0 for the left and 1 for the right. */
export function handsOn(prop: BakedProp, moment: Moment): [side: 0 | 1, point: Point][] {
  if (!prop.leftHand && !prop.rightHand) return [];
  const { x, y, rotation, scaleX, scaleY } = transformOf(prop, moment);
  const [sin, cos] = [Math.sin(rotation * RADIANS), Math.cos(rotation * RADIANS)];
  return [prop.leftHand, prop.rightHand].flatMap((grip, side) => {
    if (!grip) return [];
    const [across, down] = [grip.x * scaleX, grip.y * scaleY];
    return [[side as 0 | 1, { x: x + across * cos - down * sin, y: y + across * sin + down * cos }]];
  });
}
