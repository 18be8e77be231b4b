import { formatHex8, interpolateWithPremultipliedAlpha, type Mode, parse } from 'culori';

/** resvg knows these only in this case. */
const KEYWORDS = ['none', 'currentColor', 'inherit', 'context-fill', 'context-stroke'];
/** The system's colours that drawings have, as a light theme shows them. */
const SYSTEM = new Map([
  ...['canvas', 'window', 'field'].map((name) => [name, '#ffffff'] as const),
  ...['canvastext', 'windowtext', 'fieldtext', 'buttontext'].map((name) => [name, '#000000'] as const),
]);
/** CSS's names for colour spaces, where culori has others. */
const SPACES = new Map<string, Mode>([
  ['srgb', 'rgb'],
  ['srgb-linear', 'lrgb'],
  ['display-p3', 'p3'],
  ['xyz', 'xyz65'],
  ...(['hsl', 'hwb', 'lab', 'lch', 'oklab', 'oklch'] as const).map((name) => [name, name] as const),
]);

function mixOf([space = '', ...terms]: string[]): string | undefined {
  const mode = SPACES.get(space.split(/\s+/)[1] ?? '');
  const [from, to] = terms.map((term) => hexOfColor(term.replace(/[\d.]+%/, '').trim()));
  if (!mode || !from || !to) return undefined;
  const [first, second] = terms.map((term) => Number(/([\d.]+)%/.exec(term)?.[1] ?? Number.NaN));
  const [a = 50, b = 50] = [first, second].map((share, i) => {
    const other = (i ? first : second) as number;
    return Number.isNaN(share) ? (Number.isNaN(other) ? 50 : 100 - other) : share;
  });
  const mixed = interpolateWithPremultipliedAlpha([from, to], mode as 'rgb')(b / (a + b));
  return formatHex8({ ...mixed, alpha: (mixed.alpha ?? 1) * Math.min(1, (a + b) / 100) });
}

function hexOfColor(color: string): string | undefined {
  // The innermost function is replaced by its value, so that a comma always ends an argument.
  const [call, name, inner = ''] = /([a-z-]+)\(([^()]*)\)/.exec(color) ?? [];
  if (!call) return SYSTEM.get(color) ?? formatHex8(parse(color));
  const terms = inner.split(',').map((term) => term.trim());
  const value = name === 'light-dark' ? terms[0] : name === 'color-mix' ? mixOf(terms) : formatHex8(parse(call));
  return value && hexOfColor(color.replace(call, value));
}

/** A longer text is no colour that anyone wrote. */
const LONGEST = 400;

/** A colour or a paint in a form that resvg knows, which paints all others black. One that a browser ignores gives nothing. */
export function plainPaint(paint: string): string | undefined {
  if (paint.length > LONGEST) return undefined;
  const [, server, rest = ''] = /^(url\([^)]*\))?(.*)$/s.exec(paint) ?? [];
  const color = rest
    .toLowerCase()
    .replace(/icc-color\(.*/s, '')
    .trim();
  const plain = KEYWORDS.find((word) => word.toLowerCase() === color) ?? hexOfColor(color);
  return server ? `${server} ${plain ?? ''}`.trim() : plain;
}
