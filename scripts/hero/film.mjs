const short = (value, digits) => String(Number(Number(value).toFixed(digits))).replace(/^(-?)0\./, '$1.');

function transform(matrix) {
  const numbers = matrix.map((value, i) => short(value, i < 4 ? 3 : 1)).join(' ');
  return numbers === '1 0 0 1 0 0' ? '' : ` transform="matrix(${numbers})"`;
}

function pathOf({ path, fill, stroke, strokeWidth }) {
  const d = path.replace(/-?\d+\.\d+/g, (number) => short(number, 1));
  const outline = stroke ? ` stroke="${stroke.color}" stroke-width="${short(strokeWidth, 2)}"` : '';
  return `<path d="${d}"${fill ? ` fill="${fill.color}"` : ''}${outline}/>`;
}

/** An animated SVG that needs no script: its frames lie side by side, and one CSS animation steps along them. */
export function createFilm() {
  const ids = new Map();
  const frames = [];

  /** Refers to an element, which the file holds only once. */
  function reuse(markup, matrix = [1, 0, 0, 1, 0, 0], opacity = 1) {
    if (!ids.has(markup)) ids.set(markup, `_${ids.size.toString(36)}`);
    return `<use href="#${ids.get(markup)}"${transform(matrix)}${opacity < 1 ? ` opacity="${short(opacity, 2)}"` : ''}/>`;
  }

  /** Neighbours that move together are reused as one group. */
  function draw(shapes, matrix) {
    const runs = [];
    for (const shape of shapes.filter(({ opacity }) => opacity > 0.01)) {
      if (String(runs.at(-1)?.matrix) !== String(shape.matrix)) runs.push({ matrix: shape.matrix, markup: '' });
      runs.at(-1).markup += reuse(pathOf(shape), undefined, shape.opacity);
    }
    return `<g${transform(matrix)}>${runs.map((run) => reuse(`<g>${run.markup}</g>`, run.matrix)).join('')}</g>`;
  }

  /** `still` is the frame for readers who ask for reduced motion. */
  function toSvg({ width, height, title, backdrop, frameMs, still }) {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>${title}</title>
<style>
#film { animation: run ${frames.length * frameMs}ms steps(${frames.length}) infinite }
@keyframes run { to { transform: translateX(${-frames.length * width}px) } }
@media (prefers-reduced-motion: reduce) { #film { animation: none; transform: translateX(${-still * width}px) } }
</style>
<defs>
${[...ids].map(([markup, id]) => markup.replace(/^<\w+/, `$& id="${id}"`)).join('\n')}
</defs>
${backdrop}
<svg width="${width}" height="${height}"><g id="film">
${frames.map((markup, i) => `<g transform="translate(${i * width})">${markup}</g>`).join('\n')}
</g></svg>
</svg>
`;
  }

  return { reuse, draw, toSvg, add: (parts) => frames.push(parts.join('')) };
}
