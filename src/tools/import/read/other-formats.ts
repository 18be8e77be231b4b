/** What people bring that is not read, by how its first bytes look as Latin-1. */
const OTHERS: readonly (readonly [start: RegExp, what: string])[] = [
  [/^$/, 'empty'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, and not the drawing (git lfs pull fetches that)'],
  [/^\s*<(!doctype )?html/i, 'a web page'],
  [/^.{4}ftypavi/s, 'an AVIF'],
  [/^.{4}ftyp(hei|mif)/s, 'a HEIC'],
  [/^(II\*|MM.\*)/s, 'a TIFF'],
  [/^BM/, 'a BMP'],
  [/^%(PDF|!PS)/, 'a PDF, an EPS or an Illustrator file'],
  [/^CSFCHUNK/, 'a Clip Studio file'],
  [/^gimp xcf/, 'a GIMP file'],
];

/** Says what a file is that no reader takes. */
export function describeOther(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  const [, what] = OTHERS.find(([pattern]) => pattern.test(start)) ?? [];
  return `the file is not an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF${what ? `; it is ${what}` : ''}`;
}
