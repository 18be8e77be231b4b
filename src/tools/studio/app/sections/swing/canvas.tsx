import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Character, Rect } from 'statepet';
import { toShapes } from 'statepet/render';
import type { Swing } from 'statepet/swing';
import { posePreview } from 'statepet/testing';
import { motionIn } from './draft';
import { atKey, rectOn } from './engine';
import { handlesOf, pointAt, type Subject } from './handles';
import { type EditorContext, type Send, subjectOf } from './machine';
import { Handles, Outlines } from './overlay';

const WHOLE: Rect = { x: -15, y: -18, width: 130, height: 130 };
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

function useSide() {
  const ref = useRef<SVGSVGElement>(null);
  const [side, setSide] = useState(500);
  useEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSide(Math.min(entry.contentRect.width, entry.contentRect.height) || 500),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, side] as const;
}

function Art(props: { character: Character; context: EditorContext; swinging: boolean; send: Send }) {
  const { character, context, swinging, send } = props;
  const { draft, kind, selection, sheet } = context;
  const time = useTicker(swinging);
  const still = useMemo(() => posePreview('idle', { character: sheet.character }), [sheet]);
  const swings = !draft ? {} : swinging ? swaying(draft, time) : atKey(draft, motionIn(draft, kind).parameters, 1);
  const shapes = toShapes({ ...still, character, joints: {}, swings }).map((shape) => ({
    ...shape,
    part: /^part:(.*)/.exec(shape.key)?.[1],
  }));
  const picking = (part?: string) =>
    part && !draft
      ? {
          'data-part': part,
          onClick: (event: MouseEvent) =>
            send({ type: 'pick', part, adds: event.shiftKey || event.ctrlKey || event.metaKey }),
          onDblClick: () => send({ type: 'edit' }),
        }
      : {};
  return (
    <g class="swing-art">
      {shapes.map(({ key, path, matrix, fill, stroke, strokeWidth, opacity, part }) => (
        <path
          key={key}
          d={path}
          transform={`matrix(${matrix})`}
          fill={fill?.color ?? 'none'}
          stroke={stroke?.color}
          stroke-width={strokeWidth}
          opacity={opacity}
          {...picking(part)}
        />
      ))}
      {shapes.map(
        ({ key, path, part = '' }) =>
          !draft && selection.includes(part) && <path key={`picked:${key}`} class="swing-picked" d={path} />,
      )}
    </g>
  );
}

export function Canvas(props: { character: Character; context: EditorContext; swinging: boolean; send: Send }) {
  const { context, send } = props;
  const { draft, grip, sheet } = context;
  const [ref, side] = useSide();
  const { parts } = sheet.character;
  const joints = new Set(draft?.targets.map((target) => parts.find(({ id }) => id === target)?.joint as string));
  const subjects = [...joints].map((joint) => {
    const subject = subjectOf(context);
    return { ...subject, rect: rectOn(parts, subject.swing, joint) };
  });
  const [subject] = subjects;

  // The view holds still unless a handle has left it, and always under a drag.
  const framed = useRef({ view: WHOLE, targets: '' });
  const targets = `${draft?.targets ?? ''}`;
  if (!grip && (targets !== framed.current.targets || (subject && !holds(framed.current.view, subject)))) {
    framed.current = { view: subject ? viewOf(subjects) : WHOLE, targets };
  }
  const { x, y, width, height } = framed.current.view;

  return (
    <svg
      ref={ref}
      class="swing-canvas"
      data-editing={!!draft}
      viewBox={`${x} ${y} ${width} ${height}`}
      aria-label={sheet.character.name}
      onContextMenu={(event) => draft && event.preventDefault()}
    >
      <Art {...props} />
      {!draft?.baked && [...joints].map((joint, i) => <Outlines key={joint} subject={subjects[i] as Subject} />)}
      {subject && !draft?.baked && (
        <Handles
          subject={subject}
          unit={width / side}
          tiltReach={grip?.handle === 'tilt' ? grip.reach : undefined}
          send={send}
        />
      )}
    </svg>
  );
}
