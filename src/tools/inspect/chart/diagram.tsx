import { distance } from '../../../engine/math';
import type { Point, Rect } from '../../../ports/geometry';
import { type Arrow, type Box, FONT, LINE_HEIGHT, type Line, NAME_HEIGHT, NAME_SIZE, PADDING, TEXT_SIZE } from './box';

/** What is lit in a chart. */
export interface Lights {
  /** The paths of the active states. */
  readonly active: ReadonlySet<string>;
  /** By key: the transitions of the last step, and those that other regions took last. */
  readonly marks: ReadonlyMap<string, 'last' | 'earlier'>;
}

/** The colours of a standalone diagram. They are attributes, so the inspector's style sheet overrides them. */
const INK = '#2b2448';
const SOFT = '#5d557c';
const ARROW = '#857cab';
const EDGE = '#b9b1d8';
const PAPERS = ['#ffffff', '#f4f1fc'];

/** How far from a corner an arrow starts to turn, in pixels. */
const BEND = 8;

const tidy = (value: number) => Math.round(value * 10) / 10;
const at = ({ x, y }: Point) => `${tidy(x)} ${tidy(y)}`;
const rect = ({ x, y, width, height }: Rect) => ({ x: tidy(x), y: tidy(y), width: tidy(width), height: tidy(height) });

/** Straight lines with rounded corners. */
function curveOf(points: Arrow['points']): string {
  const toward = (corner: Point, point: Point) => {
    const share = Math.min(0.5, BEND / distance(corner, point));
    return at({ x: corner.x + (point.x - corner.x) * share, y: corner.y + (point.y - corner.y) * share });
  };
  const pieces = points.map((point, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    if (!before || !after) return (before ? 'L' : 'M') + at(point);
    return `L${toward(point, before)}Q${at(point)} ${toward(point, after)}`;
  });
  return pieces.join('');
}

function headOf(points: Arrow['points']): string {
  const [from, tip] = points.slice(-2) as [Point, Point];
  const length = distance(from, tip);
  const [dx, dy] = [(tip.x - from.x) / length, (tip.y - from.y) / length];
  const barb = (side: number) => at({ x: tip.x - 8 * dx + side * dy, y: tip.y - 8 * dy - side * dx });
  return `M${at(tip)}L${barb(3.4)}L${barb(-3.4)}Z`;
}

const markOf = ({ key }: Line, lights?: Lights) => (key ? lights?.marks.get(key) : undefined);

function Lines({ lines, x, y, lights }: Point & { lines: readonly Line[]; lights?: Lights }) {
  return lines.map((line, i) => (
    <text
      key={line.text + line.key}
      class="line"
      data-mark={markOf(line, lights)}
      x={tidy(x)}
      y={tidy(y + i * LINE_HEIGHT + 11)}
      fill={SOFT}
    >
      {line.hint && <title>{line.hint}</title>}
      {line.text}
    </text>
  ));
}

function Route({ arrow: { points, lines }, lights }: { arrow: Arrow; lights?: Lights }) {
  const marks = lines.map((line) => markOf(line, lights));
  return (
    <g class="arrow" data-mark={marks.includes('last') ? 'last' : marks.find(Boolean)}>
      <path d={curveOf(points)} fill="none" stroke={ARROW} />
      <path d={headOf(points)} fill={ARROW} />
    </g>
  );
}

function State({ box, depth, lights }: { box: Box; depth: number; lights?: Lights }) {
  const { name, path, kind, any } = box;
  const paper = PAPERS[depth % 2];
  const active = depth > 0 && lights?.active.has(path);
  return (
    <g
      class={`state ${box.children.length ? 'compound' : 'leaf'} ${depth % 2 ? 'odd' : 'even'}`}
      data-state={path}
      data-active={active ? '' : undefined}
      transform={`translate(${at(box)})`}
    >
      <rect
        class="box"
        {...rect({ ...box, x: 0, y: 0 })}
        rx={8}
        fill={paper}
        stroke={EDGE}
        stroke-width={kind === 'final' ? 3 : undefined}
        stroke-dasharray={kind === 'region' ? '6 4' : undefined}
      >
        <title>{box.hint}</title>
      </rect>
      <text class="name" x={PADDING} y={17.5} font-size={NAME_SIZE} font-weight="bold" fill={INK}>
        {kind === 'initial' ? '• ' : ''}
        {name}
      </text>
      <Lines lines={box.notes} x={PADDING} y={NAME_HEIGHT - 3} lights={lights} />
      {box.arrows.map((arrow) => (
        <Route key={at(arrow.label)} arrow={arrow} lights={lights} />
      ))}
      {any && (
        <g class="any" text-anchor="middle">
          <rect {...rect(any)} rx={9} fill={paper} stroke={EDGE} />
          <Lines lines={[{ text: 'any', hint: `Any state of ${name}` }]} x={any.x + any.width / 2} y={any.y + 1} />
        </g>
      )}
      {box.arrows.map(({ label, lines }) => (
        <g key={at(label)} class="label" text-anchor="middle">
          <rect {...rect(label)} rx={4} fill={paper} stroke="#e6e1f5" />
          <Lines lines={lines} x={label.x + label.width / 2} y={label.y + 1} lights={lights} />
        </g>
      ))}
      {box.children.map((child) => (
        <State key={child.path} box={child} depth={depth + 1} lights={lights} />
      ))}
    </g>
  );
}

/** A laid-out state, with its nested states and transitions. */
export function Diagram({ box, lights }: { box: Box; lights?: Lights }) {
  const [width, height] = [Math.ceil(box.width) + 2, Math.ceil(box.height) + 2];
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="diagram"
      role="img"
      aria-label={`The statechart of ${box.name}`}
      viewBox={`-1 -1 ${width} ${height}`}
      width={width}
      height={height}
      font-family={FONT}
      font-size={TEXT_SIZE}
      style={lights && { '--width': `${width}px` }}
    >
      <State box={box} depth={0} lights={lights} />
    </svg>
  );
}
