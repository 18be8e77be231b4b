import { useEffect, useRef } from 'preact/hooks';
import type { Facing, Pose } from 'statepet';
import { type SpriteLook, type SpritePack, spriteRenderer } from 'statepet/sprite';
import { posePreview } from 'statepet/testing';

interface Props extends SpriteLook {
  pack: SpritePack;
  pose?: Pose;
  facing?: Facing;
}

/** A pose's still, drawn from a sprite pack. */
export function SpriteStill({ pack, pose = 'idle', facing, palette, accessory }: Props) {
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // The live pet reports a bad atlas, once.
    const renderer = spriteRenderer(pack, { palette, accessory, onError() {} });
    renderer.mount?.(box.current as HTMLElement);
    renderer.draw(posePreview(pose, { facing, size: 60 }));
    return () => renderer.dispose?.();
  }, [pack, pose, facing, palette, accessory]);
  return <span class="still" ref={box} />;
}
