import { readFileSync } from 'node:fs';
import { defineCharacter, POSES } from 'statepet';
import { toPixels } from 'statepet/pixel';
import { toShapes } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { bentPosesOf, harmsOf } from '../../../scripts/mascots/harms.mjs';
import { weightReader } from '../../../src/render/skin/weights';
import { paintableSvg } from '../../../src/tools/pictures/paintable';
import { BODY, bring, FENNEC, painter, svg } from './support';

const EYES = '<circle cx="42" cy="30" r="3" fill="#111"/><circle cx="58" cy="30" r="3" fill="#111"/>';
/** One outline with no names: a trunk, two legs, and two arms that hang free. */
const figure = (fill) =>
  svg(
    `<path d="M50 10C66 10 71 22 70 42L92 62L86 68L69 56L68 84L66 100H56L54 86H46L44 100H34L32 84L31 56L14 68L8 62L30 42C29 22 34 10 50 10Z" fill="${fill}"/>${EYES}`,
  );
const FIGURE = figure('#5bc');
const DISC = svg('<circle cx="50" cy="50" r="40" fill="#27d"/><path d="M35 35h30v8H54v25h-8V43H35z" fill="#fff"/>');

const pets = {
  'one outline': await bring(FIGURE),
  'a flat picture': await bring(painter.png(FENNEC, { width: 300 })),
};
const { character, report } = pets['one outline'];

const SIDE = 150;
function silhouetteOf(frame) {
  const bare = { ...frame, fx: [], props: [], altitude: null, sink: 0 };
  const { data } = painter.pixels(paintableSvg(bare, { viewBox: { x: -25, y: -35, width: SIDE, height: SIDE } }, 1));
  return new Set(Array.from({ length: SIDE * SIDE }, (_, at) => at).filter((at) => data[4 * at + 3] > 100));
}

const harmsTo = (one, times) => harmsOf({ POSES, posePreview, paintableSvg, painter }, one, times);

describe.each(Object.entries(pets))('%s', (_, { character }) => {
  it('keeps its size, its pieces and its colours, in every pose', () => {
    expect(harmsTo(character)).toEqual([]);
  });

  it('shows its bend in pixel art', () => {
    const cellsOf = (pose) => toPixels({ ...posePreview(pose, { character }), fx: [], props: [] }).rows.flat();
    const [idle, bowed] = [cellsOf('idle'), cellsOf('reading')];
    expect(bowed.filter((cell, at) => !cell !== !idle[at]).length).toBeGreaterThan(60);
  });
});

describe('a drawing with no names', () => {
  const eyeOf = (frame) => toShapes(frame).find(({ key }) => key === `part:${character.parts[1].id}`).matrix;

  it('tilts its head over planted feet, and never squeezes its eyes', () => {
    const feetOf = (pose) => {
      const frame = posePreview(pose, { character });
      const standing = {
        ...frame,
        joints: { ...frame.joints, root: { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 } },
      };
      return [...silhouetteOf(standing)].filter((at) => at >= 130 * SIDE);
    };
    for (const pose of ['thinking', 'reading', 'working']) {
      const [a, b, c, d] = eyeOf(posePreview(pose, { character }));
      expect(Math.abs(b)).toBeGreaterThan(0.15);
      expect([a - d, b + c, Math.hypot(a, b)]).toEqual([expect.closeTo(0), expect.closeTo(0), expect.closeTo(1)]);
      const planted = feetOf('idle');
      expect(feetOf(pose).filter((at) => !planted.includes(at)).length).toBeLessThan(0.03 * planted.length);
    }
  });

  it('bends in most poses, where a rigid one only moves', async () => {
    const bentIn = (one) => bentPosesOf({ posePreview, paintableSvg, painter }, one).length;
    expect(bentIn(character)).toBeGreaterThanOrEqual(4);
    expect(bentIn((await bring(FIGURE, { rigid: true })).character)).toBeLessThan(4);
  });

  it('waves an arm that it found', () => {
    const turns = [1000, 500].map((time) => posePreview('waiting', { character, time }).joints.armLeft.rotation);
    expect(turns[0]).toBeGreaterThan(45);
    expect(turns[0] - turns[1]).toBeGreaterThan(25);
  });

  it('stands its props on the ground, in its own hue', () => {
    const [laptop] = posePreview('working', { character }).props;
    expect(laptop.transform.y).toBeCloseTo(100, 0);
    const [red, , blue] = character.palette.cover.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
    expect(blue).toBeGreaterThan(1.5 * red);
  });

  it('can be seen on a dark page if it is black, and gets no rim if it is not', async () => {
    const black = (await bring(figure('#111'))).character;
    const isRim = ({ stroke }) => stroke === 'rim';
    const atRest = (one) => harmsOf({ POSES: [], posePreview, paintableSvg, painter }, one);
    expect(atRest(black)).toEqual([]);
    expect(atRest({ ...black, parts: black.parts.filter((part) => !isRim(part)) })).toEqual([
      'it is lost on a dark page',
    ]);
    expect(character.parts.some(isRim)).toBe(false);
  });

  it('sheds no tears without eyes', async () => {
    const tearsOf = (one) => posePreview('sad', { character: one }).fx.length;
    expect([tearsOf(character), tearsOf((await bring(svg(BODY))).character)]).toEqual([1, 0]);
  });

  it('sheds tears from eyes that are only pupils', () => {
    const parts = character.parts
      .filter(({ feature }) => !feature?.startsWith('lid'))
      .map((part) => ({ ...part, feature: part.feature?.replace('eye', 'pupil') }));
    expect(posePreview('sad', { character: defineCharacter({ ...character, parts }) }).fx).toHaveLength(1);
  });
});

