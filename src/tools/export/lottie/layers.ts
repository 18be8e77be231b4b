import { imageSize } from 'image-size';
import { memo } from '../../../engine/memo';
import type { PartImage } from '../../../ports/character';
import { IDENTITY, invert, type Matrix, multiply, place } from '../../../render/matrix';
import { bytesOfDataUrl } from '../../import/bitmap-file';
import type { Drawn, Group } from '../film';
import { beziersOf, joined } from './paths';
import { groupOf, shapeOf } from './shapes';
import { constant, transformOf } from './transform';

type Item = Group | Drawn;

const LAYER_TYPES = { precomposition: 0, image: 2, shape: 4 };
/** A player cuts a precomposition off at its edges, so what it holds is moved this far in from them, in art units. */
const MARGIN = 150;
/** Paths that never move and take more characters than this are stored once, for all the poses that show them. */
const WORTH_SHARING = 2500;
/** Longer than any pose, in frames. A layer inside a pose shows for as long as the pose does. */
const FOR_EVER = 100_000;

const isDrawn = (item: Item): item is Drawn => 'path' in item;

/** Whether it needs a layer of its own. Only a layer can have a mask or a picture, or be shared. */
function needsLayer(item: Item): boolean {
  if (isDrawn(item)) return !!(item.clips || item.image);
  const length = item.items.reduce((sum, each) => sum + (isDrawn(each) ? each.path.length : 0), 0);
  return length > WORTH_SHARING || item.items.some(needsLayer);
}

/** In Lottie the first in a list is in front. */
function asShape(item: Item): object {
  if (isDrawn(item)) return shapeOf(item);
  const { outer, ...transform } = transformOf(item.placings, item.box, true);
  const group = groupOf(item.items.map(asShape).reverse(), transform);
  return outer ? groupOf([group], outer) : group;
}

const still = (matrix: Matrix, opacity = 1) => transformOf([{ matrix, opacity }]);

function masksOf({ clips = [] }: Drawn, matrix: Matrix) {
  const masks = clips.map(({ path }, i) => ({
    mode: i ? 'i' : 'a',
    o: constant(100),
    // Not in the specification, but lottie-web throws without it.
    x: constant(0),
    pt: constant(joined(beziersOf(path, matrix))),
  }));
  return masks.length ? { hasMask: true, masksProperties: masks } : {};
}

/** Turns films into Lottie layers, and gathers the precompositions and pictures that they refer to. */
export function createLayerWriter(isDotLottie: boolean) {
  // The renderer that all dotLottie players share draws a picture half of its pixel up and to the left.
  const nudge = isDotLottie ? place(0.5, 0.5) : IDENTITY;
  const assets = new Map<string, { id: string }>();

  function idFor(asset: object): string {
    const text = JSON.stringify(asset);
    if (!assets.has(text)) assets.set(text, { id: `a${assets.size}`, ...asset });
    return assets.get(text)?.id as string;
  }

  function pictureLayer(drawn: Drawn, { x, y, width, height, href }: PartImage, outer: Matrix) {
    const pixels = imageSize(bytesOfDataUrl(href) as Uint8Array);
    const intoBox = multiply(place(x, y, width / pixels.width, height / pixels.height), nudge);
    return {
      ty: LAYER_TYPES.image,
      refId: idFor({ w: pixels.width, h: pixels.height, u: '', p: href, e: 1 }),
      ks: still(multiply(multiply(outer, drawn.matrix), intoBox), drawn.opacity),
      ...masksOf(drawn, invert(intoBox)),
    };
  }

  /** A bent drawing is the same list of items in every pose that shows it. */
  const precompositionOf = memo((items: readonly Item[]) => idFor({ layers: layersOf(items, place(MARGIN, MARGIN)) }));

  function ownLayer(item: Item, outer: Matrix): object {
    if (!isDrawn(item)) {
      const placings = item.placings.map((placing) => ({ ...placing, matrix: multiply(outer, placing.matrix) }));
      return {
        ty: LAYER_TYPES.precomposition,
        refId: precompositionOf(item.items),
        w: 2 * MARGIN,
        h: 2 * MARGIN,
        ks: { ...transformOf(placings, item.box), a: constant([MARGIN, MARGIN]) },
      };
    }
    if (item.image) return pictureLayer(item, item.image, outer);
    return {
      ty: LAYER_TYPES.shape,
      shapes: [shapeOf({ ...item, matrix: IDENTITY })],
      ks: still(multiply(outer, item.matrix)),
      ...masksOf(item, IDENTITY),
    };
  }

  /** Neighbours that need no layer of their own share one. */
  function layersOf(items: readonly Item[], outer: Matrix): object[] {
    const layers: object[] = [];
    let shapes: object[] | undefined;
    for (const item of items) {
      if (needsLayer(item)) {
        shapes = undefined;
        layers.unshift(ownLayer(item, outer));
        continue;
      }
      if (!shapes) {
        shapes = [];
        layers.unshift({ ty: LAYER_TYPES.shape, shapes, ks: still(outer) });
      }
      shapes.unshift(asShape(item));
    }
    return layers.map((layer, i) => ({ ...layer, ind: i + 1, ip: 0, op: FOR_EVER, st: 0 }));
  }

  return {
    /** A layer that plays a film from one frame of the whole animation to another. */
    filmLayer: (film: readonly Group[], outer: Matrix, start: number, end: number) => ({
      ...ownLayer({ placings: [{ matrix: place(50, 50), opacity: 1 }], box: BOX, items: film.map(centred) }, outer),
      ip: start,
      op: end,
      st: start,
    }),
    assets: () => [...assets.values()],
  };
}

const BOX = { x: -500, y: -500, width: 1000, height: 1000 };

/** The group with the middle of the pet's box as its origin, which leaves it the same room on every side. */
const centred = (group: Group): Group => ({
  ...group,
  placings: group.placings.map((placing) => ({ ...placing, matrix: multiply(place(-50, -50), placing.matrix) })),
});
