import type { Layer as PsdLayer } from 'ag-psd';
import { quote } from '../../../../check';
import { hiddenToShow } from '../../face/states';
import { refuse } from '../../limits';
import { type Layer, listOf, meaningOfName, meaningOfRole, nameOf } from '../../names';
import type { ImportCharacterOptions } from '../../options';

/** A layer or a group of the file that is to be drawn. */
export interface Node {
  readonly source: PsdLayer;
  /** The groups that hold it, outermost first, and then itself. */
  readonly layers: readonly Layer[];
  readonly children?: readonly Node[];
}

const MADE_UP_NAME = /^(layer|group|folder|レイヤー|グループ|フォルダー?|图层|组)?[\d\s]*$/i;

/** The file's visible layers, with the hidden ones that hold closed eyes or an open mouth. */
export function nodesOf(top: readonly PsdLayer[], parts: ImportCharacterOptions['parts'] = {}): Node[] {
  const all: Node[] = [];
  const ids = new Set<string>();
  const unused = new Set(Object.keys(parts));
  const read = (source: PsdLayer, outer: readonly Layer[]): Node => {
    // PSDTool marks a choice with `*`, and a layer that always shows with `!`.
    const name = (source.name ?? '').replace(/^[*!]+/, '').trim();
    let id = name || 'layer';
    for (let count = 2; ids.has(id); count++) id = `${name || 'layer'}-${count}`;
    ids.add(id);
    const key = [id, source.name ?? '', name]
      .map((one) => Object.keys(parts).find((given) => given.toLowerCase() === one.toLowerCase()))
      .find(Boolean);
    if (key) unused.delete(key);
    const meaning = key ? meaningOfRole(key, parts[key]) : meaningOfName(name);
    const layers = [
      ...outer,
      { id, ...(name && name !== id && { label: name }), meaning, unnamed: MADE_UP_NAME.test(name) },
    ];
    const node = { source, layers, children: source.children?.map((child) => read(child, layers)) };
    all.push(node);
    return node;
  };
  const nodes = top.map((source) => read(source, []));
  for (const key of unused) {
    const names = listOf(
      all.flatMap(({ layers }) => layers.slice(-1).map(nameOf)),
      30,
    );
    refuse(`the drawing has no layer ${quote(key, 60)}; it has ${names || 'none'}`);
  }

  const hidden = new Set(all.flatMap(({ source, layers }) => (source.hidden ? layers.slice(-1) : [])));
  const painted = all.filter(({ source }) => (source.right ?? 0) > (source.left ?? 0));
  const revealed = hiddenToShow(
    painted.map(({ layers }) => layers),
    hidden,
  );
  const marked = new Map<Layer, Layer>(revealed.map((layer) => [layer, { ...layer, wasHidden: true }]));

  const shown = (siblings: readonly Node[]): Node[] => {
    let isBaseShown = true;
    return siblings.flatMap((node) => {
      const own = node.layers.at(-1) as Layer;
      const isShown = (!hidden.has(own) || marked.has(own)) && own.meaning?.kind !== 'remove';
      if (!node.source.clipping) isBaseShown = isShown;
      return isShown && isBaseShown
        ? {
            ...node,
            layers: node.layers.map((layer) => marked.get(layer) ?? layer),
            children: node.children && shown(node.children),
          }
        : [];
    });
  };
  return shown(nodes);
}
