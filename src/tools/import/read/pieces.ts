import { flattenPath, pathBounds } from '../../../engine/path';
import { MOST_CLIPS } from '../../../formats/character/limits';
import type { ClipPath } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import { IDENTITY, type Matrix, multiply } from '../../../render/matrix';
import type { SvgPainter } from '../../pictures/resvg';
import { anyOverlap, holds, overlaps, PET_BOX, padded } from '../boxes';
import { markupOfInks, rasterize } from '../easel';
import { MOST_IMAGE_PARTS, MOST_VECTOR_SHAPES, MOST_VECTOR_TEXT } from '../limits';
import { type Layer, LIMBS, listOf, nameOf } from '../names';
import { boxOf, type Piece } from '../piece';
import { clipsOf, definitionOf, definitionsIn, inksOf, matrixOf, NoVectorForm, numberOf } from './vector-ink';
import { childrenOf, descendantsOf, type Element, idsIn, markupOfElement } from './xml';

/** What an element inherits from the groups around it. */
interface Context {
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly clips: readonly ClipPath[];
  readonly layers: readonly Layer[];
  readonly groups: readonly Element[];
  /** What one of those groups has that makes a picture of everything in it. */
  readonly reason?: string;
}

/** Some neighbouring elements that will be drawn as one picture. */
interface Picture {
  readonly elements: Element[];
  readonly context: Context;
  readonly layers: readonly Layer[];
  readonly reason: string;
}

const TOP: Context = { matrix: IDENTITY, opacity: 1, clips: [], layers: [], groups: [] };
const BLEND = 'a blend mode';
const DETAIL = 'more detail than a page can animate cheaply';
/** Overlaps in a group this faint cannot be seen, so its opacity may go to each of its shapes. */
const FAINT = 0.15;
const MOVING = [...LIMBS, 'eye', 'pupil', 'mouth'];

/** Whether a clip is an upright rectangle around the whole box, as a page or an editor's frame most often is. */
function leavesWhole({ path }: ClipPath, box: Rect): boolean {
  if (path.length > 120) return false;
  const [corners = [], ...others] = flattenPath(path);
  const isUpright = corners.every(({ x, y }, i) => {
    const before = corners.at(i - 1) as Point;
    return Math.min(Math.abs(x - before.x), Math.abs(y - before.y)) < 0.02;
  });
  return !others.length && corners.length <= 6 && isUpright && holds(padded(pathBounds(path), 0.3), box);
}

