import { BODIES, BOX, drawAntenna, drawArm, drawBody, drawEar, drawFoot, drawPaw } from './figure.mjs';
import { keyOf, mirror, move, outlined, pairOf } from './parts.mjs';

/**
 * What a frame may say, and its defaults. Lengths are steps of two pixels, so the box is 24 wide.
 * Where there are two of a thing, `'up down'` names the left and the right.
 */
const REST = {
  body: 'stand',
  /** Moves the whole of Pip. */
  x: 0,
  y: 0,
  /** How far the top of the head moves forward. */
  lean: 0,
  /** Draws a shadow on the ground. */
  jumps: false,
  ears: 'down',
  antenna: '',
  /** A part's name, or `track` or `blink` for the renderer's live eyes. */
  eyes: 'open',
  /** Moves the face. */
  look: [0, 0],
  mouth: 'smile',
  cheeks: '',
  /** How far each foot moves, or `front` when it sits. */
  feet: [
    [0, 0],
    [0, 0],
  ],
  /** Where each hand is in the box. */
  left: null,
  right: null,
  /** Lists of `part@x,y`, with `~` to mirror one: behind Pip, under its hands, over them, and never mirrored. */
  back: '',
  held: '',
  front: '',
  fixed: '',
  /** For accessories: the atlas column, and the slots to leave off. */
  stance: undefined,
  hide: undefined,
};

const LIVE = ['track', 'blink'];
const SITTING = [
  [-3, 0],
  [3, 0],
];
/** From the middle of the standing body, and from the top of the box, in pixels. */
const SHOULDER = { x: 15, y: 34 };
/** How far a hat comes down over the top of the head, in pixels. */
const HAT_DEPTH = 2;

const both = (names) => (names.includes(' ') ? names.split(' ') : [names, names]);
const toPixels = (steps) => steps.map((length) => 2 * length);
const onSide = (side, pixels) => (side ? mirror(pixels, BOX) : pixels);

/** Many frames share a body or an ear. */
const drawn = new Map();
function once(draw, ...args) {
  const key = draw.name + JSON.stringify(args);
  if (!drawn.has(key)) drawn.set(key, draw(...args));
  return drawn.get(key);
}

function drawFace(partOf, { eyes, mouth, cheeks }) {
  const eyeOf = (name, side) => {
    const { pixels, flags, x, width } = partOf(`eye-${name}`);
    return side && flags.same ? move(pixels, BOX - 2 * x - width, 0) : onSide(side, pixels);
  };
  const cheek = cheeks === 'none' ? [] : partOf(cheeks ? `cheek-${cheeks}` : 'cheek').pixels;
  return [
    [...cheek, ...mirror(cheek, BOX)],
    eyes === 'none' || LIVE.includes(eyes) ? [] : both(eyes).flatMap(eyeOf),
    mouth === 'none' ? [] : partOf(`mouth-${mouth}`).pixels,
  ];
}

function drawProps(partOf, list) {
  return [...list.matchAll(/(~?)(\S+)@(\S+)/g)].map(([, flipped, name, at]) => {
    const { loose, width } = partOf(name);
    return move(flipped ? mirror(loose, width) : loose, ...toPixels(pairOf(at)));
  });
}

/**
 * One frame as drawings from back to front, with where its eyes and accessories go. The rigging comes from the same
 * measurements, so it cannot drift from the art.
 */
export function drawFrame(partOf, changes) {
  const stray = Object.keys(changes).find((key) => !(key in REST));
  if (stray) throw new Error(`A frame has no "${stray}".`);
  const frame = { ...REST, ...changes };
  const [back, held, front, fixed] = ['back', 'held', 'front', 'fixed'].map((key) => drawProps(partOf, frame[key]));
  if (frame.body === 'none') return { layers: front, fixed, rigging: {} };

  const [x, y, lean, lookX, lookY] = toPixels([frame.x, frame.y, frame.lean, ...frame.look]);
  const shape = BODIES[frame.body];
  const body = move(once(drawBody, shape, lean), x, y);
  const covered = new Set(body.map(keyOf));
  const isOnBody = (pixel) => covered.has(keyOf(pixel));
  const face = [x + Math.round(lean / 2) + lookX, y + shape.face + lookY];
  const ears = both(frame.ears).map((name, side) => move(onSide(side, once(drawEar, name, shape)), x + lean, y));
  const antenna = frame.antenna === 'none' ? [] : move(once(drawAntenna, frame.antenna, shape), x + lean, y);
  const sits = frame.feet === 'front';
  const feet = (sits ? SITTING : frame.feet === 'none' ? [] : frame.feet).map(([dx, dy], side) =>
    move(onSide(side, once(drawFoot)), x + 2 * dx, y + 2 * dy),
  );
  const limbs = [frame.left, frame.right].map((place, side) => {
    const [outward, drop] = [side ? 1 : -1, y + Math.round(shape.face / 2)];
    const spread = x + outward * Math.round(shape.half - BODIES.stand.half);
    if (place === 'none') return {};
    if (!place) return { paw: move(onSide(side, partOf('paw').pixels), spread, drop) };
    const hand = toPixels(place).map((length) => length + 1);
    if (isOnBody({ x: hand[0], y: hand[1] })) return { paw: drawPaw(hand) };
    const arm = drawArm([BOX / 2 + outward * SHOULDER.x + spread, SHOULDER.y + drop], hand, isOnBody);
    // What is held lies between the arm and the paw that grips it.
    const grips = held.flat().some((pixel) => Math.hypot(pixel.x - hand[0], pixel.y - hand[1]) < 3);
    return { arm, paw: grips ? drawPaw(hand) : [] };
  });
  const eye = partOf('eye-open');
  const eyeTop = Math.min(...eye.pixels.map((pixel) => pixel.y));

  return {
    layers: [
      frame.jumps ? move(partOf('shadow').pixels, x, 0) : [],
      ...back,
      antenna,
      ...(sits ? [] : feet),
      outlined(body),
      ...drawFace(partOf, frame).map((feature) => move(feature, ...face).filter(isOnBody)),
      ...ears,
      ...(sits ? feet : []),
      ...limbs.map(({ arm = [] }) => arm),
      ...held,
      ...limbs.map(({ paw = [] }) => paw),
      ...front,
    ],
    fixed,
    rigging: {
      head: [BOX / 2 + x + lean, shape.top + y + HAT_DEPTH],
      eyes: [eye.x, BOX - eye.x - eye.width].map((left) => [left + face[0], eyeTop + face[1]]),
      eyeMode: LIVE.includes(frame.eyes) ? frame.eyes : undefined,
      antenna: antenna.filter((pixel) => pixel.y < shape.top + y - 1),
      stance: frame.stance,
      hide: frame.hide?.split(' '),
    },
  };
}
