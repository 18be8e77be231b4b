import type { Rect } from '../../../ports/geometry';

const DEGREES: Readonly<Record<string, number>> = { rad: 180 / Math.PI, turn: 360, grad: 0.9 };
const SIDES: Readonly<Record<string, string>> = { left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' };

/** A length in pixels or an angle in degrees, where `whole` is what 100% stands for. Other units give NaN. */
function amountOf(text: string, whole: number): number {
  const [, number, unit = ''] = /^([-+.\de]+)(%|px|deg|rad|turn|grad)?$/.exec(text) ?? [];
  return Number(number) * (unit === '%' ? whole / 100 : (DEGREES[unit] ?? 1));
}

/** CSS's `transform` as SVG's attribute. `box` is that to which percentages refer. */
export const transformOf = (css: string, { width, height }: Rect): string =>
  css.toLowerCase().replace(/^none$|([a-z]+?)(x|y|z|3d)?\s*\(([^()]*)\)/g, (whole, name, axis, terms = '') => {
    const wholes = name === 'translate' ? [axis === 'y' ? height : width, height] : [];
    const amounts = (terms as string).split(',').map((term, i) => amountOf(term.trim(), wholes[i] ?? 1));
    const [first, second] = amounts;
    if (whole === 'none' || (axis === 'z' && name !== 'rotate')) return '';
    if (name === 'matri' && axis === 'x') return `matrix(${amounts.join(' ')})`;
    if (name === 'rotate' && (!axis || axis === 'z')) return `rotate(${first})`;
    if (name === 'skew' && !second) return `skew${axis === 'y' ? 'Y' : 'X'}(${first})`;
    if (name !== 'translate' && name !== 'scale') return `${Number.NaN}`;
    const unmoved = Number(name === 'scale');
    const pair = axis === 'x' ? [first, unmoved] : axis === 'y' ? [unmoved, first] : amounts.slice(0, 2);
    return `${name}(${pair.join(' ')})`;
  });

/** A transform that turns about the point which `transform-origin` gives in `box`. */
export function aboutOrigin(transform: string, origin: string, box: Rect): string {
  const [first = '0', second = 'center'] = origin.toLowerCase().split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [across, down] = isSwapped ? [second, first] : [first, second];
  const x = box.x + amountOf(SIDES[across] ?? across, box.width);
  const y = box.y + amountOf(SIDES[down] ?? down, box.height);
  return `translate(${x} ${y}) ${transform} translate(${-x} ${-y})`;
}
