import type { Layer as PsdLayer } from 'ag-psd';
import { stateOf } from '../../face/states';
import { type Layer, listOf, nameOf } from '../../names';
import { BLENDS, type Blend } from './blend';
import type { PsdDocument } from './document';
import type { Node } from './layers';
import { faded, flattened, paint, type Raster, trimmed, valueAt } from './raster';

/** A layer with its masks, its opacity and all that is clipped to it. */
export interface Sheet {
  readonly raster: Raster;
  readonly layers: readonly Layer[];
  readonly blend?: Blend;
  /** What it is measured by, if not by its own pixels. */
  readonly extent?: Raster;
}

/**
 * A page draws parts one over another, so a layer with a blend mode is painted into each sheet beneath it, and then
 * moves with them. Where nothing is beneath, it shows as it is.
 */
function withoutBlends(sheets: readonly Sheet[]): Sheet[] {
  const plain: Sheet[] = [];
  for (const { raster, layers, blend } of sheets) {
    if (!blend) {
      plain.push({ raster, layers });
      continue;
    }
    for (const under of plain) paint(under.raster, raster, true, blend);
    const isBare = (x: number, y: number) => !plain.some((under) => valueAt(under.raster, x, y) === 255);
    const rest = trimmed(faded(raster, (x, y) => Number(isBare(x, y))));
    if (rest) plain.unshift({ raster: rest, layers });
  }
  return plain;
}

const hasEffects = ({ effects }: PsdLayer): boolean =>
  !!effects &&
  !effects.disabled &&
  Object.values(effects)
    .flat()
    .some((effect) => effect?.enabled);

/** What a layer has that is not drawn. */
function lacksOf(source: PsdLayer, isEmpty: boolean): string[] {
  const { blendMode = 'normal', vectorMask, vectorFill, mask, blendingRanges } = source;
  const ranges = [blendingRanges?.compositeGrayBlendSource, blendingRanges?.compositeGraphBlendDestinationRange];
  return [
    source.adjustment && 'Adjustment layers were left out',
    hasEffects(source) && 'Layer effects, such as strokes and shadows, were left out',
    !BLENDS[blendMode] && !/normal|pass through/.test(blendMode) && `The blend mode ${blendMode} was drawn as normal`,
    vectorMask && !vectorMask.disable && !vectorFill && !mask?.fromVectorData && 'Vector masks were left out',
    ranges.some((range) => range?.some((level) => level > 0 && level < 255)) && 'Blend If was left out',
    (mask?.userMaskFeather || mask?.vectorMaskFeather) && 'The feathering of masks was left out',
    isEmpty && (vectorFill || source.text || source.placedLayer) && 'Layers saved without pixels were left out',
  ].filter((lack) => typeof lack === 'string');
}

/** Gives the layers as sheets that look like the file when they are drawn plainly, from back to front. */
export function compose(nodes: readonly Node[], document: PsdDocument, isBackground: (sheet: Sheet) => boolean) {
  const lacks = new Map<string, string[]>();

  function contentOf({ source, layers, children }: Node): Sheet[] {
    const raster = children || source.adjustment ? undefined : document.rasterOf(source);
    for (const lack of lacksOf(source, !raster)) {
      lacks.set(lack, [...(lacks.get(lack) ?? []), nameOf(layers.at(-1) as Layer)]);
    }
    if (!children) return raster ? [{ raster, layers }] : [];
    const inner = sheetsOf(children);
    return source.blendMode === 'pass through' ? inner : withoutBlends(inner);
  }

  /** Applies a node's own masks, opacity and blend mode. */
  function finished({ source, layers }: Node, content: readonly Sheet[]): Sheet[] {
    const blend = BLENDS[source.blendMode ?? 'normal'];
    const opacity = (source.opacity ?? 1) * (source.fillOpacity ?? 1);
    const masks = content.length ? document.masksOf(source) : [];
    if (!blend && opacity === 1 && !masks.length) return [...content];
    // A group fades as a whole, so that its layers do not show through each other. Named ones stay apart, to move.
    const isNamed = (sheet: Sheet) => sheet.layers.slice(layers.length).some(({ meaning }) => meaning);
    const isWhole =
      blend || !content.some((sheet) => sheet.blend || (isNamed(sheet) && opacity > 0.95) || stateOf(sheet.layers));
    const sheets: readonly Sheet[] =
      isWhole && content.length > 1 ? [{ raster: flattened(content.map(({ raster }) => raster)), layers }] : content;
    return sheets.flatMap((sheet) => {
      const raster = trimmed(faded(sheet.raster, (x, y) => masks.reduce((share, mask) => share * mask(x, y), opacity)));
      return raster ? { ...sheet, raster, blend: blend ?? sheet.blend } : [];
    });
  }

  function sheetsOf(siblings: readonly Node[]): Sheet[] {
    return siblings.flatMap((base, i) => {
      if (i && base.source.clipping) return [];
      const content = contentOf(base);
      const bases = [...content];
      const cover = (x: number, y: number) => Math.max(0, ...bases.map(({ raster }) => valueAt(raster, x, y))) / 255;
      for (let next = i + 1; siblings[next]?.source.clipping; next++) {
        const clipped = siblings[next] as Node;
        for (const sheet of finished(clipped, contentOf(clipped))) {
          // An iris is often clipped to its white, or a mouth to the face. Each stays a sheet of its own, to act there.
          const acts =
            !sheet.blend &&
            stateOf(sheet.layers) &&
            sheet.layers.slice(base.layers.length - 1).some(({ meaning, wasHidden }) => meaning || wasHidden);
          const own = acts && trimmed(faded(sheet.raster, cover));
          if (own) content.push({ ...sheet, raster: own });
          else for (const { raster } of content) paint(raster, sheet.raster, true, sheet.blend);
        }
      }
      return finished(base, content);
    });
  }

  const all = sheetsOf(nodes);
  // The paper goes first, so that nothing is blended into it.
  const paper = all.splice(
    0,
    Math.max(
      0,
      all.findIndex((sheet) => !isBackground(sheet)),
    ),
  );
  const sheets = withoutBlends(all);
  const warnings = [...lacks].map(
    ([lack, names]) => `${lack}: ${listOf(names)}. Rasterize or merge them to keep the look.`,
  );
  return { sheets, paper, warnings };
}
