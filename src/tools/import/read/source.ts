import { Gunzip } from 'fflate';
import { quote } from '../../../check';
import { encodingOf } from '../../../formats/encoding';
import { joinBytes } from '../../pictures/png';
import type { SvgPainter } from '../../pictures/resvg';
import { bytesOfDataUrl, inspectBitmap, pngUrlOf } from '../bitmap-file';
import { checkByteCount, refuse } from '../limits';
import { type Layer, listOf, meaningOfName, meaningOfRole, nameOf, unescapeId } from '../names';
import type { ImportCharacterOptions } from '../options';
import { decodeBitmap } from './decode';
import { showHiddenStates } from './hidden-states';
import { boundsOfSource } from './mend';
import { metadataOf } from './metadata';
import { describeOther } from './other-formats';
import { childrenOf, descendantsOf, type Element, hrefOf, parseSvg } from './xml';

/** An SVG file, made ready for resvg. */
export interface Source {
  readonly root: Element;
  /** By id. Every group and shape has one. */
  readonly layers: ReadonlyMap<string, Layer>;
  /** What its `<text>` elements say. */
  readonly texts: readonly string[];
  readonly warnings: readonly string[];
}

const PACKED_PIECE = 16_384;
const DRAWN = /^(g|a|svg|use|path|rect|circle|ellipse|line|polyline|polygon|image|text)$/;
/** Where Inkscape, Illustrator, Affinity and people who write SVG by hand keep a layer's name. */
const LABELS = ['inkscape:label', 'data-name', 'serif:id', 'aria-label'];
const MADE_UP_ID = /^(g|svg|use|path|rect|circle|ellipse|line|polygon|image|layer|group|vector|shape|XMLID)[\d\s_-]*$/i;

/** Takes out all that could run or reach outside, and says what that was. resvg would ignore it, but silently. */
function removeActive(root: Element, outside: string[]): string[] {
  const [scripts, links, others]: [string[], string[], string[]] = [[], [], []];
  for (const element of [root, ...descendantsOf(root)]) {
    const tag = element.localName ?? '';
    const href = hrefOf(element);
    const isOutside = href && !/^(#|data:)/i.test(href);
    const css = tag === 'style' ? [element.textContent ?? ''] : [];
    for (const { name, value } of Array.from(element.attributes)) {
      if (/^on/i.test(name)) scripts.push(quote(name, 30));
      else if (value.includes('url(')) css.push(value);
    }
    for (const [, url, imported] of css
      .join()
      .matchAll(/url\(\s*['"]?(?![#'"\s]|data:)([^'")]+)|@import\s*['"]([^'"]+)/g)) {
      outside.push(url ?? imported ?? '');
    }
    if (tag === 'a' && href) links.push(quote(href, 80));
    else if (isOutside) outside.push(href);
    if (tag === 'script') scripts.push('<script>');
    const isIgnored = /^(foreignObject|iframe|flowRoot|animate\w*|set|meshgradient|hatch)$/.test(tag);
    // Illustrator keeps its own data in a foreignObject that no viewer shows.
    if (isIgnored && !element.hasAttribute('requiredExtensions')) others.push(`<${tag}>`);
    if (tag === 'script' || isIgnored || (isOutside && tag !== 'a')) element.parentNode?.removeChild(element);
  }
  const addresses = outside.map((address) => quote(address, 80));
  return [
    scripts.length && `Scripts were left out: ${listOf(scripts)}.`,
    links.length && `Links were left out, and what they wrap was kept: ${listOf(links)}.`,
    outside.length && `Outside references were not fetched: ${listOf(addresses)}. Embed what the drawing needs.`,
    others.length && `These elements cannot be used, and were left out: ${listOf(others)}.`,
  ].filter((warning): warning is string => !!warning);
}

/** Holds embedded pictures to the limit of pixels. resvg reads no WebP, orientation or profile, so those become plain PNGs. */
async function prepareImages(root: Element, painter: SvgPainter): Promise<string[]> {
  const warnings: string[] = [];
  for (const element of descendantsOf(root)) {
    const bytes = bytesOfDataUrl(hrefOf(element));
    const header = bytes && inspectBitmap(bytes);
    if (!bytes || !header || header.type === 'gif') continue;
    const { orientation, profile, gamma } = metadataOf(bytes, header.type);
    if (header.type !== 'webp' && orientation === 1 && !profile && !gamma) continue;
    const decoded = await decodeBitmap(bytes, header, painter);
    warnings.push(...decoded.warnings);
    // The copy may be smaller, and without a size of its own the element would take that of the copy.
    if (!element.hasAttribute('width') && !element.hasAttribute('height')) {
      element.setAttribute('width', `${orientation > 4 ? header.height : header.width}`);
      element.setAttribute('height', `${orientation > 4 ? header.width : header.height}`);
    }
    element.removeAttribute('xlink:href');
    element.setAttribute('href', pngUrlOf(decoded.pixels));
  }
  return [...new Set(warnings)];
}

/** An `.svgz` is unpacked piece by piece, so that one over the limit is given up early. */
function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < bytes.length; at += PACKED_PIECE) {
    try {
      stream.push(bytes.subarray(at, at + PACKED_PIECE), at + PACKED_PIECE >= bytes.length);
    } catch {
      // What comes after a whole drawing is padding, which gzip itself passes over.
      if (/svg>\s*$/.test(new TextDecoder().decode(joinBytes(pieces).subarray(-200)))) at = bytes.length;
      else refuse('the compressed SVG is damaged');
    }
    checkByteCount(size);
  }
  return joinBytes(pieces);
}

