import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { svgRenderer } from '../../../adapters/renderers/svg/renderer';
import type { Frame } from '../../../ports/frame';
import type { Stage } from '../../../ports/input';
import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import type { View } from '../session';

/** The side of `.figure`, in pixels. */
const FIGURE_PX = 84;

/** The renderer is only given frames, and never a loop: a pause would not stop what the compositor plays. */
function Figure({ frame, renderer: given }: { frame: Frame; renderer?: Renderer }) {
  const box = useRef<HTMLDivElement>(null);
  const renderer = useMemo(() => given ?? svgRenderer(), [given]);
  useLayoutEffect(() => {
    renderer.mount?.(box.current as HTMLElement);
    return () => renderer.dispose?.();
  }, [renderer]);
  useLayoutEffect(() => {
    const altitude = frame.altitude && (frame.altitude * FIGURE_PX) / frame.size;
    renderer.draw({ ...frame, size: FIGURE_PX, altitude });
  }, [renderer, frame]);
  return <div class="figure" ref={box} />;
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
      <Figure frame={frame} renderer={renderer} />
      <div class="place">
        <b>{frame.variant ?? frame.pose}</b>
        <small>{live ? 'live' : (view.file ?? 'in the past')}</small>
        {!stage.fixed && <StageMap frame={frame} stage={stage} />}
      </div>
    </div>
  );
}
