import type { Character, Frame, Joint, Point, PoseVariant } from 'statepet';
import { toShapes } from 'statepet/render';
import { clamp, RADIANS } from '../../../../../engine/math';
import type { Studio } from '../../model/studio';
import { ONGOING } from '../../ui/controls';
import { Handle, ring } from '../../ui/handle';
import { stillOf } from '../../ui/still';
import { boundsOf, centreOf } from '../rig/rigging';
import type { ChangeVariant } from './panel';
import { measure, TURNS, withCurve, withMiddle } from './posing';

/** A handle nearer to its pivot than this would turn the joint too fast to control. */
const SHORTEST_LEVER = 16;
const MOST_TURN = 200;
const DEGREES_PER_STEP = 10;

/** A joint's pivot and its handle, as the frame places them. A joint that carries no part has none. */
function leverOf(frame: Frame, joint: Joint): { pivot: Point; tip: Point } | undefined {
  const parts = frame.character.parts.filter((part) => part.joint === joint.id && !part.feature);
  const shape = toShapes(frame).find(({ key }) => key === `part:${parts[0]?.id}`);
  if (!shape) return;
  const { pivot } = joint;
  const centre = centreOf(boundsOf(parts));
  const [dx, dy] = [centre.x - pivot.x, centre.y - pivot.y];
  const length = Math.hypot(dx, dy);
  const reach = Math.max(SHORTEST_LEVER, 1.5 * length);
  const tip =
    length < 1
      ? { x: pivot.x, y: pivot.y - reach }
      : { x: pivot.x + (dx * reach) / length, y: pivot.y + (dy * reach) / length };
  const matrix = new DOMMatrix([...shape.matrix]);
  return { pivot: matrix.transformPoint(pivot), tip: matrix.transformPoint(tip) };
}

/** The clockwise degrees from a lever to a point, the short way round. */
function angleTo({ pivot, tip }: { pivot: Point; tip: Point }, to: Point): number {
  const turn = Math.atan2(to.y - pivot.y, to.x - pivot.x) - Math.atan2(tip.y - pivot.y, tip.x - pivot.x);
  return Math.atan2(Math.sin(turn), Math.cos(turn)) / RADIANS;
}

/** A handle for each joint that a pose can turn. */
export function JointHandles(props: { studio: Studio; frame: Frame; unit: number; change: ChangeVariant }) {
  const { studio, frame, unit, change } = props;
  return (
    <g>
      {frame.character.joints.map((joint) => {
        const [channel, way] = (joint.role && TURNS[joint.role]) ?? [];
        const lever = channel && joint.flex !== 0 && leverOf(frame, joint);
        if (!lever || !way) return null;
        const turn = (character: Character, variant: PoseVariant, degrees: number) =>
          withCurve(character, variant, channel, (track) =>
            withMiddle(track, Math.round(clamp(measure(track).middle + way * degrees, -MOST_TURN, MOST_TURN))),
          );
        const drag = (to: Point) =>
          change((variant, character) => {
            // Several moves may come between two renders, so the lever is measured afresh.
            const now = leverOf(stillOf(studio.history.get(), variant), joint) ?? lever;
            return turn(character, variant, angleTo(now, to));
          }, ONGOING);
        return (
          <g key={joint.id}>
            <path class="guide" d={`M${lever.pivot.x} ${lever.pivot.y}L${lever.tip.x} ${lever.tip.y}`} />
            <Handle
              name={`turn:${joint.id}`}
              label={`Turn ${joint.id}`}
              shape={ring(7)}
              at={lever.tip}
              unit={unit}
              history={studio.history}
              onDrag={drag}
              onNudge={({ x, y }) =>
                change((variant, character) => turn(character, variant, (x - y) * DEGREES_PER_STEP))
              }
            />
          </g>
        );
      })}
    </g>
  );
}
