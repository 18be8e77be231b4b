import { posePreview } from '../../../../engine/preview';
import type { Character } from '../../../../ports/character';
import type { Frame } from '../../../../ports/frame';
import type { PetSettings } from '../../../../ports/pet';
import { same } from '../../../../runtime/settings';
import type { Pose } from '../../../../vocabulary';
import { svgRenderer } from '../../../renderers/svg/renderer';
import { standing } from '../adapt';

/** Art units of head that show around the face. */
const MARGIN = 32;
const MOST_KEPT = 32;

/** The square of the character's art that an avatar shows. */
export function cropOf({ face, parts }: Character): { x: number; y: number; side: number } {
  // Where a drawing has no face that we know of, such as a logo, it is shown whole.
  if (face.own && !parts.some(({ feature }) => feature)) return { x: -6, y: -4, side: 112 };
  const side = Math.min(100, Math.max(64, face.width + MARGIN));
  return { x: face.x + (face.width - side) / 2, y: face.y + face.height / 2 - side * 0.54, side };
}

/** The badge says the status, and effects and props would only be cut by the frame. */
export const portraitOf = (frame: Frame, size: number): Frame => ({
  ...standing(frame, size),
  fx: [],
  props: undefined,
});

export const stillFrame = (pose: Pose, settings: Required<PetSettings>, size: number): Frame =>
  // The idle still is a new pet's first frame, which is what `statepet/lazy` paints too.
  portraitOf(
    { ...posePreview(pose, { ...settings, size, time: pose === 'idle' ? 0 : undefined }), reducedMotion: true },
    size,
  );

let kept: { key: unknown[]; picture: Element }[] = [];

/** Draws a still into an empty element. The avatars of a list look alike, so most are copies of an earlier one. */
export function drawStill(art: HTMLElement, pose: Pose, settings: Required<PetSettings>, size: number): void {
  const { character, face, expression, colors } = settings;
  const found = kept.find(
    ({ key }) => [character, face, expression, pose, size].every((each, i) => each === key[i]) && same(colors, key[5]),
  );
  if (found) {
    art.append(found.picture.cloneNode(true));
    return;
  }
  const renderer = svgRenderer();
  renderer.mount?.(art);
  renderer.draw(stillFrame(pose, settings, size));
  // A copy of a gradient or a clip would repeat its id.
  if (art.querySelector('[id]')) return;
  const picture = art.firstElementChild?.cloneNode(true) as Element;
  kept = [{ key: [character, face, expression, pose, size, colors], picture }, ...kept.slice(0, MOST_KEPT - 1)];
}
