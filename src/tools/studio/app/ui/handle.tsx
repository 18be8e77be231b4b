import type { SVGAttributes, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from 'statepet';
import { clamp } from '../../../../engine/math';
import type { Studio } from '../model/studio';

/** In art units. */
const MARGIN = 3;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const ring = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
export const CROSS = `${ring(8)}M-8 0H8M0-8V8`;

function artPoint(event: TargetedPointerEvent<SVGGElement>): Point {
  const toArt = event.currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toArt);
  return { x, y };
}

interface MarkProps {
  name: string;
  label: string;
  /** Path data in screen pixels. */
  shape: string;
  hollow?: boolean;
  at: Point;
  /** The size of a screen pixel in art units. */
  unit: number;
  attributes?: SVGAttributes<SVGGElement>;
}

/** A control on an artboard, which keeps its size on screen. */
export function Mark({ name, label, shape, hollow, at, unit, attributes }: MarkProps) {
  return (
    <g
      class={hollow ? 'handle hollow' : 'handle'}
      data-handle={name}
      transform={`translate(${at.x} ${at.y}) scale(${unit})`}
      tabindex={0}
      aria-label={label}
      {...attributes}
    >
      <title>{label}</title>
      <circle r="12" />
      <path d={shape} />
    </g>
  );
}

interface HandleProps extends MarkProps {
  history: Pick<Studio['history'], 'settle' | 'interrupt'>;
  /** Makes an ongoing edit. The whole drag is one step, and an interrupted drag leaves none. */
  onDrag(to: Point): void;
  /** An arrow key's step, in art units. */
  onNudge(by: Point): void;
  /** Keeps it on the artboard, where it can be reached again. */
  staysInside?: boolean;
  onGrip?(isHeld: boolean): void;
}

/** A mark that a mouse, a finger or the arrow keys can move. */
export function Handle({ history, onDrag, onNudge, onGrip, staysInside, ...mark }: HandleProps) {
  function onBoard({ ownerSVGElement }: SVGGElement, point: Point): Point {
    const view = staysInside && ownerSVGElement?.viewBox.baseVal;
    if (!view) return point;
    const inside = (value: number, from: number, size: number) => clamp(value, from + MARGIN, from + size - MARGIN);
    return { x: inside(point.x, view.x, view.width), y: inside(point.y, view.y, view.height) };
  }

  /** From the pointer to the handle's centre, while it is held. */
  const offset = useRef<Point | null>(null);

  function letGo(end: () => void) {
    if (!offset.current) return;
    offset.current = null;
    end();
    onGrip?.(false);
  }

  const attributes: SVGAttributes<SVGGElement> = {
    role: 'application',
    'aria-describedby': 'artboard-hint',
    ...mark.attributes,
    // Browsers ignore `touch-action` inside an SVG, and would take the touch for a scroll.
    onTouchStart: (event) => event.preventDefault(),
    onPointerDown(event) {
      if (event.button || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const { x, y } = artPoint(event);
      offset.current = { x: mark.at.x - x, y: mark.at.y - y };
      history.settle();
      onGrip?.(true);
    },
    onPointerMove(event) {
      if (!offset.current || !event.isPrimary) return;
      const { x, y } = artPoint(event);
      onDrag(onBoard(event.currentTarget, { x: x + offset.current.x, y: y + offset.current.y }));
    },
    onPointerUp: (event) => event.isPrimary && letGo(history.settle),
    onLostPointerCapture: (event) => event.isPrimary && letGo(history.interrupt),
    onKeyDown(event) {
      if (event.key === 'Escape') letGo(history.interrupt);
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 2.5 : 0.5;
      const to = onBoard(event.currentTarget, { x: mark.at.x + arrow.x * step, y: mark.at.y + arrow.y * step });
      onNudge({ x: to.x - mark.at.x, y: to.y - mark.at.y });
    },
  };
  return <Mark {...mark} attributes={attributes} />;
}
