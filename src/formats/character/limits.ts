export const MOST_JOINTS = 64;
export const LONGEST_NAME = 80;
/** Characters of path data that swings bend on each frame. A part counts once for each swing on it. */
export const MOST_BENT = 40_000;
/** Swings on one part. Each may cut every curve of the one before into four. */
export const MOST_STACKED = 4;
/** Joints that a skin has weights for. Each is applied to every point that bends. */
export const MOST_WEIGHTED = 16;
/** Weights along each side of the box: one for each art unit, with both ends. */
export const WEIGHTS_ACROSS = 101;
/** Characters of paths and clips that a skin bends. */
export const MOST_SKINNED = 2_200_000;
export const MOST_SHADOW_INKS = 16;
export const MOST_DRAWINGS = 64;
/** Pictures in one animated drawing. */
export const MOST_CELS = 48;
export const MOST_STOPS = 64;
export const MOST_CLIPS = 8;
/** Characters in the `data:` URL of one image. */
export const LONGEST_IMAGE = 4_000_000;
/** Characters of paths, clips and images in all of a character's parts and drawings. */
export const MOST_DRAWN = 6_000_000;

/** Version 2 makes room for drawings that come from an editor. `path` is in characters. */
export const LIMITS = {
  1: { parts: 256, path: 10_000, colors: 64, poses: 0 },
  2: { parts: 2048, path: 100_000, colors: 2048, poses: 64 },
  3: { parts: 2048, path: 100_000, colors: 2048, poses: 128 },
} as const;
