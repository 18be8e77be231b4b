import type { PoseVariant } from '../../ports/pose';
import { VARIANTS } from '../../vocabulary';

/** How the variants in `VARIANTS` look. */
export const OUR_VARIANTS: readonly PoseVariant[] = /* @__PURE__ */ (() => [
  { ...VARIANTS.compacting, eyes: 'dotDown', effect: 'fall' },
  { ...VARIANTS.delegating, eyes: 'dotRight', companions: 1 },
  { ...VARIANTS.retrying, effect: 'ellipsis' },
  { ...VARIANTS.speaking, effect: null },
  { ...VARIANTS.done, eyes: 'arch', mouth: 'grin', effect: 'sparkle' },
])();