it('keeps a character of version 2 to one size', () => {
  const old = defineCharacter(JSON.parse(readFileSync('test/formats/character/fixtures/character-v2.json', 'utf8')));
  expect(harmsTo(old, [600]).filter((harm) => harm.includes('its area'))).toEqual([]);
});

describe('a badge', () => {
  it('stays rigid unless it is told to bend, and any drawing can be told not to', async () => {
    const bends = async (...given) => !!(await bring(...given)).character.skin;
    expect([await bends(DISC), await bends(DISC, { rigid: false }), await bends(FIGURE, { rigid: true })]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('may be any shape with straight edges, unless it has eyes', async () => {
    const WEDGE = '<path d="M10 10H90L76 100H24Z" fill="#27d"/>';
    const [logo, creature] = [await bring(svg(WEDGE)), await bring(svg(WEDGE + EYES))];
    expect([!!logo.character.skin, !!creature.character.skin]).toEqual([false, true]);
    expect(logo.report.found.join()).toContain('its edges are straight');
  });
});

describe('pins', () => {
  it('replace a guess, or take it away', async () => {
    const tail = { root: { x: 76, y: 44 }, tip: { x: 97, y: 61 } };
    const { bones } = (await bring(FIGURE, { pins: { tail, armLeft: null } })).report;
    expect(report.bones.map(({ id }) => id)).toEqual(expect.arrayContaining(['armLeft', 'armRight']));
    expect(bones.filter(({ id }) => id.startsWith('arm'))).toEqual([]);
    expect(bones).toContainEqual({ id: 'tail', ...tail, from: 'pin', sureness: 1, doubtful: false });
  });

  it('leave the guess of the other arm as it was', async () => {
    const arm = (bones, id) => bones.find((bone) => bone.id === id);
    const { root, tip } = arm(report.bones, 'armLeft');
    const { bones } = (await bring(FIGURE, { pins: { armLeft: { root, tip } } })).report;
    expect(bones.map(({ id }) => id).sort()).toEqual(report.bones.map(({ id }) => id).sort());
    expect(arm(bones, 'armRight')).toMatchObject({ from: 'shape', tip: arm(report.bones, 'armRight').tip });
  });

  it('move a hanging arm without the side of the body that it hangs by', async () => {
    const arms = '<path d="M30 40h-7v42M70 40h7v42" fill="none" stroke="#5bc" stroke-width="6"/>';
    const drawing = svg(`<rect x="29" y="10" width="42" height="90" rx="12" fill="#5bc"/>${arms}`);
    const pins = { armLeft: { root: { x: 18, y: 33 }, tip: { x: 5, y: 78 } } };
    const weightAt = weightReader((await bring(drawing, { pins })).character.skin.weights.armLeft);
    expect(weightAt({ x: 23, y: 75 })).toBe(1);
    expect(weightAt({ x: 30, y: 52 })).toBeLessThan(0.05);
  });

  it('are refused off the drawing', async () => {
    const pins = { armLeft: { root: { x: 20, y: 10 }, tip: { x: 0, y: 0 } } };
    await expect(bring(FIGURE, { pins })).rejects.toThrow(/tip of the pin armLeft is not on the drawing/);
  });
});
