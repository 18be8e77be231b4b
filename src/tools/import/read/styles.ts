import { formatRgb, parse } from 'culori';
import { descendantsOf, type Element } from './xml';

const PAINTED = /^(style|fill|stroke|color|stroke-width|(stop|flood|lighting)-color|((fill|stroke|stop)-)?opacity)$/;
const COLOR_FUNCTION = /\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([^()]*\)/gi;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;
/** Variables may be set to variables. This many rounds resolve any real chain, and end a circular one. */
const ROUNDS = 4;
const LONGEST_VALUE = 200;
/** resvg drops `vector-effect`. A line that has it is marked with this mitre limit, which resvg passes on through the cascade. */
export const NON_SCALING = '4.03125';

/**
 * resvg paints black where it meets a CSS variable or a colour written as in CSS Color 4, which Figma exports.
 * This rewrites both in the older forms, and returns the names of the CSS features that still cannot be followed.
 */
export function simplifyStyles(root: Element): string[] {
  const elements = [root, ...descendantsOf(root)];
  const sheets = elements.filter(({ localName }) => localName === 'style');
  const attributes = elements.flatMap((element) =>
    Array.from(element.attributes).filter(({ name }) => PAINTED.test(name)),
  );
  const css = [...sheets.map(({ textContent }) => textContent), ...attributes.map(({ value }) => value)].join(';');
  // The first value of a variable is its usual one. Later ones are most often for a dark theme.
  const variables = new Map(
    [...css.matchAll(/(--[\w-]{1,80})\s*:([^;}]*)/g)]
      .reverse()
      .map(([, name, value]) => [name, value?.slice(0, LONGEST_VALUE)]),
  );

  function simplify(text: string): string {
    let plain = text;
    for (let round = 0; round < ROUNDS; round++) {
      plain = plain.replace(VARIABLE, (whole, name, fallback) => {
        const value = (variables.get(name) ?? fallback ?? whole).trim();
        return value.split('var(').length > 2 ? whole : value;
      });
    }
    return plain
      .replace(COLOR_FUNCTION, (color) => formatRgb(parse(color.toLowerCase())) ?? color)
      .replace(/(?<![\w#.-])rebeccapurple(?![\w-])/gi, '#663399')
      .replace(/\bcurrentcolor\b/gi, 'currentColor')
      .replace(/vector-effect\s*:\s*non-scaling-stroke/g, `stroke-miterlimit:${NON_SCALING}`);
  }

  for (const sheet of sheets) sheet.textContent = simplify(sheet.textContent ?? '');
  for (const attribute of attributes) attribute.ownerElement?.setAttribute(attribute.name, simplify(attribute.value));

  for (const element of elements) {
    const isShape = !/^(g|svg|a|use)$/.test(element.localName ?? '');
    if (isShape && element.getAttribute('vector-effect') === 'non-scaling-stroke') {
      element.setAttribute(
        'style',
        `${element.getAttribute('style') ?? ''};stroke-miterlimit:${NON_SCALING}`.replace(/^;|;\s*(?=;)/g, ''),
      );
    }
  }

  const still = css.replace(/@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}/g, '');
  return [
    /(^|[;{\s])transform\s*:/.test(still) && 'transform in CSS',
    elements.some((element) => element.hasAttribute('transform-origin')) && 'transform-origin',
    /(color-mix|light-dark)\(/.exec(css)?.[1],
  ].filter((name): name is string => !!name);
}
