// Measures what no pose may do to a drawing, from pictures of it. The tests and check-mascots.mjs share it.

const SIDE = 150;
const VIEW = { x: -25, y: -35, width: SIDE, height: SIDE };
const AREA = { least: 0.85, most: 1.2 };
/** A colour that paints this share of the drawing has to keep this share of its own area. */
const COLOR = { counts: 0.004, kept: 0.3 };
/** A piece that has come off is an island with at least this share of the area. */
const PIECE = 0.01;
const DARK_PAGE = [22, 21, 28];
/** The share of the silhouette's edge that has to stand out from a dark page. */
const SEEN_EDGE = 0.75;

const NEIGHBOURS = [-1, 1, -SIDE, SIDE];
const AROUND = [...NEIGHBOURS, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1];

const cellsOf = (data, least = 100) =>
  Array.from({ length: SIDE * SIDE }, (_, at) => at).filter((at) => data[4 * at + 3] > least);

function islandCount(cells) {
  const left = new Set(cells);
  let count = 0;
  for (const start of left) {
    const island = [start];
    left.delete(start);
    for (const at of island) for (const step of AROUND) if (left.delete(at + step)) island.push(at + step);
    if (island.length > PIECE * cells.length) count++;
  }
  return count;
}

const colorAt = (data, at) => [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
const isNear = (data, at, color, within) => color.every((value, i) => Math.abs(data[4 * at + i] - value) <= within);
const areaOfColor = (data, cells, color, within) => cells.filter((at) => isNear(data, at, color, within)).length;

/** The colours of flat areas, which leaves out those that arise only where two others meet. */
function colorsOf(data, cells) {
  const flat = cells.filter((at) => NEIGHBOURS.every((step) => isNear(data, at + step, colorAt(data, at), 12)));
  const colors = [];
  for (const at of flat) if (!colors.some((color) => isNear(data, at, color, 32))) colors.push(colorAt(data, at));
  return colors;
}

function seenShare(data) {
  const cells = new Set(cellsOf(data));
  const standsOut = (at) =>
    colorAt(data, at).some((value, i) => ((value - DARK_PAGE[i]) * data[4 * at + 3]) / 255 > 25);
  const edge = [...cells].filter((at) => NEIGHBOURS.some((step) => !cells.has(at + step)));
  // A dark outline does no harm if something lighter lies just inside it.
  const isSeen = (at) => [0, 1, 2, 3, 4].some((far) => AROUND.some((step) => standsOut(at + far * step)));
  return edge.filter(isSeen).length / edge.length;
}

/** The figure alone in a pose, as red, green, blue and alpha bytes. */
function barePicture({ posePreview, paintableSvg, painter }, pose, options) {
  const bare = { ...posePreview(pose, options), fx: [], props: [], altitude: null, sink: 0 };
  return painter.pixels(paintableSvg(bare, { viewBox: VIEW }, 1)).data;
}

/**
 * What harms a character, as sentences. `sdk` has `POSES`, `posePreview`, `paintableSvg` and `painter`. Each pose is
 * looked at in its still, and at each of `times`, in ms.
 */
export function harmsOf(sdk, character, times = []) {
  const pictureOf = (pose, options) => barePicture(sdk, pose, { character, ...options });
  const [rest, shut] = [pictureOf('idle'), pictureOf('idle', { expression: 'curve' })];
  const cells = cellsOf(rest);
  const islands = islandCount(cellsOf(rest, 40));
  // The colours of its eyes may go when they shut.
  const colors = colorsOf(rest, cells)
    .map((color) => ({ color, area: Math.min(...[rest, shut].map((data) => areaOfColor(data, cells, color, 20))) }))
    .filter(({ area }) => area > COLOR.counts * cells.length);

  const harms = seenShare(rest) < SEEN_EDGE ? ['it is lost on a dark page'] : [];
  for (const pose of sdk.POSES.filter((name) => !name.endsWith('spawning'))) {
    for (const time of [undefined, ...times]) {
      const data = pictureOf(pose, { time });
      const shown = cellsOf(data);
      const moment = time === undefined ? pose : `${pose} at ${time} ms`;
      const share = shown.length / cells.length;
      if (share < AREA.least || share > AREA.most)
        harms.push(`${moment}: its area is ${share.toFixed(2)} of that at rest`);
      if (islandCount(cellsOf(data, 40)) > islands) harms.push(`${moment}: a piece comes off`);
      for (const { color, area } of colors) {
        if (areaOfColor(data, shown, color, 40) < COLOR.kept * area) harms.push(`${moment}: rgb(${color}) disappears`);
      }
    }
  }
  return harms;
}

const ACTED = ['thinking', 'searching', 'reading', 'working', 'waiting', 'alerting', 'sleeping', 'celebrate'];

/** The share of a silhouette that lies outside the best-fitting affine copy of the one at rest. */
function bendOf(rest, posed) {
  const middleOf = (cells) =>
    [(at) => at % SIDE, (at) => Math.floor(at / SIDE)].map(
      (axis) => cells.reduce((sum, at) => sum + axis(at), 0) / cells.length,
    );
  const [cells, restCells] = [cellsOf(posed), cellsOf(rest)];
  const [[fromX, fromY], [toX, toY]] = [middleOf(cells), middleOf(restCells)];
  // The six numbers lead from the pose back to rest. The first four are in 40ths, so that a step moves an edge alike.
  function missOf([a, b, c, d, e, f]) {
    let inside = 0;
    for (const at of cells) {
      const [x, y] = [(at % SIDE) - fromX, Math.floor(at / SIDE) - fromY];
      const source = Math.round(toY + (b * x + d * y) / 40 + f) * SIDE + Math.round(toX + (a * x + c * y) / 40 + e);
      if (rest[4 * source + 3] > 100) inside++;
    }
    const copy = restCells.length / Math.abs((a * d - b * c) / 1600);
    return { outside: 1 - inside / cells.length, cost: cells.length + copy - 2 * inside };
  }
  function fitFrom(turn) {
    let fit = [Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), 0, 0].map((value) => 40 * value);
    let best = missOf(fit);
    for (let step = 4; step > 0.2; ) {
      const before = best;
      for (let i = 0; i < 12; i++) {
        const tried = fit.map((value, k) => (k === i % 6 ? value + (i < 6 ? step : -step) : value));
        const miss = missOf(tried);
        if (miss.cost < best.cost) [fit, best] = [tried, miss];
      }
      if (best === before) step /= 2;
    }
    return best;
  }
  return [-1.5, -0.3, 0, 0.3, 1.5].map(fitFrom).sort((a, b) => a.cost - b.cost)[0].outside;
}

/** The poses, out of eight, in which a character really bends: 2% of it is beyond what moving a sticker could give. */
export function bentPosesOf(sdk, character) {
  const rest = barePicture(sdk, 'idle', { character });
  return ACTED.filter((pose) => bendOf(rest, barePicture(sdk, pose, { character })) >= 0.02);
}
