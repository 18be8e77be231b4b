import type { Ink } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { rounded } from '../boxes';
import type { StagedProp } from './props';
import type { Posed, Way } from './puppet';
import { cheapest, excessOf, spanOf } from './room';
import type { SceneName } from './scenes';

/** The size of what stands in front of the figure. Its nearest `low` units may lie over the body. */
interface Footprint {
  readonly width: number;
  readonly height: number;
  readonly low: number;
}

const FOOTPRINTS: Partial<Record<SceneName, Footprint>> = {
  working: { width: 52, height: 28, low: 20 },
  reading: { width: 46, height: 31, low: 9 },
  writing: { width: 44, height: 48, low: 14 },
  progress: { width: 32, height: 28, low: 3 },
  receiving: { width: 26, height: 24, low: 3 },
  compacting: { width: 32, height: 66, low: 7 },
};

/** A place on the ground, and the scale of what stands there. */
export interface Spot extends Point {
  readonly size: number;
}

/** A prop that stands still at a spot, in front of the figure. `scale` is a factor on the spot's own. */
export function standing(id: string, parts: Ink[], { size, ...at }: Spot, way: Way, scale = 1): StagedProp {
  return { id, parts, scale: rounded(scale * size), scaleX: way, depth: 'front', fine: true, place: () => at };
}

/**
 * A scene's key poses, and where its prop stands. The prop stays clear of the head in all of them. Where the picture
 * is too narrow for that, the prop is smaller or the figure leans less. `play` gives the poses with a share of their lean.
 */
export function footingFor(
  name: SceneName | undefined,
  play: (share: number) => Posed[],
  { way, scale, ground }: { way: Way; scale: number; ground: number },
): { keys: Posed[]; spot: Spot } {
  const footprint = name && FOOTPRINTS[name];
  if (!footprint) return { keys: play(1), spot: { x: 50, y: ground, size: scale } };
  const frontOf = (points: readonly Point[]) => spanOf(points.map(({ x, y }) => ({ x: way * x, y })))[1];
  const choices = [];
  for (const share of [1, 0.7, 0.45]) {
    const keys = play(share);
    const [back] = spanOf(keys.flatMap(({ points }) => points.map(({ x, y }) => ({ x: way * x, y }))));
    for (const shrunk of [1, 0.9, 0.8, 0.7]) {
      const size = shrunk * scale;
      const [width, low] = [size * footprint.width, size * footprint.low];
      const isLevel = ({ y }: Point) => y > ground - size * footprint.height - 2;
      const body = Math.max(way * 50, frontOf(keys.flatMap(({ trunk }) => trunk.filter(isLevel))) - 3);
      const head = frontOf(keys.flatMap((posed) => posed.head.filter(isLevel))) + 2;
      const hand = frontOf(keys.flatMap(({ points }) => points.filter(isLevel))) - 6;
      // It stands at the end of a long arm if there is room, and else in front of that arm.
      for (const near of [Math.max(body, head, hand), Math.max(body, head)]) {
        const far = near - low + width;
        const excess = excessOf([back, far]);
        const spot = { x: way * (far - excess - width / 2), y: ground, size };
        choices.push({ keys, spot, cost: excess + 22 * (1 - shrunk) + 9 * (1 - share) + (near < hand ? 5 : 0) });
      }
    }
    if (cheapest(choices).cost < 2.5) break;
  }
  return cheapest(choices);
}
