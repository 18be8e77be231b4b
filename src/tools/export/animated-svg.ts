import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { apply, type Matrix } from '../../render/matrix';
import type { Placing } from '../../render/scene/node';
import { markupOf, shapeNodes, toSvg } from '../../render/svg';
import type { SvgNode } from '../../render/svg-paint';
import { type Drawn, filmOf, type Group } from './film';
import { keysOf } from './keys';
import { FRAME_MS } from './loop';
import { scenesOf } from './scenes';

interface Page {
  readonly view: Rect;
  /** In pixels. */
  readonly size: number;
  readonly background?: string;
  readonly title: string;
}

/** A placing at one of a film's frames. */
interface FilmKey extends Placing {
  readonly frame: number;
  /** Whether it stays as it is until the next key, and then jumps. */
  readonly holds: boolean;
}

const GROUND = 100;
/** A file needs no key where blending its neighbours comes this near, in art units. */
const NEAR_ENOUGH = 0.2;
/** And this near in opacity. */
const NEAR_OPACITY = 0.06;
/** What keyframes and the shapes of swinging parts may add to the still, and the coarsest grain that is tried for that. */
const MOTION_BYTES = 31_500;
const COARSEST_GRAIN = 10;
/** What the drawings of a figure that bends may add to the file, as a server would compress it. */
const DRAWING_BYTES = 150_000;

const short = (value: number, digits: number): string => `${Number(value.toFixed(digits))}`.replace(/^(-?)0\./, '$1.');

const transformOf = (matrix: Matrix): string => `matrix(${matrix.map((value, i) => short(value, i < 4 ? 3 : 1))})`;

/** The keys of a group that holds `box`. What counts is where its corners are, and how much of it shows. */
function keysOfGroup(placings: readonly Placing[], { x, y, width, height }: Rect, grain: number): FilmKey[] {
  const tolerance = grain * NEAR_ENOUGH;
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
  const opacityAt = (frame: number) => placings[frame]?.opacity ?? 0;
  const jumps = (from: number, to: number) => Math.abs(opacityAt(from) - opacityAt(to)) > 0.9;
  const values = placings.map(({ matrix, opacity }, frame) => {
    const isEnd = !frame || frame === placings.length - 1;
    if (!opacity && !isEnd && !opacityAt(frame - 1) && !opacityAt(frame + 1)) return undefined;
    const places = corners.map((corner) => apply(matrix, corner)).flatMap(({ x, y }) => [x, y]);
    return [...places, (opacity * tolerance) / NEAR_OPACITY];
  });
  return keysOf(values, { tolerance, eases: false, jumps }).map(({ frame, handles }) => ({
    ...(placings[frame] as Placing),
    frame,
    holds: !handles && frame < placings.length - 1,
  }));
}

/** The body of a `@keyframes` rule. Keys that are alike share one selector. */
function keyframesOf(keys: readonly FilmKey[], length: number): string {
  const varies = (text: (key: Placing) => string) => new Set(keys.map(text)).size > 1;
  const properties = [
    ({ matrix }: Placing) => `transform:${transformOf(matrix)}`,
    ({ opacity }: Placing) => `opacity:${short(opacity, 2)}`,
  ].filter(varies);
  const offsets = new Map<string, string[]>();
  for (const key of keys) {
    const rule = [...properties.map((text) => text(key)), ...(key.holds ? ['animation-timing-function:step-end'] : [])];
    offsets.set(rule.join(';'), [...(offsets.get(rule.join(';')) ?? []), `${short((100 * key.frame) / length, 2)}%`]);
  }
  return [...offsets].map(([rule, at]) => `${at}{${rule}}`).join('');
}

/** A name that differs between rules, so that those of several files that are pasted into one page do not mix. */
const nameFor = (text: string): string =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

/** A film as elements, and the keyframes that move them, by name. Its last two frames are the first again, and the still. */
function drawFilm(film: readonly Group[], length: number, grain: number) {
  const rules = new Map<string, string>();
  const defined = new Set<string>();

  function nodesOf(item: Group | Drawn): SvgNode[] {
    if ('path' in item) return shapeNodes(item, false, defined);
    const { placings, box, items } = item;
    const { matrix, opacity } = placings.at(-1) as Placing;
    const keys = keysOfGroup(placings.slice(0, -1), box, grain);
    const [first] = keys as [FilmKey];
    const rest = { transform: transformOf(matrix), opacity: opacity < 1 ? short(opacity, 2) : undefined };
    const isAsStill = transformOf(first.matrix) === rest.transform && first.opacity === opacity;
    if (keys.length < 2 && isAsStill) return [['g', rest, items.flatMap(nodesOf)]];
    // What the keyframes leave out because it never changes may still differ from the still.
    const rule = `0%,to{transform:${transformOf(first.matrix)};opacity:${short(first.opacity, 2)}}${keys.length > 1 ? keyframesOf(keys, length) : ''}`;
    const name = `k${nameFor(rule)}`;
    rules.set(name, rule);
    return [['g', { ...rest, class: name }, items.flatMap(nodesOf)]];
  }

  return { groups: film.flatMap(nodesOf), rules };
}

/**
 * One loop as an SVG with no script: a single picture whose groups have CSS keyframes. Without them, as under
 * reduced motion, it shows `still`.
 */
export async function animatedSvg(frames: readonly Frame[], still: Frame, page: Page): Promise<string> {
  const { view, size, background, title } = page;
  const shown = [...frames, frames[0] as Frame, still];
  const scenes = await scenesOf(shown, { bytes: DRAWING_BYTES, sharpness: Math.min(5, (2 * size) / view.width) });
  const stillBytes = toSvg(still).length;
  const hasDrawings = still.character.skin ?? still.character.drawings;
  function drawAt(grain: number): ReturnType<typeof drawFilm> {
    const drawn = drawFilm(filmOf(shown, scenes, grain), frames.length, grain);
    const shapes = hasDrawings ? 0 : drawn.groups.map(markupOf).join('').length - stillBytes;
    const excess = ([...drawn.rules.values()].join().length + shapes) / MOTION_BYTES;
    // Only quick movement needs so many keys, and nobody sees a small error in that. Half as many miss by four times as much.
    return excess > 1 && grain < COARSEST_GRAIN ? drawAt(Math.min(COARSEST_GRAIN, 1.15 * grain * excess ** 2)) : drawn;
  }
  const { groups, rules } = drawAt(1);
  const height = shown.some(({ sink }) => sink > 0) ? GROUND - view.y : view.height;
  const picture: SvgNode = [
    'svg',
    { width: view.width, height, viewBox: `${view.x} ${view.y} ${view.width} ${height}` },
    groups,
  ];
  const timing = `${frames.length * FRAME_MS}ms linear infinite`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 ${view.width} ${view.height}" role="img" stroke-linecap="round" stroke-linejoin="round">
<title>${title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`)}</title>
<style>@media (prefers-reduced-motion:no-preference){
${[...rules].map(([name, rule]) => `.${name}{animation:${name} ${timing}}@keyframes ${name}{${rule}}`).join('\n')}
}</style>
${background ? markupOf(['rect', { width: '100%', height: '100%', fill: background }]) : ''}
${markupOf(picture)}
</svg>
`;
}
