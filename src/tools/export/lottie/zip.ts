import { strToU8, Zip, type ZipInputFile } from 'fflate';
import { joinBytes } from '../../pictures/png';

/** A gzip stream is raw deflate between a head of this length and a tail, which starts with the checksum. */
const [HEAD_BYTES, TAIL_BYTES] = [10, 8];
const DEFLATED = 8;

/** Zips text files. The platform compresses them, since it makes a Lottie file a tenth smaller than fflate does. */
export async function zipTexts(files: Readonly<Record<string, string>>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [filename, text] of Object.entries(files)) {
    const gzip = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
    const crc = new DataView(gzip).getInt32(gzip.byteLength - TAIL_BYTES, true);
    // With a fixed date, the same character always gives the same file.
    const file: ZipInputFile = {
      filename,
      crc,
      size: strToU8(text).length,
      compression: DEFLATED,
      mtime: '2020-01-01T00:00',
    };
    zip.add(file);
    file.ondata?.(null, new Uint8Array(gzip.slice(HEAD_BYTES, -TAIL_BYTES)), true);
  }
  zip.end();
  return joinBytes(chunks);
}
