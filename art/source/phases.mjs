// How Pip acts each phase. `scripts/sprites/puppet.mjs` lists what a frame may say.

const ASLEEP = { body: 'squat', eyes: 'shut', mouth: 'small', ears: 'droop', antenna: 'wilted', stance: 'sleeping' };
const NO_LIMBS = { feet: 'none', left: 'none', right: 'none' };
const FLAT = { body: 'flat', eyes: 'tight', mouth: 'none', ears: 'out', antenna: 'wilted', hide: 'eye', ...NO_LIMBS };
const ARMS_UP = { left: [1, 12], right: [22, 12] };

// biome-ignore format: one frame to a line
export const PHASES = {
  spawning: {
    play: 'once', still: 3,
    frames: [
      [120, { body: 'none', front: 'glint@10,13' }],
      [100, { body: 'none', front: 'seed@10,13 glint@4,8 glint@17,8 glint@4,19 glint@17,19' }],
      [120, { body: 'tall', y: -1, eyes: 'tight', mouth: 'o', ears: 'droop', front: 'glint@0,4 glint@21,4' }],
      [240, { y: -2, eyes: 'happy', mouth: 'laugh', ears: 'flap', antenna: 'lit', ...ARMS_UP, front: 'star@-3,-2 star@22,-3' }],
      [100, { body: 'low', eyes: 'happy', mouth: 'grin', ears: 'out' }],
      [120, { eyes: 'open' }],
    ],
  },
  despawning: { reverses: 'spawning', still: 1 },
  drowsy: {
    all: { ears: 'droop', antenna: 'back', mouth: 'small', eyes: 'half' }, still: 1,
    frames: [[1400], [1200, { body: 'tall', eyes: 'shut', mouth: 'gasp', right: [16, 17], fixed: 'z-small@21,1' }], [1400, { body: 'low', lean: 1, eyes: 'shut', antenna: 'wilted', fixed: 'z-small@21,1' }]],
  },
  sleeping: {
    all: { ...ASLEEP, ...NO_LIMBS, hide: 'eye' }, still: 1,
    frames: [[1400, { fixed: 'z-small@15,5' }], [1600, { mouth: 'o', ears: 'down', fixed: 'z-small@15,5 z-large@21,0' }], [1000, { fixed: 'z-large@21,-1' }]],
  },
  waking: {
    play: 'once', still: 2,
    frames: [
      [160, { ...ASLEEP, ...NO_LIMBS }],
      [120, { body: 'low', eyes: 'half', mouth: 'o', ears: 'droop', antenna: 'back' }],
      [330, { body: 'tall', eyes: 'tight', mouth: 'gasp', ears: 'up', left: [1, 7], right: [22, 7] }],
      [100, { body: 'low', eyes: 'shut', ears: 'out' }],
      [170, { eyes: 'open' }],
    ],
  },
  dizzy: {
    all: { eyes: 'spiral', mouth: 'wavy', cheeks: 'none', hide: 'eye', left: [1, 16], right: [22, 16] },
    frames: [
      [275, { lean: 2, antenna: 'back', front: 'star@18,0 glint@3,2' }],
      [275, { body: 'low', front: 'star@5,-1 glint@18,3' }],
      [275, { lean: -2, antenna: 'forward', front: 'star@0,0 glint@20,2' }],
      [275, { body: 'low', front: 'star@16,-1 glint@4,3' }],
    ],
  },
  held: {
    all: { body: 'tall', eyes: 'track', mouth: 'o', ears: 'droop' },
    frames: [[250, { feet: [[0, 0], [1, -1]], left: [2, 14], right: [21, 16] }], [250, { feet: [[-1, -1], [0, 0]], left: [2, 16], right: [21, 14] }]],
  },
  hopping: {
    play: 'once', still: 2,
    all: { eyes: 'open', look: [1, 0] },
    frames: [
      [70, { body: 'squat', feet: 'front' }],
      [80, { body: 'tall', ears: 'droop', antenna: 'back', mouth: 'grin' }],
      [90, { ears: 'out', mouth: 'grin', ...ARMS_UP }],
      [60, { ears: 'up', antenna: 'forward', mouth: 'grin', ...ARMS_UP }],
      [80, { body: 'squat', feet: 'front', ears: 'out', eyes: 'happy' }],
      [70],
    ],
  },
  airborne: {
    all: { eyes: 'wide', mouth: 'gasp', stance: 'airborne' },
    frames: [[125, { ears: 'up', ...ARMS_UP, feet: [[-2, 0], [2, -1]] }], [125, { ears: 'flap', left: [0, 15], right: [23, 15], feet: [[-2, -1], [2, 0]] }]],
  },
  impact: {
    frames: [[1000, { body: 'squat', eyes: 'tight', mouth: 'gasp', ears: 'flap', feet: 'front', stance: 'impact', hide: 'eye', front: 'glint@0,3 glint@21,3' }]],
  },
  splat: {
    play: 'once',
    frames: [
      [120, { ...FLAT, stance: 'splat', front: 'glint@0,9 glint@21,9' }],
      [100, { body: 'squat', eyes: 'tight', mouth: 'wavy', ears: 'flap', feet: 'front', stance: 'impact', hide: 'eye' }],
      [100, { body: 'tall', eyes: 'small', mouth: 'o', ears: 'droop' }],
      [200, { eyes: 'open', mouth: 'hmm' }],
    ],
  },
  away: { frames: [[1000, { eyes: 'shut', mouth: 'none', ears: 'out' }]] },
  peeking: {
    all: { eyes: 'blink', mouth: 'none', ears: 'up' },
    frames: [[500, { look: [-2, -1], antenna: 'forward' }], [500, { look: [0, -1] }], [500, { look: [2, -1], antenna: 'back' }], [500, { look: [0, -1], ears: 'up out' }]],
  },
};