function labelOf(element: Element): string | undefined {
  const title = childrenOf(element).find(({ localName }) => localName === 'title')?.textContent;
  return [...LABELS.map((name) => element.getAttribute(name)), title].find((label) => label?.trim())?.trim();
}

/** resvg keeps ids and drops labels, so each group and shape is given an id of its own, under which its label is kept. */
function nameLayers(root: Element, parts: NonNullable<ImportCharacterOptions['parts']>): Map<string, Layer> {
  const all = descendantsOf(root);
  const taken = new Set(all.map((element) => element.getAttribute('id')));
  const layers = new Map<string, Layer>();
  const unused = new Set(Object.keys(parts));
  let count = 0;
  for (const element of all.filter(({ localName }) => DRAWN.test(localName ?? ''))) {
    const written = element.getAttribute('id') ?? '';
    let id = written;
    // resvg writes ids back without escaping them.
    if (!id || layers.has(id) || /[<&"]/.test(id)) {
      do id = `shape${++count}`;
      while (taken.has(id));
      element.setAttribute('id', id);
    }
    const label = labelOf(element) ?? (written && written !== id ? written : undefined);
    const names = [id, unescapeId(id), label ?? id].map((name) => name.toLowerCase());
    const key = Object.keys(parts).find((name) => names.includes(name.toLowerCase()));
    const used = element.localName === 'use' ? hrefOf(element) : '';
    const guess = [label, written, element.getAttribute('class'), used]
      .map((name) => meaningOfName(name ?? ''))
      .find(Boolean);
    const isText = element.localName === 'text';
    const meaning = key ? meaningOfRole(key, parts[key]) : isText ? { kind: 'lettering' as const } : guess;
    if (key) unused.delete(key);
    if (meaning?.kind === 'remove') element.parentNode?.removeChild(element);
    layers.set(id, { id, label, meaning, unnamed: !label && MADE_UP_ID.test(id) });
  }
  for (const key of unused) {
    const named = [...layers.values()].filter(({ unnamed }) => !unnamed);
    const names = listOf((named.length ? named : [...layers.values()]).map(nameOf), 30);
    refuse(`the drawing has no layer ${quote(key, 60)}; it has ${names || 'none'}. The sheet shows each shape's id`);
  }
  return layers;
}

export async function readSource(
  file: Uint8Array,
  { parts = {} }: ImportCharacterOptions,
  painter: SvgPainter,
): Promise<Source> {
  const bytes = unpacked(file);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (!/^\s*</.test(text) || !/<(\w+:)?svg[\s>]/.test(text)) refuse(describeOther(bytes));
  const outside: string[] = [];
  const root = parseSvg(text, (address) => outside.push(address));
  const warnings = removeActive(root, outside);
  // The libraries that read CSS are large, so they are loaded only for an SVG.
  const { flattenStyles } = await import('./styles');
  const unfollowed = flattenStyles(root, (element) => boundsOfSource(element, painter));
  if (unfollowed.length) warnings.push(`These styles were ignored, so check the sheet: ${listOf(unfollowed)}.`);
  warnings.push(...(await prepareImages(root, painter)));
  const layers = nameLayers(root, parts);
  showHiddenStates(root, layers);
  const texts = descendantsOf(root).flatMap(
    (element) => (element.localName === 'text' && element.textContent?.trim()) || [],
  );
  return { root, layers, texts, warnings };
}
