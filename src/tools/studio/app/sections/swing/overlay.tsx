import type { SVGAttributes } from 'preact';
import { useState } from 'preact/hooks';
import type { Point } from 'statepet';
import type { Fulcrum } from 'statepet/swing';
import type { Studio } from '../../model/studio';
import { ONGOING } from '../../ui/controls';
import { CROSS, Handle, Mark, ring } from '../../ui/handle';
import { motionIn, withFulcrum } from './draft';
import {
  dragHandle,
  edgesOf,
  type HandleName,
  handlesOf,
  nudgeHandle,
  pointAt,
  reachTo,
  type Subject,
} from './handles';
import type { Editor } from './use-editor';

const STEPS = Array.from({ length: 25 }, (_, i) => i / 24);
const CORNER = 'M-4.5-4.5h9v9h-9z';
const EDGE = 'M-5.5-5.5h11v11h-11z';
const LOOKS: Record<HandleName, [label: string, path: string]> = {
  root: ['Root: moves the rectangle', CROSS],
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

export function Handles(props: {
  history: Studio['history'];
  editor: Editor;
  /** The size of a screen pixel in art units. */
  unit: number;
  onGrip(isHeld: boolean): void;
}) {
  const { history, editor, unit, onGrip } = props;
  const [subject] = editor.subjects;
  /** The tilt handle follows the pointer out and in while it is held. */
  const [tiltReach, setTiltReach] = useState<number>();
  const points = handlesOf(subject, tiltReach);
  const sliders: Partial<Record<HandleName, SVGAttributes<SVGGElement>>> = {
    tilt: { role: 'slider', 'aria-valuemin': -75, 'aria-valuemax': 75, 'aria-valuenow': subject.swing.tilt },
    softness: {
      role: 'slider',
      'aria-valuemin': 0,
      'aria-valuemax': 1,
      'aria-valuenow': motionIn(subject.swing, subject.kind).softness,
    },
  };

  function drag(name: HandleName, to: Point) {
    editor.change((swing) => dragHandle({ ...subject, swing }, name, to), ONGOING);
    if (name === 'tilt') setTiltReach(reachTo(subject, to));
  }

  function grip(isHeld: boolean) {
    setTiltReach(undefined);
    onGrip(isHeld);
  }

  function pinning(fulcrum: Fulcrum): SVGAttributes<SVGGElement> {
    const pin = () => editor.change((swing) => withFulcrum(swing, fulcrum));
    return {
      role: 'button',
      onClick: pin,
      onKeyDown(event) {
        if (event.key !== ' ' && event.key !== 'Enter') return;
        event.preventDefault();
        pin();
      },
    };
  }

  return (
    <g>
      <path class="guide" d={line([pointAt(subject, 1, 0, 0), points.tilt])} />
      {edgesOf(subject).map(([fulcrum, at], slot) => (
        <Mark
          // Keyed by slot, so that the focus survives the pinned edge's handle going away.
          key={`edge${+slot}`}
          name="edge"
          label={`Pin the ${fulcrum} edge`}
          shape={EDGE}
          hollow
          attributes={pinning(fulcrum)}
          {...{ at, unit }}
        />
      ))}
      {(Object.keys(LOOKS) as HandleName[]).map((name) => (
        <Handle
          key={name}
          label={LOOKS[name][0]}
          shape={LOOKS[name][1]}
          hollow={name === 'root' || name === 'tilt'}
          at={points[name]}
          attributes={sliders[name]}
          onDrag={(to) => drag(name, to)}
          onNudge={(by) => editor.change((swing) => nudgeHandle({ ...subject, swing }, name, by))}
          onGrip={grip}
          {...{ name, unit, history }}
        />
      ))}
    </g>
  );
}
