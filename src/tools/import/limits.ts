export const MOST_BYTES = 20 * 2 ** 20;
/** Of several drawings together. */
export const MOST_BYTES_IN_ALL = 100 * 2 ** 20;
/** Elements of an SVG, where each `use` counts as all that it draws. */
export const MOST_ELEMENTS = 50_000;
export const DEEPEST = 128;
export const MOST_PIXELS = 36_000_000;
/** Of a PSD: its bytes, its layers and groups, the pixels of its page or of one layer, and those of all its layers. */
export const MOST_PSD_BYTES = 300 * 2 ** 20;
export const MOST_PSD_LAYERS = 1000;
export const MOST_PSD_PIXELS = 64_000_000;
export const MOST_PSD_LAYER_PIXELS = 2_000_000_000;
/** Frames of an animated file, the pixels along its longer side, and those of all its frames together. */
export const MOST_FRAMES = 1000;
export const LONGEST_FILM_SIDE = 3000;
export const MOST_FILM_PIXELS = 400_000_000;

/** Past any of these, a drawing costs a page too much as vectors, and each of its layers becomes a picture. */
export const MOST_VECTOR_SHAPES = 900;
export const MOST_VECTOR_TEXT = 1_000_000;
export const MOST_IMAGE_PARTS = 60;

export function refuse(reason: string): never {
  throw new Error(`statepet: ${reason}`);
}

export function checkByteCount(size: number): void {
  if (size > MOST_BYTES) refuse(`the drawing is over the limit of ${MOST_BYTES / 2 ** 20} MB`);
}

export const isPsd = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === '8BPS';

export function checkPsdByteCount(size: number): void {
  if (size > MOST_PSD_BYTES) refuse(`the PSD is over the limit of ${MOST_PSD_BYTES / 2 ** 20} MB`);
}

/** The check of a file's size before it is read, when only its name says what it is. */
export const sizeCheckFor = (name: string) => (/\.ps[db]$/i.test(name) ? checkPsdByteCount : checkByteCount);
