// How Pip acts each emotion. `scripts/sprites/puppet.mjs` lists what a frame may say.

const CLASPED = { left: [9, 20], right: [14, 20] };
const CHEER = { left: [0, 9], right: [23, 9] };

// biome-ignore format: one frame to a line
export const EMOTIONS = {
  happy: {
    all: { eyes: 'happy', mouth: 'grin' },
    frames: [[250, { ears: 'out', left: [1, 15], right: [22, 15], front: 'heart@19,-1' }], [250, { body: 'low', front: 'heart@19,0' }]],
  },
  excited: {
    all: { eyes: 'star', mouth: 'laugh', hide: 'eye' },
    frames: [[250, { y: -3, jumps: true, ears: 'up', ...CHEER, antenna: 'lit' }], [250, { body: 'low', ears: 'out', left: [1, 16], right: [22, 16] }]],
  },
  laughing: {
    all: { lean: -1, eyes: 'tight', mouth: 'laugh', left: [6, 19], right: [18, 19], antenna: 'back' },
    frames: [[160, { ears: 'out', feet: [[0, 0], [2, -1]], front: 'rays@19,3' }], [173, { body: 'low' }]],
  },
  playful: {
    play: 'once', still: 4,
    all: { eyes: 'happy', mouth: 'grin' },
    frames: [
      [120, { body: 'squat', feet: 'front' }],
      [110, { body: 'tall', y: -2, jumps: true, look: [2, 0], ears: 'droop' }],
      [130, { y: -5, jumps: true, eyes: 'none', mouth: 'none', cheeks: 'none', ears: 'flap', hide: 'eye' }],
      [110, { y: -2, jumps: true, look: [-2, 0], ears: 'up' }],
      [490, { lean: 1, eyes: 'open happy', mouth: 'tongue', ears: 'up down', left: [0, 12], front: 'star@21,2' }],
    ],
  },
  proud: {
    all: { body: 'tall', lean: -1, eyes: 'shut', mouth: 'smirk', left: [5, 17], right: [18, 17] },
    frames: [[500, { front: 'star@21,1 glint@0,1' }], [500, { front: 'glint@22,2 glint@-1,4' }]],
  },
  celebrate: {
    all: { eyes: 'happy', mouth: 'laugh' }, still: 1,
    frames: [
      [200, { body: 'low', left: [1, 16], right: [22, 16], back: 'confetti-b@0,0' }],
      [300, { y: -3, jumps: true, lean: -1, ears: 'up', ...CHEER, antenna: 'lit', back: 'confetti-a@0,-5' }],
      [200, { body: 'low', left: [1, 16], right: [22, 16], back: 'confetti-a@0,-1' }],
      [300, { y: -3, jumps: true, lean: 1, ears: 'flap', ...CHEER, eyes: 'star', hide: 'eye', back: 'confetti-b@0,-5' }],
    ],
  },
  shy: {
    all: { body: 'low', eyes: 'down', mouth: 'small', cheeks: 'hot', ears: 'droop', antenna: 'wilted', ...CLASPED },
    frames: [[500, { lean: -1, look: [-1, 0] }], [500, { look: [-1, 0], left: [10, 20], right: [13, 20] }]],
  },
  humming: {
    all: { eyes: 'shut', mouth: 'o' },
    frames: [[360, { lean: 1, antenna: 'back', fixed: 'note@21,0' }], [360, { body: 'low', fixed: 'note@22,-1' }], [360, { lean: -1, antenna: 'forward', fixed: 'note@21,-2' }], [360, { body: 'low', mouth: 'smile', fixed: 'note@22,-1' }]],
  },
  sad: {
    all: { body: 'low', eyes: 'sad', mouth: 'frown', ears: 'droop', antenna: 'wilted', cheeks: 'none' },
    frames: [[400, { front: 'tear@7,17' }], [400, { front: 'tear@7,19 tear@16,17' }], [400, { front: 'tear@16,19' }]],
  },
  angry: {
    all: { eyes: 'angry', mouth: 'frown', cheeks: 'hot', ears: 'out' },
    frames: [[250, { feet: [[-1, -2], [0, 0]], left: [1, 15], right: [22, 15], front: 'vein@19,1' }], [250, { body: 'low', front: 'vein@20,0' }]],
  },
  surprised: {
    play: 'once', still: 1,
    all: { eyes: 'wide', mouth: 'gasp', ears: 'up', left: [1, 15], right: [22, 15] },
    frames: [[80, { body: 'low', ears: 'down' }], [320, { body: 'tall', y: -2, jumps: true, antenna: 'lit', front: 'rays@21,0' }], [120, { body: 'low', ears: 'out' }], [1480, { mouth: 'o' }]],
  },
  scared: {
    all: { body: 'low', eyes: 'small', mouth: 'teeth', cheeks: 'none', ears: 'droop', antenna: 'wilted', left: [6, 19], right: [17, 19], front: 'drop@21,4' },
    frames: [[125, { lean: -1 }], [125]],
  },
  refusing: {
    all: { eyes: 'shut', mouth: 'frown', left: [13, 20], right: [10, 20] },
    frames: [[250, { look: [-2, 0], ears: 'down out', antenna: 'forward' }], [250, { look: [2, 0], ears: 'out down', antenna: 'back' }]],
  },
  confused: {
    all: { eyes: 'open small', mouth: 'wavy', ears: 'up droop', left: [1, 16], right: [22, 16] },
    frames: [[1000, { lean: 1, fixed: 'query@21,0' }], [1000, { lean: -1, antenna: 'back', fixed: 'query@21,-1' }]],
  },
  suspicious: {
    all: { eyes: 'half', mouth: 'hmm', ears: 'down up', cheeks: 'none' },
    frames: [[1000, { lean: 2, look: [1, 0] }], [1000, { lean: 1, look: [-1, 0] }]],
  },
  curious: {
    all: { eyes: 'track', mouth: 'o', ears: 'up out', right: [15, 20] },
    frames: [[1000, { lean: 2, antenna: 'forward' }], [1000, { lean: 1, ears: 'up' }]],
  },
  bored: {
    all: { body: 'squat', eyes: 'half', mouth: 'flat', ears: 'droop', antenna: 'wilted', feet: 'front', cheeks: 'none' },
    frames: [[1400], [1000, { eyes: 'flat', mouth: 'o', front: 'puff@24,17' }]],
  },
  love: {
    all: { eyes: 'heart', mouth: 'grin', ...CLASPED, hide: 'head eye' },
    frames: [[490, { lean: 1, front: 'heart@19,-1 heart-small@0,1' }], [490, { lean: -1, ears: 'out', front: 'heart@19,-3 heart-small@0,-1' }]],
  },
  cool: {
    all: { lean: -1, eyes: 'none', mouth: 'smirk', hide: 'eye', held: 'shades@5,13', right: [22, 16], front: 'finger@21,15' },
    frames: [[500, { back: 'star@21,2' }], [500, { body: 'low', held: 'shades@5,14', feet: [[0, 0], [1, -1]] }]],
  },
  worried: {
    all: { eyes: 'sad', mouth: 'wavy', ears: 'droop', antenna: 'wilted', left: [7, 20], right: [16, 20] },
    frames: [[600, { look: [-1, 0], front: 'drop@21,3' }], [600, { look: [1, 0], front: 'drop@21,5' }]],
  },
  speechless: {
    play: 'once', still: 2,
    all: { eyes: 'small', mouth: 'flat', cheeks: 'none' },
    frames: [[700], [500, { antenna: 'back', front: 'drop@21,3' }], [1520, { eyes: 'flat', antenna: 'wilted', ears: 'droop', front: 'drop@21,6 ellipsis@16,0' }]],
  },
  chatter: {
    all: { eyes: 'happy' },
    frames: [[190, { mouth: 'laugh', ears: 'out down', left: [1, 15], front: 'rays@20,2' }], [185, { mouth: 'small', body: 'low' }], [190, { mouth: 'grin', eyes: 'open', ears: 'down out', right: [22, 15], front: 'rays@20,2' }], [185, { mouth: 'o', body: 'low', eyes: 'open' }]],
  },
  clapping: {
    all: { eyes: 'happy', mouth: 'grin' }, still: 1,
    frames: [[200, { left: [6, 19.5], right: [17, 19.5], ears: 'out' }], [200, { body: 'breath', left: [10, 20], right: [13, 20], front: 'rays@20,3 ~rays@-1,3' }]],
  },
};
