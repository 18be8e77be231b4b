import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame, Rect } from 'statepet';
import { toShapes } from 'statepet/render';
import { svgRenderer } from 'statepet/svg';
import type { PetDocument } from '../model/document';
import { stillOf, useDrawing } from './still';

/** The pet's box, with room about it. */
export const WHOLE_VIEW: Rect = { x: -15, y: -18, width: 130, height: 130 };

/** The character as it is drawn in its file, with no joint moved. */
export const restingFrame = (doc: PetDocument): Frame => ({ ...stillOf(doc), joints: {}, swings: {} });

/** The selection after a click on a part. */
export const afterPick = (selection: readonly string[], part: string, adds: boolean): string[] =>
  !adds ? [part] : selection.includes(part) ? selection.filter((id) => id !== part) : [...selection, part];

function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(500);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width || 500));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/** A frame, drawn large by the pet's own renderer, under an SVG in art units for whatever edits it. */
export function Artboard(props: {
  frame: Frame;
  /** A square, in art units. */
  view?: Rect;
  /** Fades the picture, so that outlines show over it. */
  faded?: boolean;
  /** Hears a click on nothing. */
  onBackground?(): void;
  /** `unit` is the size of a screen pixel in art units. */
  children(unit: number): ComponentChildren;
}) {
  const { frame, view = WHOLE_VIEW, faded, onBackground, children } = props;
  const [board, width] = useWidth();
  const [renderer] = useState(svgRenderer);
  const art = useDrawing<HTMLDivElement>(renderer, { ...frame, size: Math.round((100 * width) / view.width) });
  const onClick = ({ target, currentTarget }: MouseEvent) => target === currentTarget && onBackground?.();
  const percent = (units: number) => `${(100 * units) / view.width}%`;
  return (
    <div class="artboard" ref={board} data-faded={faded}>
      <div
        class="art"
        aria-hidden="true"
        ref={art}
        style={{ left: percent(-view.x), top: percent(-view.y), width: percent(100), height: percent(100) }}
      />
      <svg
        class="overlay"
        viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
        aria-label={frame.character.name}
        {...{ onClick }}
      >
        {children(view.width / width)}
      </svg>
    </div>
  );
}

/** Makes the parts of a frame clickable, and marks those that are selected. The list of parts serves the keyboard. */
export function PartShapes(props: {
  frame: Frame;
  selection: readonly string[];
  onPick(part: string, adds: boolean): void;
  onOpen?(): void;
}) {
  const { frame, selection, onPick, onOpen } = props;
  const shapes = toShapes(frame).flatMap((shape) => {
    const part = /^part:([\w-]+)$/.exec(shape.key)?.[1];
    return part ? { ...shape, part, transform: `matrix(${shape.matrix})` } : [];
  });
  const clicks = (part: string) => ({
    onClick: (event: MouseEvent) => onPick(part, event.shiftKey || event.ctrlKey || event.metaKey),
    onDblClick: onOpen,
  });
  return (
    <g>
      {shapes.map(({ part, path, transform, fill, strokeWidth, fillRule }) => (
        <path
          key={part}
          class="part"
          data-part={part}
          d={path}
          transform={transform}
          fill={fill ? 'transparent' : 'none'}
          fill-rule={fillRule}
          stroke-width={fill ? strokeWidth : Math.max(strokeWidth, 2)}
          {...clicks(part)}
        />
      ))}
      {shapes.map(
        ({ part, path, transform }) =>
          selection.includes(part) && <path key={part} class="picked" d={path} transform={transform} />,
      )}
    </g>
  );
}
