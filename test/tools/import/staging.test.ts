import { readFileSync } from 'node:fs';
import { toShapes } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { MAP_SIDE, skeletonMap } from '../../../src/tools/import/sheet-maps';
import { paintableSvg } from '../../../src/tools/pictures/paintable';
import { bring, painter, svg } from './support';

const dots = (y) => `<circle cx="42" cy="${y}" r="3" fill="#111"/><circle cx="58" cy="${y}" r="3" fill="#111"/>`;
const TWO_ARMS = svg(
  `<path d="M50 10C66 10 71 22 70 42L92 62L86 68L69 56L68 84L66 100H56L54 86H46L44 100H34L32 84L31 56L14 68L8 62L30 42C29 22 34 10 50 10Z" fill="#5bc"/>
   <circle cx="85" cy="62" r="3" fill="#f00"/>${dots(30)}`,
);
/** All head, and as wide and as tall as a drawing can be, with two aerials, bars for eyes and a low mouth. */
const HEAD = svg(
  `<path d="M7 10h5v50H7zM88 10h5v50h-5z" fill="#e44"/><rect x="10" y="28" width="80" height="72" rx="16" fill="#bbc"/>
   <rect x="28" y="42" width="7" height="14" rx="3.5" fill="#036"/><rect x="65" y="42" width="7" height="14" rx="3.5" fill="#036"/>
   <rect id="slot" x="39" y="78" width="22" height="9" rx="4" fill="#222"/>`,
);
/** No face, and one hand that is held up close beside its head. */
const WAVING = svg(
  `<path d="M44 22C54 22 58 34 59 56L66 56L66 38C58 36 58 10 69 10C82 10 81 36 71 38L71 61L60 62L62 100H26C26 50 30 22 44 22Z" fill="#a6d"/>
   <circle cx="69" cy="22" r="4" fill="#f00"/>`,
);
const MASKED = svg(
  `<rect x="20" y="10" width="60" height="90" rx="25" fill="#9cf"/>
   <circle cx="37" cy="35" r="11" fill="#fff"/><circle cx="63" cy="35" r="11" fill="#fff"/>
   <circle cx="37" cy="35" r="3" fill="#234"/><circle cx="63" cy="35" r="3" fill="#234"/>
   <path fill-rule="evenodd" d="M20 21h60v28H20zM28 35Q37 22 46 35Q37 48 28 35zM54 35Q63 22 72 35Q63 48 54 35z"/>`,
);

const [twoArms, head, waving] = [await bring(TWO_ARMS), await bring(HEAD), await bring(WAVING)];

const SIDE = 150;
const VIEW = { x: -25, y: -35, width: SIDE, height: SIDE };
const pointAt = (at) => ({ x: (at % SIDE) + VIEW.x, y: Math.floor(at / SIDE) + VIEW.y });

/** The places of the pixels that a frame paints, in colours that pass a test. */
function painted(frame, test = () => true) {
  const { data } = painter.pixels(paintableSvg({ ...frame, altitude: null }, { viewBox: VIEW }, 1));
  const all = Array.from({ length: SIDE * SIDE }, (_, at) => at);
  return all.filter((at) => data[4 * at + 3] > 200 && test(...data.subarray(4 * at, 4 * at + 3)));
}

const bare = (frame) => ({ ...frame, props: [], fx: [] });
const unmanned = (frame) => ({ ...frame, character: { ...frame.character, parts: [], skin: undefined, swings: [] } });
const isRed = (red, green, blue) => red > 240 && green < 20 && blue < 20;

function middleOf(cells) {
  const mean = (axis) => cells.reduce((sum, at) => sum + pointAt(at)[axis], 0) / cells.length;
  return { x: mean('x'), y: mean('y') };
}

