import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../../ports/frame';
import type { Stage } from '../../../ports/input';
import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import { toShapes } from '../../../render/shapes';
import { themed, transformOf } from '../../../render/svg';
import type { View } from '../session';

/** Not the SVG renderer, which may hand its loops to the compositor, where a pause would not stop them. */
function Figure({ frame }: { frame: Frame }) {
  return (
    <svg viewBox="0 0 100 100" class={frame.sink > 0 ? 'sunk' : undefined} aria-hidden="true">
      {toShapes(frame).map((shape) => (
        <path
          key={shape.key}
          d={shape.path}
          transform={transformOf(shape)}
          stroke-width={shape.strokeWidth}
          opacity={shape.opacity}
          style={{ fill: themed(shape.fill), stroke: themed(shape.stroke) }}
        />
      ))}
    </svg>
  );
}

function CustomFigure({ frame, renderer }: { frame: Frame; renderer: Renderer }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    renderer.mount?.(box.current as HTMLElement);
    return () => renderer.dispose?.();
  }, [renderer]);
  useLayoutEffect(() => void renderer.draw(frame), [renderer, frame]);
  return <div ref={box} />;
}

function StageMap({ frame: { position, size }, stage: { bounds, platform } }: { frame: Frame; stage: Stage }) {
  const { x, y, width, height } = bounds;
  return (
    <svg class="map" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label="Where the pet is on its stage">
      <rect {...bounds} />
      <path d={`M${platform.x} ${platform.y}h${platform.width}`} />
      <circle cx={position.x} cy={position.y - size / 2} r={size / 2} />
    </svg>
  );
}

/** The pet as it is, or was at the time on show, and its place on the stage. */
export function Preview({ pet, view, renderer }: { pet: Pet; view: View; renderer?: Renderer }) {
  const [, redraw] = useState<Frame>();
  const live = !view.moment;
  useLayoutEffect(() => (live ? pet.attach({ draw: redraw }) : undefined), [pet, live]);
  const frame = view.moment?.frame ?? pet.getFrame();
  const { stage } = view.probe;
  return (
    <div class="preview" data-pose={frame.pose}>
      <div class="figure">
        {renderer ? <CustomFigure frame={frame} renderer={renderer} /> : <Figure frame={frame} />}
      </div>
      <div class="place">
        <b>{frame.pose}</b>
        <small>{live ? 'live' : (view.file ?? 'in the past')}</small>
        {!stage.fixed && <StageMap frame={frame} stage={stage} />}
      </div>
    </div>
  );
}
