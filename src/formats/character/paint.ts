import { check, oneOf, type Reader, reader } from '../../check';
import { checkColors } from '../../engine/characters/colors';
import { LONGEST_IMAGE, MOST_CLIPS, MOST_STOPS } from './limits';
import { type Attempt, array, type Fields, number, object } from './readers';

const FEATURES = [
  'eyeLeft',
  'eyeRight',
  'pupilLeft',
  'pupilRight',
  'lidLeft',
  'lidRight',
  'browLeft',
  'browRight',
  'cheek',
  'lips',
  'smile',
  'mouth',
];
/** A gradient may be given in the units of the drawing that it came from, with a transform to art units. */
const FURTHEST_IN_GRADIENT = 1e6;
const MOSAIC_SIDE = 128;

/** Each type with the first bytes of its files, in base64, so that a URL cannot pass off other content as a picture. */
const PICTURE = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR.{6}XRUJQ)/;

const MOSAIC_ROW = /^([\dA-Fa-f]{6}|\.{6})+$/;

const href = reader({ type: 'string', maxLength: LONGEST_IMAGE, pattern: PICTURE.source }, (at, value) => {
  const isShort = typeof value === 'string' && value.length <= LONGEST_IMAGE;
  const isPicture = isShort && PICTURE.test(value) && !/[^A-Za-z\d+/=]/.test(value.slice(value.indexOf(',') + 1));
  check(isPicture, at, `a base64 data: URL of a PNG, a JPEG or a WebP, of at most ${LONGEST_IMAGE} characters`, value);
  return value;
});

const mosaicRow = reader({ type: 'string', maxLength: 6 * MOSAIC_SIDE, pattern: MOSAIC_ROW.source }, (at, value) => {
  const isRow = typeof value === 'string' && value.length <= 6 * MOSAIC_SIDE && MOSAIC_ROW.test(value);
  check(isRow, at, `1 to ${MOSAIC_SIDE} cells, each rrggbb or ......`, value);
  return value;
});

export const cssColor = reader({ type: 'string', pattern: '^(#?\\w+|\\w+\\([\\w .,%/+-]+\\))$' }, (at, color) => {
  checkColors(at.replace(/\.color$/, ''), { color }, true);
  return color;
});

function gradient(attempt: Attempt): Reader {
  const far = number(-FURTHEST_IN_GRADIENT, FURTHEST_IN_GRADIENT);
  const end = object(attempt, { x: far, y: far });
  const stop = object(attempt, { offset: number(0, 1), color: cssColor }, { opacity: number(0, 1) });
  const ofType = (type: string, more = {}) =>
    object(
      attempt,
      {
        type: reader({ const: type }, oneOf(['linear', 'radial'])),
        from: end,
        to: end,
        ...more,
        stops: array(attempt, 2, MOST_STOPS, stop),
      },
      { transform: array(attempt, 6, 6, far) },
    );
  const [linear, radial] = [ofType('linear'), ofType('radial', { radius: number(0, FURTHEST_IN_GRADIENT) })];
  return reader({ anyOf: [linear.schema, radial.schema] }, (at, value) =>
    ((value as Fields).type === 'radial' ? radial : linear)(at, value),
  );
}

/** The fields that version 2 adds to a part. */
export function richPaintReaders(attempt: Attempt, path: Reader): Record<string, Reader> {
  const fillRule = oneOf(['nonzero', 'evenodd']);
  const box = { x: number(), y: number(), width: number(0), height: number(0) };
  return {
    fillRule,
    fillGradient: gradient(attempt),
    strokeGradient: gradient(attempt),
    lineCap: oneOf(['butt', 'round', 'square']),
    lineJoin: oneOf(['miter', 'round', 'bevel']),
    clips: array(attempt, 0, MOST_CLIPS, object(attempt, { path }, { fillRule })),
    image: object(attempt, { ...box, href }, { mosaic: array(attempt, 1, MOSAIC_SIDE, mosaicRow) }),
    feature: oneOf(FEATURES),
  };
}
