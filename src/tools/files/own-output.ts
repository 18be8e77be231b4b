// A command replaces only its own earlier output unasked. It knows that output by a signature at the end of the file, in
// a place that readers skip. The signature holds a hash of all that is before it, so a file that was edited is the user's.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { pngChunk } from '../pictures/png';
import { revisionOf } from './write-whole';

type Command = 'export' | 'import' | 'sheet';

/** What goes before a signature of this length, and what goes after the signature. */
type Wrapper = (file: Buffer, length: number) => [head: Buffer, tail: (signature: string) => Buffer];

/** Nothing that closes a file is longer than a PNG's checksum and last chunk. */
const LONGEST_TAIL = 16;
/** No command writes more, so a larger file is not read. */
const LARGEST_OUTPUT = 2 ** 30;

const latin = (text: string) => Buffer.from(text, 'latin1');
const join = (...parts: (Uint8Array | string)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? latin(part) : part)));

/** By how the file starts. */
const WRAPPERS: Record<string, Wrapper> = {
  '\x89PNG'(file, length) {
    const chunk = (text: string) => pngChunk('tEXt', latin(`Software\0${text}`));
    const opening = chunk(' '.repeat(length)).subarray(0, -length - 4);
    return [join(file.subarray(0, -12), opening), (signature) => join(chunk(signature).slice(-4), file.subarray(-12))];
  },
  GIF8: (file, length) => [join(file.subarray(0, -1), Uint8Array.of(0x21, 0xfe, length)), () => latin('\0;')],
  RIFF(file, length) {
    const head = join(file, 'note', Uint8Array.of(length, 0, 0, 0));
    head.writeUInt32LE(head.length + length + (length % 2) - 8, 4);
    return [head, () => Buffer.alloc(length % 2)];
  },
  // The last two bytes of a zip are the length of its comment.
  PK: (file, length) => [join(file.subarray(0, -2), Uint8Array.of(length, 0)), () => latin('')],
  '{': (file) => [join(file.subarray(0, file.lastIndexOf('}')), ',"generator":"'), () => latin('"}')],
  '<': (file) => [join(file, '<!-- '), () => latin(' -->\n')],
};

const signatureOf = (command: Command, head: Uint8Array) => `statepet ${command} ${revisionOf(head)}`;

/** A PNG, GIF, WebP, zip, JSON or SVG file that a command has made, with the command's signature. */
export function signed(command: Command, contents: Uint8Array | string): Buffer {
  const file = Buffer.from(contents);
  const [, wrap] = Object.entries(WRAPPERS).find(([start]) => file.toString('latin1', 0, 4).startsWith(start)) ?? [];
  if (!wrap) return file;
  const [head, tail] = wrap(file, signatureOf(command, latin('')).length);
  const signature = signatureOf(command, head);
  return join(head, signature, tail(signature));
}

export function isSignedBy(command: Command, file: Buffer): boolean {
  const at = file.lastIndexOf(`statepet ${command} `);
  const signature = signatureOf(command, file.subarray(0, at));
  const end = at + signature.length;
  return at > 0 && file.toString('latin1', at, end) === signature && file.length - end <= LONGEST_TAIL;
}

/** Refuses a place that holds anything but the command's own earlier output. */
export function checkReplaceable(command: Command, path: string, isOwn = (old: Buffer) => isSignedBy(command, old)) {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (!stats?.isFile() || !stats.size || (stats.size < LARGEST_OUTPUT && isOwn(readFileSync(path)))) return;
  throw new Error(`statepet: ${path} exists; --force replaces it. It is not what an earlier ${command} left there.`);
}
