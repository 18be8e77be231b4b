import { useEffect, useRef } from 'preact/hooks';
import type { Frame, Pose } from 'statepet';
import { svgRenderer } from 'statepet/svg';
import { posePreview } from 'statepet/testing';

/** A pose's still, with the look of the pet that the frame is from. */
export function Still({ pose, like }: { pose: Pose; like: Frame }) {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const renderer = svgRenderer();
    renderer.mount?.(box.current as HTMLElement);
    renderer.draw(posePreview(pose, { character: like.character, face: like.face.style, colors: like.colors }));
    return () => renderer.dispose?.();
  }, [pose, like]);
  return <span class="still" ref={box} />;
}
