import { distance, lerp, RADIANS } from '../../../engine/math';
import { QUESTION } from '../../../engine/props/drawings';
import type { Point } from '../../../ports/geometry';
import { handle, post } from './drawings';
import type { Stage, StagedProp } from './props';
import type { Posed } from './puppet';
import { cheapest, crowdingOf, intrusionOn, range, spanOf, VIEW } from './room';

/** The radius of the sign as it is drawn, with its outline. */
const RADIUS = 19;
/** A pole has to show for this far between the hand and the sign. */
const SHORTEST_POLE = 10;

/**
 * The sign that asks for the user. A hand that is not waving holds it up, and otherwise it stands on a post.
 * Both the sign and its pole keep clear of the figure, on whichever side has room.
 */
export function signFor({ keys, still, ground, crown, way, holder }: Stage): StagedProp[] {
  const points = keys.flatMap((posed) => posed.points);
  const [intrusion, [least, most]] = [intrusionOn(points), spanOf(points)];
  const grip = holder && still.handAt(holder);
  const choices = [0.92, 0.8].flatMap((scale) => {
    const radius = scale * RADIUS;
    return range(-30, 130, 2).flatMap((x) => {
      const foot = grip ?? { x, y: ground };
      const crowding = crowdingOf([Math.min(least, x - radius), Math.max(most, x + radius)]);
      return range(VIEW.top + radius, Math.min(45, foot.y - radius - SHORTEST_POLE), 3).map((y) => {
        // The pole may pass behind a foot or a tail, but not behind the head.
        const hidden = range(0.4, 0.9, 0.1).map((t) => intrusion(lerp(foot.x, x, t), lerp(foot.y, y, t), grip ? 1 : 5));
        const away = grip
          ? 1.2 * Math.abs(x - grip.x)
          : 0.5 * Math.abs(x - crown.x) + (way * (x - crown.x) < 0 ? 6 : 0);
        const covers = 7 * intrusion(x, y, radius + 2) + (grip ? 2 : 5) * hidden.reduce((sum, one) => sum + one);
        return { x, y, scale, foot, cost: crowding + covers + away + 0.3 * Math.abs(y - crown.y) + 70 * (1 - scale) };
      });
    });
  });
  const { foot, scale, ...top } = cheapest(choices);
  const length = Math.round(distance(foot, top));
  const footIn = (posed: Posed): Point => (holder ? posed.handAt(holder) : foot);
  const angleIn = (posed: Posed) => Math.atan2(top.x - footIn(posed).x, footIn(posed).y - top.y);
  const topIn = (posed: Posed): Point => ({
    x: footIn(posed).x + length * Math.sin(angleIn(posed)),
    y: footIn(posed).y - length * Math.cos(angleIn(posed)),
  });
  const pole = holder ? handle(length) : post(length);
  return [
    {
      id: 'pole',
      parts: pole,
      depth: 'back',
      place: (posed) => ({ ...footIn(posed), rotation: angleIn(posed) / RADIANS }),
    },
    { id: 'question', parts: QUESTION, depth: 'back', scale, unmirrored: true, place: topIn },
  ];
}
