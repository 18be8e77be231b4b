import type { News } from '../../../../engine/meaning';
import { memo } from '../../../../engine/memo';
import { pathBounds } from '../../../../engine/path';
import { posePreview } from '../../../../engine/preview';
import type { Character } from '../../../../ports/character';
import type { Rect } from '../../../../ports/geometry';
import type { Pet } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import { colorOf, createBadge } from '../badge';
import { tasksOf } from '../news';
import type { Nodes } from '../nodes';
import { createPart, square, style } from '../style';
import { nearestFree, type Span } from './plan';

const BADGE_PX = 20;
const BAR_PX = 3;
/** The share of its box that is kept free over a crown, for its breath and its ears. */
const HEADROOM = 0.07;
/** How far a small form reaches into the platform at most. */
export const DEEPEST_PX = BADGE_PX + 2;

/** What shows of a pet that has sunk behind its platform. `top` is in pixels down from the platform's edge. */
export interface SmallForm {
  readonly kind: 'crown' | 'badge' | 'bar';
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** From the best to the last resort. With news that is a badge by the edge, and else the top of its head. */
export function smallForms(news: News | null, size: number): SmallForm[] {
  const crown = (share: number): SmallForm => ({
    kind: 'crown',
    top: -share * size,
    width: size,
    height: share * size,
  });
  const badge = (top: number): SmallForm => ({ kind: 'badge', top, width: BADGE_PX, height: BADGE_PX });
  if (!news) return [0.65, 0.5, 0.35, 0.2].map(crown);
  return [
    badge(-BADGE_PX / 2),
    badge(DEEPEST_PX - BADGE_PX),
    badge(-BADGE_PX),
    { kind: 'bar', top: 0, width: 2 * BADGE_PX, height: BAR_PX },
  ];
}

/** The spans of those boxes that reach into a band. Their y counts from the platform's edge. */
export const spansIn = (boxes: readonly Rect[], top: number, bottom: number): Span[] =>
  boxes.filter(({ y, height }) => y < bottom - 1 && y + height > top + 1).map(({ x, width }) => [x, x + width]);

/** The first form that covers nothing, with the place for it that is nearest to `x`. A bar lies on the edge, and always fits. */
export function seatOf(forms: readonly SmallForm[], x: number, range: Span, boxes: readonly Rect[]) {
  for (const form of forms) {
    const at =
      form.kind === 'bar' ? x : nearestFree(x, form.width, range, spansIn(boxes, form.top, form.top + form.height));
    if (at !== undefined) return { form, x: at };
  }
}

/** How much of a ducked character is above its platform, as a share of its box. */
const duckedHeight = memo((character: Character) => {
  const top = Math.min(
    ...character.parts.filter(({ clips }) => !clips).map(({ path }) => pathBounds(path).y),
    pathBounds(character.outline).y,
  );
  return (100 - top - posePreview('idle', { character, ducked: true }).sink) / 100;
});

/** Returns a function that shows the whole pet, one of its small forms, or with `null` nothing. */
export function createSinker(pet: Pet, { button, art, hit }: Nodes, size: number) {
  const port = portOf(pet);
  const document = button.ownerDocument;
  let shown = JSON.stringify(['whole']);
  let sign: HTMLElement | SVGElement | undefined;

  function drawSign({ kind, top, width, height }: SmallForm, news: News, count: number) {
    if (kind === 'badge') sign = createBadge(document, news, port.settings, count);
    else {
      sign = createPart(document, 'span', `border-radius:${BAR_PX}px;background:${colorOf(news, port.settings)};`);
      sign.dataset.statepetBadge = news;
    }
    style(sign, { ...square(width), height: `${height}px`, left: `${(size - width) / 2}px`, top: `${size + top}px` });
    button.append(sign);
  }

  return (form: SmallForm | 'whole' | null, news: News | null = null) => {
    const count = tasksOf(pet).length;
    const { character, colors } = port.settings;
    const key = JSON.stringify(form === 'whole' ? [form] : [form, news, count, character.name, colors]);
    if (key === shown) return;
    shown = key;
    sign?.remove();
    const crown = form !== 'whole' && form?.kind === 'crown' ? form.height : 0;
    const drop = crown && Math.max(0, (duckedHeight(character) + HEADROOM) * size - crown);
    const isDrawn = form === 'whole' || crown > 0;
    style(art, {
      visibility: isDrawn ? 'inherit' : 'hidden',
      opacity: Number(isDrawn),
      translate: drop ? `0 ${drop}px` : 'none',
    });
    // `clip-path` is in use for the ground line. This also cuts off the effects over a crown.
    style(art, { clip: crown ? `rect(${size - drop - crown}px,${size}px,${size - drop}px,0)` : 'auto' });
    style(hit, { 'clip-path': crown ? `inset(calc(100% - ${crown}px) 0 0)` : 'none' });
    style(button, { '--statepet-count-display': form === 'whole' ? 'block' : 'none' });
    if (form && form !== 'whole' && news) drawSign(form, news, count);
  };
}
