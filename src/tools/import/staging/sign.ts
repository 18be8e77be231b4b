import { distance, lerp, RADIANS } from '../../../engine/math';
import { QUESTION } from '../../../engine/props/drawings';
import type { Point } from '../../../ports/geometry';
import { handle } from './drawings';
import type { Stage, StagedProp } from './props';
import type { Posed } from './puppet';
import { cheapest, crowdingOf, intrusionOn, range, spanOf, VIEW } from './room';

/** The radius of the sign as it is drawn, with its outline. */
const RADIUS = 19;
/** A pole has to show for this far between the hand and the sign. */
const SHORTEST_POLE = 10;

/**
 * The sign that asks for the user. A hand that is not waving holds it up, clear of the figure. With no such hand there is
 * no sign, and the pose's effect asks in its place.
 */
export function signFor({ keys, still, crown, holder }: Stage): StagedProp[] {
  if (!holder) return [];
  const points = keys.flatMap((posed) => posed.points);
  const [intrusion, [least, most]] = [intrusionOn(points), spanOf(points)];
  const foot = still.handAt(holder);
  const choices = [0.92, 0.8].flatMap((scale) => {
    const radius = scale * RADIUS;
    return range(-30, 130, 2).flatMap((x) => {
      const crowding = crowdingOf([Math.min(least, x - radius), Math.max(most, x + radius)]);
      return range(VIEW.top + radius, Math.min(45, foot.y - radius - SHORTEST_POLE), 3).map((y) => {
        // The pole may pass behind a foot or a tail, but not behind the head.
        const hidden = range(0.4, 0.9, 0.1).map((t) => intrusion(lerp(foot.x, x, t), lerp(foot.y, y, t), 1));
        const away = 1.2 * Math.abs(x - foot.x);
        const covers = 7 * intrusion(x, y, radius + 2) + 2 * hidden.reduce((sum, one) => sum + one);
        return { x, y, scale, cost: crowding + covers + away + 0.3 * Math.abs(y - crown.y) + 70 * (1 - scale) };
      });
    });
  });
  const { scale, ...top } = cheapest(choices);
  const length = Math.round(distance(foot, top));
  const footIn = (posed: Posed): Point => posed.handAt(holder);
  const angleIn = (posed: Posed) => Math.atan2(top.x - footIn(posed).x, footIn(posed).y - top.y);
  const topIn = (posed: Posed): Point => ({
    x: footIn(posed).x + length * Math.sin(angleIn(posed)),
    y: footIn(posed).y - length * Math.cos(angleIn(posed)),
  });
  return [
    {
      id: 'pole',
      parts: handle(length),
      depth: 'back',
      place: (posed) => ({ ...footIn(posed), rotation: angleIn(posed) / RADIANS }),
    },
    { id: 'question', parts: QUESTION, depth: 'back', scale, unmirrored: true, place: topIn },
  ];
}
