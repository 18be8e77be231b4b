import { check, quote } from '../../check';
import { encodingOf } from '../encoding';

export interface VpdBone {
  readonly name: string;
  /** x, y, z from rest, in MMD units. */
  readonly position: [number, number, number];
  /** A quaternion: x, y, z, w. */
  readonly rotation: [number, number, number, number];
}

export interface VpdMorph {
  readonly name: string;
  readonly weight: number;
}

/** An MMD pose, in the order of its file. */
export interface Vpd {
  readonly bones: VpdBone[];
  readonly morphs: VpdMorph[];
}

const SIGNATURE = 'Vocaloid Pose Data file';
const MOST_BYTES = 4 * 2 ** 20;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** How much of the file's text an error shows. */
const QUOTED = 40;

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
  try {
    // Streaming, so that a file cut inside a letter is still taken for UTF-8.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('shift_jis').decode(bytes);
  }
}

/** Hands out the file's statements in order, and makes errors that name the line of the last one. */
function createReader(text: string) {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  let line = 0;
  let queue: string[] = [];
  const fail = (problem: string) => new Error(`statepet: VPD line ${line}: ${problem}`);

  function next(): string | undefined {
    while (!queue.length && line < lines.length) {
      const [code = ''] = (lines[line++] as string).split('//', 1);
      // The first lines are taken whole, because a model's name may hold any letter.
      const statements = /\.osm\s*;\s*$/i.test(code) ? [code] : code.split(/;|(?=\})|(?<=\})/);
      // Old editors end a file with Ctrl-Z or NULs.
      queue = statements
        .map((each) => each.replaceAll('\0', '').replaceAll('\x1a', '').trim())
        .filter(Boolean)
        .reverse();
    }
    return queue.pop();
  }

  function expect<T>(what: string, parse: (statement: string) => T | false | null, statement = next()): T {
    if (statement === undefined) throw fail(`the file is cut off; expected ${what}`);
    const value = parse(statement);
    if (!value) throw fail(`expected ${what}; got ${quote(statement, QUOTED)}`);
    return value;
  }

  const numbers = (what: string, count: number) =>
    expect(what, (statement) => {
      const parts = statement.split(',').map((part) => part.trim());
      return (
        parts.length === count &&
        parts.every((part) => NUMBER.test(part) && Number.isFinite(+part)) &&
        parts.map(Number)
      );
    });
  return { next, expect, numbers, fail };
}

/** Reads a VPD pose file of up to 4 MiB, in Shift-JIS, UTF-8 or UTF-16. An error names the line at fault. */
export function parseVpd(bytes: Uint8Array | ArrayBuffer): Vpd {
  const isView = ArrayBuffer.isView(bytes);
  check(isView || Number.isInteger(bytes?.byteLength), 'bytes', 'a Uint8Array or an ArrayBuffer', bytes);
  check(bytes.byteLength <= MOST_BYTES, 'a VPD file', `at most ${MOST_BYTES} bytes`, bytes.byteLength);
  const { next, expect, numbers, fail } = createReader(
    decode(isView ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes)),
  );

  expect(`"${SIGNATURE}", which begins a pose file`, (first) => first.toLowerCase() === SIGNATURE.toLowerCase());
  expect("the model's name", Boolean);
  const count = Number(expect('the number of bones', (statement) => /^\d+$/.test(statement) && statement));

  const { bones, morphs }: Vpd = { bones: [], morphs: [] };
  for (let head = next(); head !== undefined; head = next()) {
    const [, kind = '', name = ''] = expect(
      'a block such as Bone0{name',
      (each) => /^(bone|morph)\s*(?:\d+\s*)?\{\s*(.*)$/is.exec(each),
      head,
    );
    const label = quote(name, QUOTED);
    if (kind.toLowerCase() === 'morph')
      morphs.push({ name, weight: numbers(`the weight of ${label}`, 1)[0] as number });
    else {
      const position = numbers(`the position of ${label} as three numbers`, 3);
      bones.push({ name, position, rotation: numbers(`the rotation of ${label} as four numbers`, 4) } as VpdBone);
    }
    expect(`} to close ${label}`, (statement) => statement === '}');
  }
  // Some exporters count the morphs too.
  if (bones.length < count && bones.length + morphs.length !== count)
    throw fail(`the file is cut off after ${bones.length} of ${count} bones`);
  return { bones, morphs };
}
