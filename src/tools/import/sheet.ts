import { posePreview } from '../../engine/preview';
import type { Pose } from '../../vocabulary';
import { paintableSvg } from '../pictures/paintable';
import { loadSvgPainter } from '../pictures/resvg';
import { documentOf } from './easel';
import type { Mood } from './moods/words';
import type { Imported } from './options';
import { MAP_SIDE, shapesMap, skeletonMap } from './sheet-maps';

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
  const maps = [skeletonMap(imported), ...(report.shapes.length ? [shapesMap(imported)] : [])].map(
    (map, i, { length }) => `<g transform="translate(${(width - length * MAP_SIDE) / 2 + i * MAP_SIDE})">${map}</g>`,
  );
  const drawn = report.drawings?.flatMap(({ poses }) => (poses[0] as Mood | undefined) ?? []) ?? [];
  const moodRows = drawn.length > 1 ? drawn.flatMap((_, i) => (i % 6 ? [] : [drawn.slice(i, i + 6)])) : [];
  const table = [...moodRows, ...ROWS];
  const rows = table.map((poses, row) => {
    const [paper, ink] = row < table.length - 1 ? ['#f7f6fb', '#5f5a78'] : ['#23212e', '#b9b5cc'];
    const cells = poses.map((pose, column) => {
      const picture = paintableSvg(posePreview(pose, { character }), { viewBox: VIEW }, PIXELS_PER_UNIT);
      const label = `<text x="${VIEW.width / 2}" y="${VIEW.height + 9}" font-size="9" text-anchor="middle" fill="${ink}">${pose}</text>`;
      return `<g transform="translate(${column * VIEW.width})">${picture}${label}</g>`;
    });
    const page = `<rect width="${width}" height="${rowHeight + 1}" fill="${paper}"/>`;
    return `<g transform="translate(0 ${MAP_SIDE + row * rowHeight})">${page}${cells.join('')}</g>`;
  });
  const box = { x: 0, y: 0, width, height: MAP_SIDE + rowHeight * table.length };
  const svg = documentOf(maps.join('') + rows.join(''), box);
  return (await loadSvgPainter()).png(svg, { width: width * PIXELS_PER_UNIT, fonts, background: '#fff' });
}
