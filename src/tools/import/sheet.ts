import { deflateSync } from 'node:zlib';
import { posePreview } from '../../engine/preview';
import type { Pose } from '../../vocabulary';
import { crop, mirror } from '../pictures/crop';
import { layOver, paintFrame } from '../pictures/paint-frame';
import { joinBytes, pngChunk, pngHead, rowsOf } from '../pictures/png';
import { loadSvgPainter } from '../pictures/resvg';
import { documentOf } from './easel';
import type { Mood } from './moods/words';
import type { Imported } from './options';
import { MAP_SIDE, restingFrameOf, shapeMarks, skeletonMarks } from './sheet-maps';

/** The poses that move a drawing's spine, eyes and limbs the furthest. The last row is on a dark page. */
const ROWS: readonly (readonly Pose[])[] = [
  ['idle', 'thinking', 'searching', 'reading', 'working', 'waiting'],
  ['happy', 'celebrate', 'writing', 'sad', 'dizzy', 'sleeping'],
  ['idle', 'alerting', 'love', 'angry', 'held', 'splat'],
];
const VIEW = { x: -25, y: -32, width: 150, height: 140 };
const LABEL_HEIGHT = 18;
const PIXELS_PER_UNIT = 1.2;

/** A contact sheet as a PNG: the skeleton, the ids of the shapes, each mood's drawing, and then poses. Its labels need a font. */
export async function contactSheet(imported: Imported, fonts: readonly Uint8Array[]): Promise<Uint8Array> {
  const { character, report } = imported;
  const [width, rowHeight] = [VIEW.width * 6, VIEW.height + LABEL_HEIGHT];
  const maps = [skeletonMarks(imported), ...(report.shapes.length ? [shapeMarks(imported)] : [])];
  const leftOf = (map: number) => (width - maps.length * MAP_SIDE) / 2 + map * MAP_SIDE;
  const drawn = report.drawings?.flatMap(({ poses }) => (poses[0] as Mood | undefined) ?? []) ?? [];
  const moodRows = drawn.length > 1 ? drawn.flatMap((_, i) => (i % 6 ? [] : [drawn.slice(i, i + 6)])) : [];
  const table = [...moodRows, ...ROWS];
  const rows = table.map((poses, row) => {
    const [paper, ink] = row < table.length - 1 ? ['#f7f6fb', '#5f5a78'] : ['#23212e', '#b9b5cc'];
    const labels = poses.map(
      (pose, column) =>
        `<text x="${(column + 0.5) * VIEW.width}" y="${VIEW.height + 9}" font-size="9" text-anchor="middle" fill="${ink}">${pose}</text>`,
    );
    const page = `<rect width="${width}" height="${rowHeight + 1}" fill="${paper}"/>`;
    return `<g transform="translate(0 ${MAP_SIDE + row * rowHeight})">${page}${labels.join('')}</g>`;
  });
  const box = { x: 0, y: 0, width, height: MAP_SIDE + rowHeight * table.length };
  const marks = maps.map((map, i) => `<g transform="translate(${leftOf(i)})">${map.marks}</g>`);

  // resvg draws only the paper and the words, since it is slow with a pet that has pictures in it.
  const painter = await loadSvgPainter();
  const inPixels = (units: number) => Math.round(units * PIXELS_PER_UNIT);
  const size = { width: inPixels(box.width), height: inPixels(box.height) };
  const sheet = { ...size, data: new Uint8ClampedArray(4 * size.width * size.height).fill(255) };
  for (const [i, { view, isMirrored }] of maps.entries()) {
    const drawing = paintFrame(painter, restingFrameOf(character), { view, width: inPixels(MAP_SIDE) });
    if (isMirrored) mirror(drawing);
    layOver(sheet, drawing, inPixels(leftOf(i)), 0);
  }
  const print = painter.pixels(documentOf(marks.join('') + rows.join(''), box), { width: size.width, fonts });
  layOver(sheet, crop(print, { x: 0, y: 0, ...size }), 0, 0);
  for (const [row, poses] of table.entries()) {
    for (const [column, pose] of poses.entries()) {
      const cell = paintFrame(painter, posePreview(pose, { character }), { view: VIEW, width: inPixels(VIEW.width) });
      layOver(sheet, cell, inPixels(column * VIEW.width), inPixels(MAP_SIDE + row * rowHeight));
    }
  }
  // Node's own compression is several times as fast as that which the tools share with the browser.
  const compressed = deflateSync(rowsOf(sheet.data, size.height), { level: 3 });
  return joinBytes([pngHead(size.width, size.height), pngChunk('IDAT', compressed), pngChunk('IEND')]);
}