/** Reads an SVG in resvg's normal form, already in art units, as pieces from back to front. */
export function readPieces(defs: Element, drawing: Element, names: ReadonlyMap<string, Layer>, painter: SvgPainter) {
  const definitions = definitionsIn(defs);
  const own = (element: Element) => names.get(element.getAttribute('id') ?? '') ?? [];
  const movingIn = (element: Element) =>
    descendantsOf(element)
      .flatMap(own)
      .filter(({ meaning }) => MOVING.includes(meaning?.kind ?? ''));
  /** resvg wraps a shape that has an effect in a group without an id. */
  const ownChain = (element: Element): Layer[] => {
    const [only, second] = childrenOf(element);
    return [own(element), only && !second ? ownChain(only) : []].flat();
  };

  function readGroup(group: Element, outer: Context): (Piece | Picture)[] {
    if (group.hasAttribute('filter')) throw new NoVectorForm('a filter');
    if (/mix-blend-mode:(?!normal)/.test(group.getAttribute('style') ?? '')) throw new NoVectorForm(BLEND);
    const mask = definitionOf(group, 'mask', definitions);
    // A mask that does not depend on the group's size can be applied to each layer, so that they still move.
    if (mask && !(mask.hasAttribute('maskUnits') && movingIn(group).length)) throw new NoVectorForm('a mask');
    const matrix = multiply(outer.matrix, matrixOf(group));
    const opacity = numberOf(group, 'opacity', 1);
    const found = readAll(childrenOf(group), {
      matrix,
      opacity: outer.opacity * opacity,
      clips: outer.reason ? [] : [...outer.clips, ...clipsOf(group, matrix, definitions)],
      layers: outer.layers.concat(own(group)),
      groups: [...outer.groups, group],
      reason: outer.reason ?? (mask && 'a mask'),
    });
    const showsThrough = () => anyOverlap(found.map((item) => ('ink' in item ? boxOf(item) : PET_BOX)));
    if (opacity < 1 && opacity > FAINT && !movingIn(group).length && showsThrough()) {
      throw new NoVectorForm('a translucent group');
    }
    return found;
  }

  function readShape(shape: Element, context: Context): Piece[] {
    if (shape.getAttribute('visibility')) return [];
    if (shape.localName !== 'path') throw new NoVectorForm('an embedded picture');
    const layers = context.layers.concat(own(shape));
    return inksOf(shape, multiply(context.matrix, matrixOf(shape)), definitions).flatMap(({ opacity = 1, ...ink }) => {
      const box = boxOf({ ink, layers });
      const clips = context.clips.filter((clip) => !leavesWhole(clip, box));
      const alpha = Math.round(opacity * context.opacity * 1000) / 1000;
      if (clips.length > MOST_CLIPS) throw new NoVectorForm('a complex clip');
      if (!alpha || ![PET_BOX, ...clips.map(({ path }) => pathBounds(path))].every((area) => overlaps(area, box)))
        return [];
      return { ink: { ...ink, ...(alpha < 1 && { opacity: alpha }), ...(clips.length > 0 && { clips }) }, layers };
    });
  }

  function readAll(elements: readonly Element[], context: Context): (Piece | Picture)[] {
    const found: (Piece | Picture)[] = [];
    const isPlain = (layers: readonly Layer[]) => !layers.slice(context.layers.length).some(({ meaning }) => meaning);
    for (const element of elements) {
      try {
        if (context.reason && !movingIn(element).length) throw new NoVectorForm(context.reason);
        found.push(...(element.localName === 'g' ? readGroup(element, context) : readShape(element, context)));
      } catch (error) {
        if (!(error instanceof NoVectorForm)) throw error;
        const layers = [...context.layers, ...ownChain(element)];
        const last = found.at(-1);
        const joins = context.reason && last && 'elements' in last && last.context === context;
        if (joins && isPlain(last.layers) && isPlain(layers)) last.elements.push(element);
        else found.push({ elements: [element], context, layers, reason: error.message });
      }
    }
    return found;
  }

  /** The elements inside their groups, with only the definitions that they use, since resvg parses all that it is given. */
  function markupOfPicture({ elements, context }: Picture): string {
    const opening = context.groups.map((group) =>
      markupOfElement(group.cloneNode(false) as Element).replace(/\/>$/, '>'),
    );
    const markup = opening.join('') + elements.map(markupOfElement).join('') + '</g>'.repeat(opening.length);
    const used = new Map<string, string>();
    const collect = (text: string) => {
      for (const id of [...idsIn(text), ...[...text.matchAll(/href="#([^"]+)/g)].map(([, id]) => id as string)]) {
        const definition = definitions.get(id);
        if (!definition || used.has(id)) continue;
        used.set(id, markupOfElement(definition));
        collect(used.get(id) as string);
      }
    };
    collect(markup);
    return `<defs>${[...used.values()].join('')}</defs>${markup}`;
  }

  const paths = descendantsOf(drawing).flatMap((element) => element.getAttribute('d') ?? []);
  const isLight = paths.length <= MOST_VECTOR_SHAPES && paths.join('').length <= MOST_VECTOR_TEXT;
  let found = isLight ? readAll([drawing], TOP) : undefined;
  const clipText = found
    ?.flatMap((item) => ('ink' in item && item.ink.clips) || [])
    .reduce((sum, { path }) => sum + path.length, 0);
  if (
    !found ||
    found.filter((item) => 'elements' in item).length > MOST_IMAGE_PARTS ||
    Number(clipText) > MOST_VECTOR_TEXT
  ) {
    found = readAll([drawing], { ...TOP, reason: DETAIL });
  }

  const pieces: Piece[] = [];
  const reasons = new Map<string, string[]>();
  const frozen: Layer[] = [];
  for (const item of found) {
    if ('ink' in item) {
      pieces.push(item);
      continue;
    }
    const { layers, reason } = item;
    const mode = reason === BLEND && item.elements[0]?.getAttribute('style');
    // The mode goes on a group around all the others, because a clip among them would keep it from the backdrop.
    const markup = mode ? `<g style="${mode}">${markupOfPicture(item)}</g>` : markupOfPicture(item);
    const ink = rasterize(painter, markup, mode ? markupOfInks(pieces.map(({ ink }) => ink)) : undefined);
    if (!ink) continue;
    pieces.push({ ink, layers });
    const layer = layers.findLast(({ unnamed }) => !unnamed) ?? layers.at(-1);
    reasons.set(reason, [...(reasons.get(reason) ?? []), layer ? nameOf(layer) : 'the drawing']);
    frozen.push(...item.elements.flatMap(movingIn).filter((inner) => !layers.includes(inner)));
  }
  const warnings = [...reasons].map(
    ([reason, layers]) => `Made an image part, because it has ${reason}: ${listOf(layers)}.`,
  );
  if (frozen.length) {
    warnings.push(
      `These layers are inside an image part and cannot move: ${listOf(frozen.map(nameOf))}. Take the effect off their group.`,
    );
  }
  return { pieces, warnings };
}
