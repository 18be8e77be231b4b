import type { Face } from '../../ports/face';
import { CUTE_EYES, NEAREST_CUTE_EYE, withAliases } from './eyes';

/** The default face: round, glinting eyes and a small mouth. */
export const cuteFace: Face = {
  name: 'cute',
  eyes: withAliases(CUTE_EYES, NEAREST_CUTE_EYE),
  size: { ofWidth: 0.078, least: 0.05, most: 0.08 },
  compensates: false,
  // A gap of 2.6 radii between the eyes.
  spread: 2.3,
  widen: 1,
  glint: true,
  lineWeight: 0.35,
  nose: null,
  mouth: { y: 1.2, widen: 1, thinning: 0.35 },
};
