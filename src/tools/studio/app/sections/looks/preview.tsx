import { useEffect, useRef } from 'preact/hooks';
import { posePreview } from 'statepet/testing';
import { type Look, RENDERERS, type RendererName } from './choices';

/** The side of a `.still`, in pixels. */
const SIZE = 60;

/** The idle still in any look, by any renderer. */
export function Preview({ renderer = 'svg', ...look }: Look & { renderer?: RendererName }) {
  const { character, face, colors, expression } = look;
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const drawing = RENDERERS[renderer]();
    drawing.mount?.(box.current as HTMLElement);
    drawing.draw(posePreview('idle', { character, face, colors, expression, size: SIZE }));
    return () => drawing.dispose?.();
  }, [renderer, character, face, colors, expression]);
  return <span class="still" aria-hidden="true" ref={box} />;
}