describe('props and effects', () => {
  it.each([
    ['waiting', 'pole'],
    ['writing', 'pencil'],
    ['compacting', 'broom'],
  ])('in %s, the %s is in a hand', (pose, id) => {
    for (const time of [0, 250, 600, 1000]) {
      const frame = posePreview(pose, { character: twoArms.character, time });
      const hand = middleOf(painted(bare(frame), isRed));
      const prop = painted(unmanned({ ...frame, fx: [], props: frame.props.filter((one) => one.id === id) }));
      expect(Math.min(...prop.map(pointAt).map(({ x, y }) => Math.hypot(x - hand.x, y - hand.y)))).toBeLessThan(4);
    }
  });

  it('give the sign to an outlined arm that lies on the body, and ask with an effect where there is no hand', async () => {
    const fennec = await bring(readFileSync('art/mascot/fennec.svg', 'utf8'));
    const [held, bare] = [fennec, head].map(({ character }) => posePreview('waiting', { character }));
    expect(held.props.map(({ id }) => id)).toEqual(['pole', 'question']);
    expect(bare.props).toBeUndefined();
    expect(bare.fx.map(({ kind, acted }) => [kind, !!acted])).toEqual([['question', false]]);
  });

  it.each([
    ['a wide head', head],
    ['a raised hand', waving],
  ])('keep clear of %s, and inside the picture', (_, { character }) => {
    for (const pose of ['thinking', 'working', 'waiting', 'alerting', 'happy', 'sleeping']) {
      const frame = posePreview(pose, { character });
      const figure = new Set(painted(bare(frame)));
      const signs = painted(unmanned({ ...frame, props: frame.props?.filter(({ id }) => id === 'question') }));
      expect(signs.length, pose).toBeGreaterThan(50);
      expect(signs.filter((at) => figure.has(at)).length / signs.length, pose).toBeLessThan(0.02);
      const outside = painted(frame)
        .map(pointAt)
        .filter(({ x, y }) => x < -11 || x > 110 || y < -17);
      expect(outside, pose).toEqual([]);
    }
  });
});

describe('a figure with no eyes', () => {
  it('lies down to sleep, and lowers the hand that it was drawn waving', () => {
    const shown = (pose) => bare(posePreview(pose, { character: waving.character }));
    const isUpright = (pose) => {
      const points = painted(shown(pose)).map(pointAt);
      const extent = (axis) =>
        Math.max(...points.map((one) => one[axis])) - Math.min(...points.map((one) => one[axis]));
      return extent('y') > extent('x');
    };
    expect([isUpright('idle'), isUpright('sleeping')]).toEqual([true, false]);
    expect(middleOf(painted(shown('thinking'), isRed)).y - middleOf(painted(shown('idle'), isRed)).y).toBeGreaterThan(
      30,
    );
  });
});

describe('a face', () => {
  it('keeps the shape of a mouth that lies far below its eyes', () => {
    for (const pose of ['working', 'alerting', 'sleeping']) {
      const shapes = toShapes(posePreview(pose, { character: head.character }));
      const { path, matrix } = shapes.find(({ key }) => key === 'part:slot');
      expect(path).toBe(head.character.parts.find(({ id }) => id === 'slot').path);
      expect(matrix[0] * matrix[3] - matrix[1] * matrix[2]).toBeCloseTo(1);
    }
  });

  it('shuts eyes that look through a mask to dark lines on lids of skin', async () => {
    const { character } = await bring(MASKED);
    const asleep = bare(posePreview('idle', { character, expression: 'curve' }));
    const inMask = (test) =>
      painted(asleep, test).filter((at) => Math.abs(pointAt(at).y - 35) < 8 && Math.abs(pointAt(at).x - 50) < 26);
    const isOf =
      (color) =>
      (...shown) =>
        color.every((value, i) => Math.abs(shown[i] - value) < 8);
    expect(inMask((red) => red > 200)).toEqual([]);
    expect(inMask(isOf([0x99, 0xcc, 0xff])).length).toBeGreaterThan(150);
    expect(inMask(isOf([0x22, 0x33, 0x44])).length).toBeGreaterThan(10);
  });
});

it('writes no label of the skeleton over another', () => {
  const bone = (id) => ({ id, root: { x: 45, y: 40 }, tip: { x: 55, y: 40 }, doubtful: false });
  const bones = ['head', 'eyes', 'armLeft', 'armRight', 'sway1'].map(bone);
  const map = skeletonMap({ ...twoArms, report: { ...twoArms.report, bones } });
  const labels = [...map.matchAll(/<text x="([\d.]+)" y="([\d.]+)" font-size="11"[^>]*>(\w+)/g)].map(
    ([, x, y, id]) => ({
      x: Number(x),
      y: Number(y),
      half: 3.3 * id.length,
    }),
  );
  expect(labels).toHaveLength(bones.length);
  for (const [i, a] of labels.entries()) {
    expect(a.x + a.half).toBeLessThan(MAP_SIDE);
    const clashes = labels.slice(0, i).filter((b) => Math.abs(a.y - b.y) < 11 && Math.abs(a.x - b.x) < a.half + b.half);
    expect(clashes).toEqual([]);
  }
});
