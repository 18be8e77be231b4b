import { readFileSync } from 'node:fs';
import { toShapes } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { MAP_SIDE, skeletonMap } from '../../../src/tools/import/sheet-maps';
import { paintableSvg } from '../../../src/tools/pictures/paintable';
import { bring, lentTo, painter, svg } from './support';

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

/** Both arms are straight lines of one path, which has the default fill of black. */
const STICK_ARMS = svg(
  `<ellipse cx="50" cy="76" rx="20" ry="24" fill="#f00"/>
   <circle cx="42" cy="84" r="3" fill="#00f"/><circle cx="58" cy="84" r="3" fill="#00f"/>
   <path d="M36 78L4 74M64 78L96 74" stroke="#0a0" stroke-width="7" stroke-linecap="round"/>`,
);

const [twoArms, head, waving] = [await bring(TWO_ARMS), await bring(HEAD), await bring(WAVING)];
const stickArms = await bring(STICK_ARMS);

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

  it('give the sign to an outlined arm that lies on the body, and make it a speech balloon where there is no hand', async () => {
    const fennec = await bring(readFileSync('art/mascot/fennec.svg', 'utf8'));
    const [held, bare] = [fennec, head].map(({ character }) => posePreview('waiting', { character }));
    expect(held.props.slice(0, 2).map(({ id }) => id)).toEqual(['pole', 'question']);
    expect(bare.props.slice(0, 2).map(({ id }) => id)).toEqual(['question', 'tail']);
  });

  it('give no sign to the tufts on the cheeks of a flat picture, and keep its balloon in view', async () => {
    const { character } = await bring(painter.png(readFileSync('art/mascot/fennec.svg', 'utf8'), { width: 600 }));
    const frame = posePreview('waiting', { character });
    expect(frame.props.map(({ id }) => id)).not.toContain('pole');
    expect(Math.max(...painted(frame).map((at) => pointAt(at).x))).toBeLessThanOrEqual(110);
  });

  it('keep a held sign inside the picture at the top of a hop', () => {
    const signAt = (time) => posePreview('waiting', { character: twoArms.character, time });
    const topAt = (time) => Math.min(...painted(only(signAt(time), 'question')).map((at) => pointAt(at).y));
    expect(topAt(250)).toBeGreaterThanOrEqual(topAt(1000) - 1);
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

const only = (frame, ...ids) => unmanned({ ...frame, fx: [], props: frame.props.filter(({ id }) => ids.includes(id)) });
const isNavy = (red, green, blue) => red < 20 && Math.abs(green - 0x33) < 20 && Math.abs(blue - 0x66) < 20;

describe('at work', () => {
  it('a hand lies on the keys of a laptop, which stands on a table that reaches the ground', () => {
    const frame = posePreview('working', { character: twoArms.character });
    const hand = middleOf(painted(bare(frame), isRed));
    const gaps = painted(only(frame, 'laptop')).map((at) => Math.hypot(pointAt(at).x - hand.x, pointAt(at).y - hand.y));
    expect(Math.min(...gaps)).toBeLessThan(6);
    expect(Math.max(...painted(only(frame, 'table')).map((at) => pointAt(at).y))).toBeGreaterThan(97);
  });

  it('the laptop of one that is as wide as the picture stays inside it', () => {
    const frame = posePreview('working', { character: stickArms.character });
    expect(frame.props.map(({ id }) => id)).toContain('clatter');
    expect(painted(frame).filter((at) => Math.abs(pointAt(at).x + 0.5 - 50) > 60)).toEqual([]);
  });

  it('one with no hands looks over a laptop, which hides neither its eyes nor its mouth', () => {
    for (const time of [0, 250, 1375, 1750]) {
      const frame = posePreview('working', { character: head.character, time });
      const figure = new Set(painted(bare(frame)));
      const laptop = painted(only(frame, 'laptop'));
      expect(laptop.filter((at) => figure.has(at)).length).toBeGreaterThan(laptop.length / 8);
      const mouth = painted(bare(frame), (...color) => color.every((value) => value === 0x22));
      expect(mouth.length).toBeGreaterThan(10);
      expect(mouth.filter((at) => laptop.includes(at))).toEqual([]);
      expect(painted(frame, isNavy).length).toBeGreaterThanOrEqual(painted(bare(frame), isNavy).length);
    }
  });
});

describe('asleep', () => {
  const propsOf = ({ character }) => posePreview('sleeping', { character }).props.map(({ id }) => id);

  it('a quilt covers its feet and leaves its eyes in view', () => {
    const frame = posePreview('sleeping', { character: twoArms.character });
    const quilt = new Set(painted(only(frame, 'quilt')));
    const feet = painted(bare(frame)).filter((at) => pointAt(at).y > 88 && pointAt(at).y < 97);
    const eyes = painted(bare(frame), (...color) => Math.max(...color) < 40);
    expect([feet.length > 50, eyes.length > 5]).toEqual([true, true]);
    expect([feet.filter((at) => !quilt.has(at)), eyes.filter((at) => quilt.has(at))]).toEqual([[], []]);
  });

  it('one that is all face has a pillow alone, and one with a hat gets no nightcap', async () => {
    const HAT = '<path d="M34 6h32v14h24v6H10v-6h24z" fill="#c22"/>';
    const hatted = await bring(
      svg(`<rect x="25" y="22" width="50" height="78" rx="12" fill="#5bc"/>${HAT}${dots(42)}`),
    );
    expect(propsOf(head)).toEqual(['pillow', 'nightcap']);
    expect(propsOf(hatted)).toEqual(expect.arrayContaining(['quilt']));
    expect(propsOf(hatted)).not.toContain('nightcap');
  });
});

describe('a figure with no eyes', () => {
  const shown = (pose) => posePreview(pose, { character: waving.character });

  it('lowers the hand that it was drawn waving, but not so far that the arm curls', () => {
    const heightIn = (pose) => middleOf(painted(bare(shown(pose)), isRed)).y;
    expect(heightIn('sleeping') - heightIn('idle')).toBeGreaterThan(30);
    expect(waving.character.joints.find(({ role }) => role === 'armRight').turn[1]).toBeLessThan(115);
  });

  it('does not sweat or blush', () => {
    expect(shown('alerting').props ?? []).toEqual([]);
    expect(lentTo(waving.character)).toEqual([]);
  });
});

it('takes the raised tail of a long animal for no arm', async () => {
  const WHALE =
    '<path d="M5 80C5 55 45 55 70 72L76 45C60 42 62 22 79 24C96 22 98 42 83 45L84 85C70 104 5 106 5 80Z" fill="#58c"/>';
  const { character } = await bring(svg(WHALE));
  expect(character.joints.filter(({ role }) => role?.startsWith('arm'))).toEqual([]);
});

it('takes a tail that curls up behind a half-turned figure for no arm, and keeps the arm that hangs', async () => {
  const { character } = await bring(
    svg(`<rect x="25" y="10" width="50" height="90" rx="20" fill="#5bc"/>${dots(30)}
      <path d="M28 58L16 66M72 76L84 68" stroke="#5bc" stroke-width="6" stroke-linecap="round"/>`),
  );
  expect(character.joints.flatMap(({ role }) => (role?.startsWith('arm') ? role : []))).toEqual(['armLeft']);
});

it('raises a tail for joy and lowers it when something breaks, and leaves a snout alone', async () => {
  const { character } = await bring(
    svg(`<rect x="35" y="10" width="42" height="90" rx="18" fill="#5bc"/><circle cx="66" cy="28" r="3" fill="#111"/>
      <path d="M38 74H12M74 40H92" stroke="#5bc" stroke-width="7" stroke-linecap="round"/>`),
  );
  const tails = character.joints.filter(({ role }) => role === 'tail');
  expect(tails.map(({ tip }) => tip.x < 50)).toEqual([true]);
  const turnIn = (pose) => posePreview(pose, { character }).joints.tail.rotation;
  expect([turnIn('happy') > 15, turnIn('alerting') < -15]).toEqual([true, true]);
});

it('finds the tall eye of an animal in profile, and puts its laptop on that side', async () => {
  const { character } = await bring(
    svg(`<g fill="#fa6"><circle cx="27" cy="42" r="20"/><rect x="25" y="48" width="68" height="52" rx="14"/></g>
      <ellipse cx="20" cy="39" rx="1.6" ry="3.2" fill="#111"/>`),
  );
  expect(middleOf(painted(only(posePreview('working', { character }), 'laptop'))).x).toBeLessThan(40);
});

it("outlines props and effects with the drawing's own line", async () => {
  const widthsWith = async (width) => {
    const { character } = await bring(
      svg(
        `<rect x="22" y="12" width="56" height="86" rx="24" fill="#fd8" stroke="#000" stroke-width="${width}"/>${dots(35)}`,
      ),
    );
    return ['alerting', 'working'].map(
      (pose) =>
        toShapes(posePreview(pose, { character })).find(({ key }) => /^(fx:bang|prop:laptop)/.test(key)).strokeWidth,
    );
  };
  const [thin, thick] = [await widthsWith(0.8), await widthsWith(2.4)];
  for (const i of [0, 1]) expect(thick[i]).toBeGreaterThan(1.5 * thin[i]);
});

describe('a face', () => {
  it('that is near the ground drops no tear through it', async () => {
    const { character } = await bring(
      svg(`<rect x="5" y="60" width="90" height="40" rx="18" fill="#e63"/>${dots(86)}`),
    );
    const tears = [0, 200, 400].flatMap((time) => posePreview('sad', { character, time }).fx[0].marks);
    expect(Math.max(...tears.map(({ y }) => y))).toBeLessThan(100);
  });

  it('keeps the shape of a mouth that lies far below its eyes', () => {
    for (const pose of ['working', 'alerting', 'sleeping']) {
      const shapes = toShapes(posePreview(pose, { character: head.character }));
      const { path, matrix } = shapes.find(({ key }) => key === 'part:slot');
      expect(path).toBe(head.character.parts.find(({ id }) => id === 'slot').path);
      expect(matrix[0] * matrix[3] - matrix[1] * matrix[2]).toBeCloseTo(1);
    }
  });

  it('shuts eyes that look through a mask to pale lines on the mask', async () => {
    const { character } = await bring(MASKED);
    const asleep = bare(posePreview('idle', { character, expression: 'curve' }));
    const inMask = (test) =>
      painted(asleep, test).filter((at) => Math.abs(pointAt(at).y - 35) < 8 && Math.abs(pointAt(at).x - 50) < 26);
    const open = painted(bare(posePreview('idle', { character })), (red) => red > 200);
    const pale = inMask((red) => red > 200);
    expect(pale.length).toBeGreaterThan(20);
    expect(pale.length).toBeLessThan(open.length / 3);
    expect(inMask((red, _, blue) => blue > red + 30)).toEqual([]);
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

it.each(['working', 'waiting', 'happy', 'alerting'])(
  'arms that are lines keep their width and colour in %s',
  (pose) => {
    const frameOf = (name) => bare(posePreview(name, { character: stickArms.character }));
    const green = (name) => painted(frameOf(name), (r, g, b) => g > 120 && r < 60 && b < 60).length;
    expect(green(pose) / green('idle')).toBeGreaterThan(0.8);
    expect(green(pose) / green('idle')).toBeLessThan(1.3);
    expect(stickArms.character.parts.find(({ strokeWidth }) => strokeWidth > 5)).not.toHaveProperty('fill');
  },
);
