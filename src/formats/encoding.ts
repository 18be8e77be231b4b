/** UTF-16 where a byte order mark says so, and otherwise UTF-8. */
export const encodingOf = ([first]: Uint8Array): string =>
  first === 0xff ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8';
