import type { Character } from '../../ports/character';
import type { Curve } from '../../ports/curve';
import type { PropFrame } from '../../ports/frame';
import type { Point } from '../../ports/geometry';
import type { PoseProp } from '../../ports/pose';
import { keyed, type Moment, valueIn } from '../animation/curve';
import { isSmall, roomOf } from '../characters/room';
import { RADIANS } from '../math';
import { shownTraits } from '../poses';
import type { Situation } from '../situation';
import { companionsOf } from './companions';

/** The props of the pose that this character shows, at this size. */
export function propsOf(situation: Situation): PoseProp[] {
  const { props = [], companions } = shownTraits(situation);
  const { character, ducked } = situation;
  const isLeftOut = ({ fine, at }: PoseProp) =>
    fine && (isSmall(situation) || ducked || ((at === 'chest' || at === 'eyes') && !roomOf(character).holdsInFront));
  return [...props.filter((prop) => !isLeftOut(prop)), ...companionsOf(character).slice(0, companions ?? 0)];
}

/** A prop at one moment, and the points that the left hand and the right reach for. */
interface Placed {
  readonly prop: PropFrame;
  readonly hands: readonly [Point | undefined, Point | undefined];
}

function carrierOf({ joints }: Character, name: string | undefined): string {
  const find = (wanted = 'body') =>
    joints.find(({ role }) => role === wanted) ?? joints.find(({ id }) => id === wanted);
  return (find(name) ?? find() ?? joints[0])?.id ?? '';
}

export function placeProps(
  props: readonly PoseProp[],
  character: Character,
  moment: Moment,
  duration: number,
): Placed[] {
  const room = roomOf(character);
  const value = (curve: Curve = 0) => valueIn(keyed(curve, duration), moment);
  return props.map((prop, index) => {
    const { id = `prop${index}`, parts, at, depth = 'held', unmirrored, scale = 1, scaleX = 1 } = prop;
    const origin = at ? room.spots[at] : { x: 0, y: 0 };
    const size = value(scale);
    const transform = {
      x: origin.x + value(prop.x),
      y: origin.y + value(prop.y),
      rotation: value(prop.rotation),
      scaleX: size * value(scaleX),
      scaleY: size,
    };
    const [sin, cos] = [Math.sin(transform.rotation * RADIANS), Math.cos(transform.rotation * RADIANS)];
    const onProp = (point?: Point) =>
      point && {
        x: transform.x + point.x * transform.scaleX * cos - point.y * size * sin,
        y: transform.y + point.x * transform.scaleX * sin + point.y * size * cos,
      };
    const joint = carrierOf(character, prop.joint);
    return {
      prop: { id, joint, parts, transform, opacity: 1, depth, ...(unmirrored && { unmirrored }) },
      hands: [onProp(prop.leftHand), onProp(prop.rightHand)],
    };
  });
}
