import { posePreview } from '../../engine/preview';
import type { Character } from '../../ports/character';
import { toSvg } from '../../render/svg';
import type { Pose } from '../../vocabulary';
import { loadSvgPainter } from '../pictures/resvg';
import { documentOf } from './easel';

/** The poses that move a drawing's eyes, mouth and limbs the furthest. The last row is on a dark page. */
const ROWS: readonly (readonly Pose[])[] = [
  ['idle', 'thinking', 'typing', 'reading', 'working', 'waiting'],
  ['happy', 'celebrate', 'surprised', 'sad', 'dizzy', 'sleeping'],
  ['idle', 'alerting', 'love', 'angry', 'held', 'splat'],
];
const VIEW = { x: -25, y: -32, width: 150, height: 140 };
const LABEL_HEIGHT = 18;
const PIXELS_PER_UNIT = 1.3;

/** A contact sheet as a PNG. Its labels need a font. */
export async function contactSheet(character: Character, fonts: readonly Uint8Array[]): Promise<Uint8Array> {
  const [width, rowHeight] = [VIEW.width * 6, VIEW.height + LABEL_HEIGHT];
  const rows = ROWS.map((poses, row) => {
    const [paper, ink] = row < ROWS.length - 1 ? ['#f7f6fb', '#5f5a78'] : ['#23212e', '#b9b5cc'];
    const cells = poses.map((pose, column) => {
      const picture = toSvg(posePreview(pose, { character }), { viewBox: VIEW });
      const label = `<text x="${VIEW.width / 2}" y="${VIEW.height + 9}" font-size="9" text-anchor="middle" fill="${ink}">${pose}</text>`;
      return `<g transform="translate(${column * VIEW.width})">${picture}${label}</g>`;
    });
    const page = `<rect width="${width}" height="${rowHeight + 1}" fill="${paper}"/>`;
    return `<g transform="translate(0 ${row * rowHeight})">${page}${cells.join('')}</g>`;
  });
  const svg = documentOf(rows.join(''), { x: 0, y: 0, width, height: rowHeight * ROWS.length });
  return (await loadSvgPainter()).png(svg, { width: width * PIXELS_PER_UNIT, fonts });
}
