import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Facing, Frame, Renderer } from 'statepet';
import { posePreview } from 'statepet/testing';
import { createRenderer, FACES, type PetDocument, type RendererName } from '../model/document';
import type { Shown } from '../model/trial';

/** The side of a `.still`, in pixels. */
const SIZE = 60;

export const stillOf = (
  { character, look }: Pick<PetDocument, 'character' | 'look'>,
  pose: Shown = 'idle',
  size?: number,
  facing?: Facing,
) => posePreview(pose, { character, face: FACES[look.face], expression: look.expression, size, facing });

/** A ref for the square element in which `renderer` draws `frame`. */
export function useDrawing<Box extends HTMLElement>(renderer: Renderer, frame: Frame) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    renderer.mount?.(box.current as Box);
    return () => renderer.dispose?.();
  }, [renderer]);
  useLayoutEffect(() => void renderer.draw(frame), [renderer, frame]);
  return box;
}

/** A pose's still, with a document's look. */
export function Still(props: { doc: PetDocument; pose?: Shown; renderer?: RendererName; facing?: Facing }) {
  const { doc, pose = 'idle', renderer: name = 'svg', facing } = props;
  const { pack, palette, accessory } = doc.sprite;
  const renderer = useMemo(() => createRenderer(name, { pack, palette, accessory }), [name, pack, palette, accessory]);
  const { character, look } = doc;
  const frame = useMemo(() => stillOf({ character, look }, pose, SIZE, facing), [character, look, pose, facing]);
  return <span class="still" aria-hidden="true" ref={useDrawing(renderer, frame)} />;
}
