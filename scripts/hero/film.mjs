const short = (value, digits) => String(Number(Number(value).toFixed(digits))).replace(/^(-?)0\./, '$1.');

/** A shape of the pet as an item of a frame. */
export function itemOf({ key, path, fill, stroke, strokeWidth, matrix, opacity }) {
  // A mouth is a polyline with far more points than this size shows.
  const thinned = key.startsWith('face:mouth') ? path.replace(/L[^A-Z]+(L[^A-Z]+)/g, '$1') : path;
  const d = thinned.replace(/-?\d+\.\d+/g, (number) => short(number, key.startsWith('face:') ? 2 : 1));
  const outline = stroke ? ` stroke="${stroke.color}" stroke-width="${short(strokeWidth, 2)}"` : '';
  return { key, matrix, opacity, markup: `<path d="${d}"${fill ? ` fill="${fill.color}"` : ''}${outline}/>` };
}

/** Every key of any frame, in an order that keeps each behind those that it was behind. */
function drawingOrder(frames) {
  const order = [];
  for (const items of frames) {
    let after = -1;
    for (const { key } of items) {
      if (!order.includes(key)) order.splice(after + 1, 0, key);
      after = order.indexOf(key);
    }
  }
  return order;
}

/**
 * An animated SVG that needs no script. Each drawing is in the file once, and CSS keyframes move it and show it.
 * A frame is a list of `{ key, markup, matrix?, opacity? }`, back to front.
 */
export function createFilm(lengthMs) {
  const classes = new Map();

  /** The class that plays these declarations, one to a frame. Things that move alike share it. */
  function animation(values, easing) {
    const changes = (i) => values[i] !== values[i - 1] || (easing === 'linear' && values[i] !== values[i + 1]);
    const keys = values.map((value, i) => (changes(i) ? `${short((100 * i) / values.length, 2)}%{${value}}` : ''));
    const text = `${keys.join('')}to{${values[0]}}`;
    if (!classes.has(text)) classes.set(text, { name: `_${classes.size.toString(36)}`, easing });
    return classes.get(text).name;
  }

  /** Markup that is moved by one matrix to a frame. It keeps its last place through frames that have none. */
  function move(matrices, markup) {
    let last = matrices.find(Boolean);
    if (!last) return markup;
    const values = matrices.map((matrix) => {
      last = matrix ?? last;
      return `transform:matrix(${last.map((value, i) => short(value, i < 4 ? 2 : 1))})`;
    });
    return `<g class="${animation(values, 'linear')}">${markup}</g>`;
  }

  function draw(frames) {
    const groups = drawingOrder(frames).map((key) => {
      const items = frames.map((frame) => frame.find((item) => item.key === key));
      const drawings = [...new Set(items.filter(Boolean).map(({ markup }) => markup))].map((markup) => {
        const shown = items.map((item) => `opacity:${item?.markup === markup ? short(item.opacity ?? 1, 1) : 0}`);
        return markup.replace(/^<\w+/, `$& class="${animation(shown, 'step-end')}"`);
      });
      const matrices = items.map((item) => item?.matrix);
      return move(matrices, drawings.join(''));
    });
    return groups.join('\n');
  }

  /** `stillMs` is the moment for readers who ask for reduced motion. */
  function toSvg({ width, height, title, content, stillMs }) {
    const rules = [...classes].map(
      ([keys, { name, easing }]) =>
        `.${name}{animation:${name} ${lengthMs}ms ${easing} infinite}@keyframes ${name}{${keys}}`,
    );
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>${title}</title>
<style>
${rules.join('\n')}
@media (prefers-reduced-motion:reduce){*{animation-delay:-${stillMs}ms!important;animation-play-state:paused!important}}
</style>
${content}
</svg>
`;
  }

  return { move, draw, toSvg };
}
