import { convertLrgbToRgb, convertRgbToLrgb, convertXyz50ToRgb } from 'culori';
import { clamp, lerp } from '../../../engine/math';
import type { Pixels } from '../../pictures/resvg';
import { lettersAt, type Metadata, viewOf } from './metadata';

/** Takes a channel's stored value to light, both from 0 to 1. */
type ToLight = (value: number) => number;

/** For each stored channel: its curve, and the red, green and blue light of sRGB that it gives at full strength. */
type Space = readonly { readonly toLight: ToLight; readonly primary: readonly number[] }[];

const withOurPrimaries = (toLight: ToLight): Space =>
  [0, 1, 2].map((channel) => ({ toLight, primary: [0, 1, 2].map((other) => Number(other === channel)) }));

const fixedAt = (tag: DataView, at: number) => tag.getInt32(at) / 65536;

/** A `curv` or `para` tag of ICC.1. */
function curveOf(bytes: Uint8Array): ToLight {
  const tag = viewOf(bytes);
  if (lettersAt(bytes, 0) === 'curv') {
    const count = tag.getUint32(8);
    const entry = (index: number) => tag.getUint16(12 + 2 * index);
    if (count < 2) return (value) => value ** (count ? entry(0) / 256 : 1);
    return (value) => {
      const at = value * (count - 1);
      return lerp(entry(Math.floor(at)), entry(Math.ceil(at)), at % 1) / 65535;
    };
  }
  const form = tag.getUint16(8);
  const length = [1, 3, 4, 5, 7][form] ?? 0;
  const [power = 1, a = 1, b = 0, c = 0, d = 0, e = 0, f = 0] = Array.from({ length }, (_, i) =>
    fixedAt(tag, 12 + 4 * i),
  );
  const curved = (value: number) => Math.max(0, a * value + b) ** power;
  return form < 3 ? (value) => curved(value) + c : (value) => (value >= d ? curved(value) + e : c * value + f);
}

/** Throws unless it is a profile of curves and primaries, as those of screens, cameras and editors are. */
function spaceOf(profile: Uint8Array): Space {
  const view = viewOf(profile);
  const tag = (name: string) => {
    for (let i = 0, at = 132; i < view.getUint32(128) && at < profile.length; i++, at += 12) {
      if (lettersAt(profile, at) === name) return profile.subarray(view.getUint32(at + 4));
    }
    throw new Error(`it has no ${name}`);
  };
  if (lettersAt(profile, 16) === 'GRAY') return withOurPrimaries(curveOf(tag('kTRC')));
  return ['r', 'g', 'b'].map((channel) => {
    const [x, y, z] = [8, 12, 16].map((at) => fixedAt(viewOf(tag(`${channel}XYZ`)), at)) as [number, number, number];
    const { r, g, b } = convertRgbToLrgb(convertXyz50ToRgb({ x, y, z }));
    return { toLight: curveOf(tag(`${channel}TRC`)), primary: [r, g, b] };
  });
}

const LIGHT_STEPS = 8191;

/** Changes a picture's colours to sRGB, in place. It returns false, and changes nothing, if the profile cannot be followed. */
export function convertToSrgb({ data }: Pixels, { profile, gamma }: Metadata): boolean {
  if (!profile && !gamma) return true;
  let tables: Float32Array[];
  try {
    const space = profile ? spaceOf(profile) : withOurPrimaries((value) => value ** (gamma as number));
    tables = space.map(({ toLight, primary }) =>
      Float32Array.from({ length: 3 * 256 }, (_, i) => toLight(Math.floor(i / 3) / 255) * (primary[i % 3] as number)),
    );
  } catch {
    return false;
  }
  const stored = Uint8ClampedArray.from(
    { length: LIGHT_STEPS + 1 },
    (_, step) => 255 * convertLrgbToRgb({ r: step / LIGHT_STEPS, g: 0, b: 0 }).r,
  );
  const [reds, greens, blues] = tables as [Float32Array, Float32Array, Float32Array];
  for (let at = 0; at < data.length; at += 4) {
    const red = 3 * (data[at] as number);
    const green = 3 * (data[at + 1] as number);
    const blue = 3 * (data[at + 2] as number);
    for (let i = 0; i < 3; i++) {
      const light = (reds[red + i] as number) + (greens[green + i] as number) + (blues[blue + i] as number);
      data[at + i] = stored[Math.round(clamp(light, 0, 1) * LIGHT_STEPS)] as number;
    }
  }
  return true;
}
