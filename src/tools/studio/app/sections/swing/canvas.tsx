import { useEffect, useRef, useState } from 'preact/hooks';
import type { Frame, Rect } from 'statepet';
import type { Swing } from 'statepet/swing';
import type { Studio } from '../../model/studio';
import { Artboard } from '../../ui/artboard';
import { motionIn } from './draft';
import { atKey } from './engine';
import { handlesOf, pointAt, type Subject } from './handles';
import { Handles, Outlines } from './overlay';
import type { Editor } from './use-editor';

const PREVIEW_MS = 1600;
/** Radians by which each segment trails the one above it, and the second direction the first. */
const SEGMENT_LAG = 0.7;
const DIRECTION_LAG = Math.PI / 2;

function swaying(swing: Swing, time: number) {
  const phase = (2 * Math.PI * time) / PREVIEW_MS;
  const values = swing.motions.flatMap(({ parameters }, direction) =>
    parameters.map((name, k) => atKey(swing, [name], Math.sin(phase - k * SEGMENT_LAG - direction * DIRECTION_LAG))),
  );
  return Object.assign({}, ...values);
}

/** A square about the handles, with room to drag them. */
function viewOf(subjects: Subject[]): Rect {
  const points = subjects.flatMap((subject) => [
    ...Object.values(handlesOf(subject)),
    ...[0, 1].flatMap((s) => [pointAt(subject, s, -1, 0), pointAt(subject, s, 1, 0)]),
  ]);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = 1.5 * Math.max(right - left, bottom - top, 24);
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side };
}

const holds = ({ x, y, width, height }: Rect, subject: Subject): boolean =>
  Object.values(handlesOf(subject)).every(
    (at) => Math.max(Math.abs((at.x - x) / width - 0.5), Math.abs((at.y - y) / height - 0.5)) < 0.48,
  );

/** Milliseconds since it began to run. */
function useTicker(running: boolean): number {
  const [time, setTime] = useState(0);
  useEffect(() => {
    if (!running) return;
    const start = performance.now();
    let request = requestAnimationFrame(function tick(now) {
      setTime(now - start);
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
  return time;
}

/** The swing that is being edited, close up, with its outlines and handles. */
export function EditCanvas(props: { studio: Studio; editor: Editor; frame: Frame; isSwinging: boolean }) {
  const { studio, editor, frame, isSwinging } = props;
  const { swing, kind, subjects } = editor;
  const [isHeld, setHeld] = useState(false);
  const time = useTicker(isSwinging);
  const swings = isSwinging ? swaying(swing, time) : atKey(swing, motionIn(swing, kind).parameters, 1);

  // The view holds still unless a handle has left it, and always under a drag.
  const framed = useRef<{ view: Rect; targets: string } | null>(null);
  const targets = `${swing.targets}`;
  if (!framed.current || (!isHeld && (targets !== framed.current.targets || !holds(framed.current.view, subjects[0]))))
    framed.current = { view: viewOf(subjects), targets };

  return (
    <Artboard frame={{ ...frame, swings }} view={framed.current.view} faded>
      {(unit) =>
        !swing.baked && (
          <>
            {subjects.map((subject) => (
              <Outlines key={JSON.stringify(subject.rect)} subject={subject} />
            ))}
            <Handles history={studio.history} editor={editor} unit={unit} onGrip={setHeld} />
          </>
        )
      }
    </Artboard>
  );
}
