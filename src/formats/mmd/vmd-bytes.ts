import Encoding from 'encoding-japanese';

/** A cubic Bézier's x1, y1, x2, y2, out of 127. */
export type Bezier = readonly [number, number, number, number];

export interface BoneKey {
  readonly name: string;
  readonly frame: number;
  /** The position's x, y, z, then the quaternion's x, y, z, w. */
  readonly values: readonly number[];
  readonly curve: Bezier;
}

export interface MorphKey {
  readonly name: string;
  readonly frame: number;
  readonly weight: number;
}

/** Four rows. The first has each control value for X, Y, Z and rotation; each next is shifted left by one byte. */
function interpolation(curve: Bezier): number[] {
  const row = curve.flatMap((value) => [value, value, value, value]);
  const rows = [0, 1, 2, 3].flatMap((shift) => row.map((_, i) => row[i + shift] ?? 0));
  // MMD keeps its physics switch in these two bytes, where zero is on, and reads their curves from the later rows.
  return rows.fill(0, 2, 4);
}

export function vmdBytes(bones: readonly BoneKey[], morphs: readonly MorphKey[]): Uint8Array<ArrayBuffer> {
  // It ends with four counts of zero: camera, light, self-shadow, and visibility.
  const bytes = new Uint8Array(74 + 111 * bones.length + 23 * morphs.length);
  const view = new DataView(bytes.buffer);
  let offset = 0;
  const take = (size: number) => {
    offset += size;
    return offset - size;
  };
  const text = (value: string, size: number) =>
    bytes.set(Encoding.convert(value, { from: 'UNICODE', to: 'SJIS', type: 'array' }), take(size));
  const integer = (value: number) => view.setUint32(take(4), value, true);
  const float = (value: number) => view.setFloat32(take(4), value, true);

  text('Vocaloid Motion Data 0002', 30);
  text('statepet', 20);
  integer(bones.length);
  for (const { name, frame, values, curve } of bones) {
    text(name, 15);
    integer(frame);
    values.forEach(float);
    bytes.set(interpolation(curve), take(64));
  }
  integer(morphs.length);
  for (const { name, frame, weight } of morphs) {
    text(name, 15);
    integer(frame);
    float(weight);
  }
  return bytes;
}
