import { memo } from '../engine/memo';
import { pathBounds } from '../engine/path';
import type { Character, Ink, Part } from '../ports/character';
import type { Point } from '../ports/geometry';

/** The middle of some parts, and half their width and height. */
export interface Extent extends Point {
  readonly rx: number;
  readonly ry: number;
}

function boxArea(path: string): number {
  const { width, height } = pathBounds(path);
  return width * height;
}

/** The outline of a feature. One that is a cutting of a larger shape is as large as its clip. */
export const shownPath = ({ path, clips = [] }: Ink): string =>
  clips.reduce((least, { path }) => (boxArea(path) < boxArea(least) ? path : least), path);

/** An eye may have a dozen parts, and each of them asks for the extent of them all. */
const boxOf = memo((part: Part) => pathBounds(shownPath(part)));

export function extentOf(parts: readonly Part[]): Extent {
  const boxes = parts.map(boxOf);
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const rx = (Math.max(...boxes.map(({ x, width }) => x + width)) - left) / 2;
  const ry = (Math.max(...boxes.map(({ y, height }) => y + height)) - top) / 2;
  return { x: left + rx, y: top + ry, rx, ry };
}

const kindOf = ({ feature }: Part) => feature?.replace(/pupil|lid/, 'eye');

/** For each part of the face, all the parts of the same eye or mouth, back to front. Eyes of one side are told apart by place. */
export const organsOf = memo(({ parts }: Character) => {
  const largest = parts
    .flatMap((part) => (part.feature ? { part, ...extentOf([part]) } : []))
    .sort((a, b) => b.rx * b.ry - a.rx * a.ry);
  const cores = new Map<Part, Part>();
  for (const { part, x, y } of largest) {
    const core =
      largest.find(
        (other) =>
          kindOf(other.part) === kindOf(part) &&
          (part.feature === 'mouth' ||
            Math.hypot((x - other.x) / (other.rx + 1), (y - other.y) / (other.ry + 1)) < 1.2),
      )?.part ?? part;
    cores.set(part, cores.get(core) ?? core);
  }
  return (part: Part) => parts.filter((other) => cores.get(other) === cores.get(part));
});
