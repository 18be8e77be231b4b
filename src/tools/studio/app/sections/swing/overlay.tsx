import type { SVGAttributes, TargetedPointerEvent } from 'preact';
import type { Point } from 'statepet';
import { motionIn, withFulcrum } from './draft';
import { edgesOf, type Handle, handlesOf, pointAt, type Subject } from './handles';
import type { Send } from './machine';

const STEPS = Array.from({ length: 25 }, (_, i) => i / 24);
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const CORNER = 'M-4.5-4.5h9v9h-9z';
const ring = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const LOOKS: Record<Handle, [label: string, path: string]> = {
  root: ['Root: moves the rectangle', `${ring(8)}M-8 0H8M0-8V8`],
  tilt: ['Tilt', ring(7)],
  softness: ['Softness', 'M0-8L8 0L0 8L-8 0Z'],
  cornerStart: ['First corner: zoom and parallel', CORNER],
  cornerEnd: ['Second corner: zoom and parallel', CORNER],
  tip: ['Tip: magnitude and lift', ring(7.5)],
};

const line = (points: Point[]) => `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
const edge = (subject: Subject, side: number, key: number) => STEPS.map((s) => pointAt(subject, s, side, key));
const outline = (subject: Subject, key: number) =>
  `${line([...edge(subject, -1, key), ...edge(subject, 1, key).reverse()])}Z`;

/** The rectangle at rest, at −1 and at +1. */
export function Outlines({ subject }: { subject: Subject }) {
  return (
    <g class="swing-outlines">
      <path class="swing-minus" d={outline(subject, -1) + line(edge(subject, 0, -1))} />
      <path class="swing-rest" d={outline(subject, 0)} />
      <path class="swing-plus" d={outline(subject, 1) + line(edge(subject, 0, 1))} />
      <path class="swing-pinned" d={line([-1, 1].map((side) => pointAt(subject, 0, side, 0)))} />
    </g>
  );
}

function artPoint(event: TargetedPointerEvent<SVGGElement>): Point {
  const toArt = event.currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toArt);
  return { x, y };
}

/** `unit` is the size of a screen pixel in art units. */
export function Handles({
  subject,
  unit,
  tiltReach,
  send,
}: {
  subject: Subject;
  unit: number;
  tiltReach?: number;
  send: Send;
}) {
  const points = handlesOf(subject, tiltReach);
  const place = ({ x, y }: Point) => `translate(${x} ${y}) scale(${unit})`;
  const sliders: Partial<Record<Handle, SVGAttributes<SVGGElement>>> = {
    tilt: { role: 'slider', 'aria-valuemin': -75, 'aria-valuemax': 75, 'aria-valuenow': subject.swing.tilt },
    softness: {
      role: 'slider',
      'aria-valuemin': 0,
      'aria-valuemax': 1,
      'aria-valuenow': motionIn(subject.swing, subject.kind).softness,
    },
  };

  const movable = (handle: Handle): SVGAttributes<SVGGElement> => ({
    role: 'application',
    tabindex: 0,
    'aria-label': LOOKS[handle][0],
    'aria-describedby': 'swing-hint',
    ...sliders[handle],
    onPointerDown(event) {
      if (event.button || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      send({ type: 'grab', handle, point: artPoint(event) });
    },
    onPointerMove: (event) =>
      event.currentTarget.hasPointerCapture(event.pointerId) && send({ type: 'drag', point: artPoint(event) }),
    onPointerUp: (event) => event.isPrimary && send({ type: 'release' }),
    onLostPointerCapture: (event) => event.isPrimary && send({ type: 'interrupt' }),
    onKeyDown(event) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? 2.5 : 0.5;
      send({ type: 'nudge', handle, by: { x: arrow.x * step, y: arrow.y * step } });
    },
  });

  const pinning = (fulcrum: Parameters<typeof withFulcrum>[1]): SVGAttributes<SVGGElement> => {
    const pin = () => send({ type: 'change', change: (draft) => withFulcrum(draft, fulcrum) });
    return {
      role: 'button',
      tabindex: 0,
      'aria-label': `Pin the ${fulcrum} edge`,
      onClick: pin,
      onKeyDown(event) {
        if (event.key !== ' ' && event.key !== 'Enter') return;
        event.preventDefault();
        pin();
      },
    };
  };

  return (
    <g>
      <path class="swing-lever" d={line([pointAt(subject, 1, 0, 0), points.tilt])} />
      {edgesOf(subject).map(([fulcrum, point], slot) => (
        // Keyed by slot, so that the focus survives the pinned edge's handle going away.
        <g key={`edge${+slot}`} class="swing-handle" data-handle="edge" transform={place(point)} {...pinning(fulcrum)}>
          <title>Pin the {fulcrum} edge</title>
          <circle r="12" />
          <path d="M-5.5-5.5h11v11h-11z" />
        </g>
      ))}
      {(Object.keys(LOOKS) as Handle[]).map((handle) => (
        <g
          key={handle}
          class="swing-handle"
          data-handle={handle}
          transform={place(points[handle])}
          {...movable(handle)}
        >
          <title>{LOOKS[handle][0]}</title>
          <circle r="12" />
          <path d={LOOKS[handle][1]} />
        </g>
      ))}
    </g>
  );
}
