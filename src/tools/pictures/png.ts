import UPNG from 'upng-js';
import type { Pixels } from './resvg';

/** A PNG in at most this many colours. With 0 it keeps every colour. */
export const encodePng = ({ data, width, height }: Pixels, colors = 0): Uint8Array =>
  new Uint8Array(UPNG.encode([new Uint8Array(data).buffer], width, height, colors));
