// How Pip acts each status and variant. `scripts/sprites/puppet.mjs` lists what a frame may say.

// biome-ignore format: one frame to a line
export const STATUSES = {
  idle: {
    all: { eyes: 'track' },
    frames: [[1200], [800, { body: 'breath' }], [1200], [800, { body: 'breath' }], [700],
      [140, { ears: 'down out', antenna: 'back' }], [120], [140, { ears: 'down out', antenna: 'forward' }], [600], [800, { body: 'breath' }]],
  },
  typing: {
    all: { eyes: 'blink', look: [0, 0], held: 'keyboard@4,19', mouth: 'smile' },
    frames: [[320, { left: [6, 18], right: [17, 20] }], [480, { left: [6, 20], right: [17, 18], antenna: 'forward' }]],
  },
  listening: {
    all: { x: -2, lean: 1, eyes: 'blink', look: [1, 0], ears: 'down up', right: [19, 12], mouth: 'small' },
    still: 3, voice: [0, 1, 2, 3],
    frames: [[500, { front: 'levels-0@22,3' }], [250, { front: 'levels-1@22,3' }], [250, { front: 'levels-2@22,3', antenna: 'back' }], [500, { front: 'levels-3@22,3', antenna: 'back' }]],
  },
  thinking: {
    all: { x: -2, lean: -1, eyes: 'blink', look: [1, -1], mouth: 'hmm', ears: 'out down', antenna: 'back', right: [13, 19], back: 'speck@22,10 puff@22,6', front: 'cloud@15,-4' },
    still: 2,
    frames: [
      [450, { front: 'cloud@15,-4 dot@18,-1' }],
      [450, { front: 'cloud@15,-4 dot@18,-1 dot@21,-1', feet: [[-1, -1], [0, 0]] }],
      [900, { front: 'cloud@15,-4 dot@18,-1 dot@21,-1 dot@24,-1' }],
      [450, { front: 'cloud@15,-4 dot@18,-1', look: [0, -1], right: [13, 20] }],
      [450, { front: 'cloud@15,-4 dot@18,-1 dot@21,-1', look: [0, -1], feet: [[-1, -1], [0, 0]] }],
      [1300, { front: 'cloud@15,-4 dot@18,-1 dot@21,-1 dot@24,-1', eyes: 'shut', look: [0, 0], body: 'low', right: [13, 20] }],
    ],
  },
  searching: {
    all: { x: -2, lean: 1, eyes: 'open', mouth: 'o', ears: 'out down', hide: 'eye' },
    frames: [
      [700, { held: 'lens@12,8 lens-eye@15,10', right: [24.5, 20.5] }],
      [160, { held: 'lens@13,9 lens-eye@16,11', lean: 2, antenna: 'back', right: [25, 21] }],
      [700, { held: 'lens@14,9 lens-eye@18,12', lean: 2, body: 'low', antenna: 'forward', look: [1, 0], right: [26, 21] }],
      [160, { held: 'lens@12,8 lens-eye@15,10', antenna: 'forward', right: [24.5, 20.5] }],
      [700, { held: 'lens@10,7 lens-eye@12,9', lean: 0, look: [-1, 0], antenna: 'back', right: [22, 19] }],
    ],
  },
  reading: {
    all: { eyes: 'down', mouth: 'none', cheeks: 'none', held: 'book@3,15.5', left: [2, 19], right: [21, 19], feet: 'none' },
    still: 1,
    frames: [
      [450, { look: [-1, -2] }], [450, { look: [0, -2] }], [600, { look: [1, -2] }],
      [450, { look: [-1, -2], antenna: 'back' }], [450, { look: [0, -2] }], [600, { look: [1, -2] }],
      [180, { look: [1, -2], held: 'book@3,15.5 page@13,12', right: [19, 15], ears: 'down out' }],
      [180, { look: [-1, -2], held: 'book@3,15.5 ~page@6,12', ears: 'out down' }],
    ],
  },
  writing: {
    all: { x: -2, y: -1, lean: 1, eyes: 'down', look: [0, -1], mouth: 'tongue', feet: 'none', left: [4, 19] },
    still: 3,
    frames: [
      [200, { held: 'paper@5,18.5 scribble@8,20 pencil@14,8', right: [21, 16] }],
      [200, { held: 'paper@5,18.5 scribble@8,20 pencil@15,9', right: [22, 17] }],
      [200, { held: 'paper@5,18.5 scribble@8,20 scribble@12,20 pencil@16,8', right: [23, 16], look: [1, -1] }],
      [500, { held: 'paper@5,18.5 scribble@8,20 scribble@12,20 pencil@16,9', right: [23, 17], look: [1, -1] }],
      [200, { held: 'paper@5,18.5 scribble@8,20 scribble@12,20 scribble@15,20 pencil@17,8', right: [24, 16], look: [1, -1], antenna: 'forward' }],
      [700, { held: 'paper@5,18.5 scribble@8,20 scribble@12,20 scribble@15,20 pencil@16,5', right: [23, 13], lean: 0, eyes: 'open', mouth: 'smile' }],
    ],
  },
  working: {
    all: { x: -3, eyes: 'keen', look: [1, 0], mouth: 'smile', feet: [[-1, 0], [1, 0]], back: 'anvil@19,19' },
    still: 1,
    frames: [
      [260, { lean: -1, held: 'hammer-back@16,2', right: [19, 11], antenna: 'back', body: 'tall' }],
      [90, { held: 'hammer-raised@18,3', right: [19, 13], antenna: 'back', ears: 'out down', front: 'glint@26,14 glint@22,15' }],
      [260, { lean: 1, body: 'low', held: 'hammer-down@18,12', right: [18, 15], ears: 'out', eyes: 'tight', antenna: 'forward', front: 'glint@28,14 glint@27,8 glint@19,8' }],
      [200, { held: 'hammer-raised@18,4', right: [19, 14] }],
      [260, { lean: 1, body: 'low', held: 'hammer-down@18,12', right: [18, 15], ears: 'out', eyes: 'tight', antenna: 'forward', front: 'glint@28,11 glint@23,7' }],
      [930, { held: 'hammer-raised@18,4', right: [19, 14], eyes: 'open', front: 'drop@0,4' }],
    ],
  },
  loading: {
    all: { x: -2, lean: 1, eyes: 'blink', look: [1, 0], mouth: 'o', antenna: 'back' },
    frames: [
      [200, { fixed: 'spinner-0@19,-3', feet: [[-2, -1], [1, 0]], ears: 'out down', right: [20, 16] }],
      [200, { fixed: 'spinner-1@19,-3', body: 'low' }],
      [200, { fixed: 'spinner-2@19,-3', feet: [[1, 0], [2, -1]], ears: 'out down', left: [0, 16] }],
      [200, { fixed: 'spinner-3@19,-3', body: 'low' }],
    ],
  },
  // The renderer draws the bar, which shows the app's own figure.
  progress: {
    ownEffect: false,
    all: { x: -3, lean: 2, eyes: 'keen', look: [1, 0], mouth: 'hmm', antenna: 'back', back: 'crate@20,15', right: [19, 17] },
    frames: [[500, { feet: [[-3, 0], [-1, 0]] }], [500, { body: 'low', eyes: 'tight', back: 'crate@21,15', right: [20, 18], feet: [[-1, 0], [-2, 0]] }]],
  },
  radar: {
    all: { x: -3, eyes: 'blink', look: [1, 0], mouth: 'hmm', ears: 'up', held: 'dish@19,12' },
    still: 2,
    frames: [[400], [400, { front: 'wave-small@27,6', antenna: 'lit' }], [700, { front: 'wave-small@26,6 wave-large@27,2', antenna: 'lit' }], [500, { look: [-1, 0] }]],
  },
  orbit: {
    all: { eyes: 'blink', look: [0, -1], mouth: 'o', body: 'low', antenna: 'wilted' },
    frames: [
      [220, { left: [1, 16], right: [22, 13], front: 'ball-blue@0,10 ball-pink@10,-2 ball-green@20,3' }],
      [220, { left: [1, 13], right: [22, 16], front: 'ball-blue@1,2 ball-pink@16,-1 ball-green@21,10' }],
      [220, { left: [1, 16], right: [22, 13], front: 'ball-green@0,10 ball-blue@10,-2 ball-pink@20,3' }],
      [220, { left: [1, 13], right: [22, 16], front: 'ball-green@1,2 ball-blue@16,-1 ball-pink@21,10' }],
      [220, { left: [1, 16], right: [22, 13], front: 'ball-pink@0,10 ball-green@10,-2 ball-blue@20,3' }],
      [220, { left: [1, 13], right: [22, 16], front: 'ball-pink@1,2 ball-green@16,-1 ball-blue@21,10' }],
    ],
  },
  composing: {
    all: { x: -2, eyes: 'blink', antenna: 'back' },
    still: 2,
    frames: [
      [300, { mouth: 'grin', right: [21, 16], front: 'bubble@16,-3 line@18,-2' }],
      [300, { mouth: 'small', right: [21, 18], front: 'bubble@16,-3 line@18,-2 line@22,-2' }],
      [300, { mouth: 'grin', right: [22, 15], front: 'bubble@16,-3 line@18,-2 line@22,-2 line@18,0 line@20,0' }],
      [700, { mouth: 'smile', body: 'low', front: 'bubble@16,-3 line@18,-2 line@22,-2 line@18,0 line@22,0' }],
    ],
  },
  dictating: {
    all: { x: -1, eyes: 'blink', held: 'microphone@18,13', right: [19, 20] },
    still: 2, voice: [0, 1, 2],
    frames: [[300, { mouth: 'small' }], [200, { mouth: 'grin', front: 'wave-small@24,12' }], [300, { mouth: 'laugh', front: 'wave-small@24,12 wave-large@25,10', antenna: 'forward' }], [200, { mouth: 'o' }]],
  },
  messaging: {
    all: { x: -2, lean: 1, eyes: 'blink', look: [1, 0], held: 'phone@20,13', right: [22, 20], antenna: 'back' },
    still: 2,
    frames: [[250], [700, { front: 'chat@17,-3' }], [1050, { mouth: 'grin', front: 'chat@17,-3 reply@21,2' }]],
  },
  sending: {
    all: { x: -2, eyes: 'blink', look: [1, -1] },
    still: 2,
    frames: [
      [600, { lean: -2, right: [18, 11], held: 'plane@14,3', mouth: 'tongue', antenna: 'back' }],
      [120, { lean: 1, right: [21, 12], front: 'plane@17,2', antenna: 'back' }],
      [500, { lean: 2, right: [23, 14], front: 'plane@19,-2', mouth: 'grin', feet: [[-2, -1], [0, 0]], antenna: 'back', ears: 'out down' }],
      [780, { eyes: 'happy', look: [0, 0], front: 'glint@26,-3' }],
    ],
  },
  receiving: {
    all: { x: -3, eyes: 'blink', look: [1, -1], mouth: 'o' },
    still: 1,
    frames: [
      [400, { right: [22, 18], held: 'parcel@18,-2', ears: 'up down' }],
      [200, { right: [22, 18], held: 'parcel@18,9 arrow-down@20,-2', ears: 'up down' }],
      [200, { right: [22, 21], held: 'parcel@18,14 arrow-down@20,2', body: 'low', eyes: 'tight', look: [0, 0], ears: 'out' }],
      [1200, { right: [22, 20], held: 'parcel@18,12 arrow-down@20,1', eyes: 'happy', look: [0, 0], mouth: 'grin' }],
    ],
  },
  uploading: {
    all: { x: -2, antenna: 'none', ears: 'out', hide: 'head', eyes: 'blink' },
    still: 1,
    frames: [
      [600, { body: 'low', eyes: 'tight', mouth: 'hmm', held: '~parcel@0,1 parcel@10,1', left: [1, 7], right: [18, 7], front: 'arrow-up@22,4' }],
      [900, { body: 'tall', look: [0, -1], mouth: 'grin', held: '~parcel@0,-2 parcel@10,-2', left: [1, 4], right: [18, 4], front: 'arrow-up@22,0' }],
    ],
  },
  notifying: {
    all: { x: -2, eyes: 'track', mouth: 'grin', ears: 'up down' },
    frames: [
      [180, { held: 'bell@18,1', right: [22, 11], front: 'wave-small@28,1 ~wave-small@15,-1' }],
      [180, { held: 'bell@20,1', right: [23, 11], antenna: 'back' }],
      [180, { held: 'bell@18,1', right: [22, 11], front: 'wave-small@28,1 ~wave-small@15,-1' }],
      [180, { held: 'bell@20,1', right: [23, 11], antenna: 'back' }],
      [1280, { held: 'bell@19,2', right: [22, 12], mouth: 'smile' }],
    ],
  },
  waiting: {
    all: { x: -1, body: 'tall', ears: 'droop down', eyes: 'track', mouth: 'grin', antenna: 'back', held: 'pole@22,7.5', fixed: 'sign@18,-4', right: [22, 15] },
    frames: [
      [220, { left: [0, 3], front: 'palm@-2,0' }],
      [220, { left: [2, 2], front: 'palm@0,-1', fixed: 'sign@18,-3' }],
      [220, { left: [-1, 4], front: 'palm@-3,1' }],
      [220, { left: [2, 2], front: 'palm@0,-1', fixed: 'sign@18,-3' }],
      [220, { left: [-1, 4], front: 'palm@-3,1' }],
      [1500, { left: [0, 3], front: 'palm@-2,0', mouth: 'smile' }],
      [1400, { left: [0, 5], front: 'palm@-2,2', mouth: 'smile', body: 'stand', fixed: 'sign@18,-3' }],
    ],
  },
  // The start of the call that `waiting` goes on with: it takes out the sign and jumps with it.
  calling: {
    play: 'once', still: 4,
    all: { x: -1, body: 'tall', eyes: 'wide', mouth: 'laugh', antenna: 'back', held: 'pole@22,7.5', fixed: 'sign@18,-4', right: [22, 15] },
    frames: [
      [100, { body: 'low', mouth: 'o', held: '', fixed: 'sign@18,5', right: [22, 19] }],
      [260, { y: -2, jumps: true, left: [0, 1], front: 'palm@-2,-2', held: 'pole@22,6', fixed: 'sign@18,-5', right: [22, 13] }],
      [160, { body: 'low', left: [-1, 7], front: 'palm@-3,4', fixed: 'sign@18,-3' }],
      [260, { y: -2, jumps: true, left: [2, 0], front: 'palm@0,-3', held: 'pole@22,6', fixed: 'sign@18,-5', right: [22, 13] }],
      [300, { left: [-1, 4], front: 'palm@-3,1' }],
      [300, { left: [2, 2], front: 'palm@0,-1', mouth: 'grin' }],
      [300, { left: [-1, 4], front: 'palm@-3,1', mouth: 'grin' }],
      [320, { left: [2, 2], front: 'palm@0,-1', mouth: 'grin' }],
    ],
  },
  alerting: {
    all: { x: -2, body: 'squat', eyes: 'cross', mouth: 'wavy', cheeks: 'none', ears: 'droop', antenna: 'out', feet: 'front', stance: 'impact', hide: 'eye', left: 'none', right: 'none', held: 'plaster@7.5,13', fixed: 'warning@16,1' },
    still: 1,
    frames: [[600, { back: 'smoke@1,3' }], [600, { back: 'smoke@3,0 wisp@3,5.5' }], [800, { back: 'wisp@7,-2 wisp@3,4' }]],
  },

  compacting: {
    all: { x: -3, eyes: 'blink', look: [1, 0], mouth: 'o' },
    frames: [
      [400, { lean: 1, held: 'broom@15,12', right: [17, 15], back: 'scraps@25,20' }],
      [400, { lean: 2, body: 'low', held: 'broom@17,12', right: [19, 15], back: 'scraps@26,20 speck@28,15', antenna: 'back' }],
      [400, { lean: 1, held: 'broom@15,11', right: [17, 14], back: 'scraps@25,20 speck@29,12' }],
      [800, { lean: 2, body: 'low', held: 'broom@17,12', right: [19, 15], back: 'scraps@26,20', antenna: 'forward', eyes: 'happy', mouth: 'smile' }],
    ],
  },
  ...Object.fromEntries([1, 0, 2, 3].map((count) => [count === 1 ? 'delegating' : `delegating-${count}`, delegating(count)])),
  retrying: {
    all: { x: -2, fixed: 'again@18,-3' },
    still: 3,
    frames: [
      [600, { body: 'flat', x: 0, eyes: 'tight', mouth: 'none', ears: 'out', antenna: 'wilted', feet: 'none', left: 'none', right: 'none', stance: 'splat', hide: 'eye', front: 'ellipsis@8,7' }],
      [300, { body: 'squat', eyes: 'tight', mouth: 'hmm', ears: 'droop', antenna: 'wilted', feet: 'front', left: [0, 21], right: [19, 21] }],
      [200, { body: 'tall', eyes: 'shut', mouth: 'o', ears: 'out' }],
      [1400, { eyes: 'keen', mouth: 'smile', right: [21, 13], antenna: 'back' }],
    ],
  },
  speaking: {
    all: { x: -1, eyes: 'blink' },
    still: 2, voice: [0, 1, 2],
    frames: [
      [260, { mouth: 'small', right: [21, 18] }],
      [180, { mouth: 'grin', right: [21, 17], front: 'wave-small@24,11' }],
      [260, { mouth: 'laugh', right: [22, 17], ears: 'out down', antenna: 'back', front: 'wave-small@24,11 wave-large@25,9' }],
      [200, { mouth: 'o', right: [21, 18] }],
      [260, { mouth: 'grin', left: [0, 16], front: 'wave-small@24,11' }],
      [440, { mouth: 'smile' }],
    ],
  },
  done: {
    play: 'once', still: 4,
    all: { x: -2, eyes: 'happy', mouth: 'laugh', fixed: 'tick@17,-3', antenna: 'back' },
    frames: [
      [120, { body: 'squat', mouth: 'smile', feet: 'front', fixed: '' }],
      [140, { body: 'tall', y: -2, left: [0, 6], right: [20, 11], ears: 'droop', jumps: true }],
      [360, { y: -4, left: [-1, 7], right: [20, 11], ears: 'flap', jumps: true, front: 'glint@-2,0' }],
      [140, { body: 'low', left: [-1, 13], right: [21, 14], ears: 'out' }],
      [1000, { left: [-1, 11], right: [21, 12], front: 'star@-2,2' }],
    ],
  },
  walking: {
    ownEffect: false,
    all: { lean: 1, eyes: 'blink', look: [2, 0] },
    frames: [
      [130, { feet: [[-2, 0], [2, -1]], antenna: 'back', left: [2, 17] }],
      [130, { body: 'low', feet: [[0, -1], [0, 0]], ears: 'out' }],
      [130, { feet: [[4, -1], [-3, 0]], antenna: 'back', right: [22, 17] }],
      [130, { body: 'low', feet: [[2, 0], [-1, -1]], ears: 'out' }],
    ],
  },
};

/** It points, and its helpers hop in turn. */
function delegating(count) {
  const places = [
    [20, 17],
    [20, 0],
    [-7, 17],
  ].slice(0, count);
  const helpers = (turn) => places.map(([x, y], i) => `helper@${x},${y - ((i + turn) % 2)}`).join(' ');
  const all = { x: -3, eyes: 'blink', look: [1, 0], ears: 'down out', right: [20, 14], antenna: 'back' };
  return {
    all,
    frames: [
      [500, { mouth: 'grin', front: `finger@19,12.5 ${helpers(0)}` }],
      [500, { mouth: 'smile', right: [21, 14], front: `finger@20,12.5 ${helpers(1)}` }],
    ],
  };
}
