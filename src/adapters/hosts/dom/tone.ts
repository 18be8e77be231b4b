import type { Colors } from '../../../ports/character';

/** An accent's hue and chroma, at a lightness that shows on the page and can carry a white mark. */
const toneOf = (accent: string) =>
  `light-dark(oklch(from ${accent} clamp(.4,l,.62) c h),oklch(from ${accent} clamp(.58,l,.66) c h))`;

/**
 * Sets `--statepet-tone`, which props, effects and badges prefer to the accent itself. With no accent the value is
 * invalid, so they keep their own colours.
 */
export function setTone(root: HTMLElement, { accent }: Colors): void {
  if (!globalThis.CSS?.supports?.('color', toneOf('red'))) return;
  root.style.setProperty('--statepet-tone', toneOf(`var(--statepet-accent${accent ? `,${accent}` : ''})`));
}
