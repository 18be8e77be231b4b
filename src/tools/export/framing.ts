import { flattenPath } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Point, Rect } from '../../ports/geometry';
import { type Shape, toShapes } from '../../render/shapes';

type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** What `toSvg` shows. Every picture holds at least this, so that most poses come out at one scale. */
const USUAL_VIEW: Rect = { x: -10, y: -16, width: 120, height: 120 };
const GROUND = 100;
/** Clear art units on each side of the drawing. */
const MARGIN = 2.5;
/** A mitre reaches up to four half widths from its corner. */
const MITRE_REACH = 2;

const join = (a: Edges, b: Edges): Edges => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

const overlap = (a: Edges, b: Edges): Edges => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

const outlineOf = ({ x, y, width, height }: Rect): string =>
  `M${x} ${y}L${x + width} ${y}L${x + width} ${y + height}L${x} ${y + height}Z`;

/** How far anything that is drawn in these frames reaches, in art units. */
function reachOf(frames: readonly Frame[]): Edges {
  const outlines = new Map<string, Point[]>();
  function edgesOf(path: string, [a, b, c, d, e, f]: Shape['matrix'], width = 0): Edges {
    if (!outlines.has(path)) outlines.set(path, flattenPath(path, 6).flat());
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of outlines.get(path) as Point[]) {
      left = Math.min(left, a * x + c * y + e);
      right = Math.max(right, a * x + c * y + e);
      top = Math.min(top, b * x + d * y + f);
      bottom = Math.max(bottom, b * x + d * y + f);
    }
    const [across, down] = [width * Math.hypot(a, c), width * Math.hypot(b, d)];
    return [left - across, top - down, right + across, bottom + down];
  }

  let reach: Edges = [GROUND / 2, GROUND, GROUND / 2, GROUND];
  for (const frame of frames) {
    const above: Edges = [-Infinity, -Infinity, Infinity, frame.sink > 0 ? GROUND : Infinity];
    for (const { path, matrix, stroke, strokeWidth, lineJoin, clips = [], image, opacity } of toShapes(frame)) {
      const line = stroke ? strokeWidth * (lineJoin === 'miter' ? MITRE_REACH : 0.5) : 0;
      const edges = [
        edgesOf(image ? outlineOf(image) : path, matrix, line),
        ...clips.map((clip) => edgesOf(clip.path, matrix)),
      ].reduce(overlap, above);
      if (opacity > 0 && edges[0] <= edges[2] && edges[1] <= edges[3]) reach = join(reach, edges);
    }
  }
  return reach;
}

/**
 * The smallest view of a shape (`aspect` is width over height) that cuts nothing off in any of the frames, and that
 * holds `least`. Spare height goes above, so that the feet stay near the bottom.
 */
export function viewOf(frames: readonly Frame[], aspect = 1, least: Rect = USUAL_VIEW): Rect {
  const [l, t, r, b] = reachOf(frames);
  const [left, top, right, bottom] = join(
    [Math.floor(l - MARGIN), Math.floor(t - MARGIN), Math.ceil(r + MARGIN), Math.ceil(b + MARGIN)],
    [least.x, least.y, least.x + least.width, least.y + least.height],
  );
  const width = Math.max(right - left, (bottom - top) * aspect);
  return { x: (left + right - width) / 2, y: bottom - width / aspect, width, height: width / aspect };
}
