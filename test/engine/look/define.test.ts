import { definePose, POSES, VARIANTS } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { toKaomoji } from 'statepet/kaomoji';
import { toPixels } from 'statepet/pixel';
import { POSE_TABLE, toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { drive } from '../../support/driver';
import { CHARACTERS, extent, shapeOf, slab } from './support';

const own = (traits) => definePose({ name: 'mine', extends: 'working', ...traits });
const SQUARE = { path: 'M-5 -5L5 -5 5 5 -5 5Z', fill: 'gold' };

describe('definePose', () => {
  it('gives a frozen copy that survives JSON, without unknown keys', () => {
    const given = { clip: { lean: [0, 4, 500] }, props: [{ parts: [SQUARE] }] };
    const pose = own({ ...given, note: 'x', mouth: undefined });
    expect(pose).toStrictEqual({ name: 'mine', extends: 'working', ...given });
    expect([pose, pose.clip.lean, pose.props[0].parts[0]].every(Object.isFrozen)).toBe(true);
    expect(Object.isFrozen(SQUARE)).toBe(false);
    expect(definePose(JSON.parse(JSON.stringify(pose)))).toEqual(pose);
    expect(definePose(pose)).toBe(pose);
  });

  it.each([
    [{ name: 'two words' }, /pose.name must be a letter/],
    [{ name: 'constructor' }, /pose.name/],
    [{ extends: 'deploying' }, /pose.extends must be one of idle/],
    [{ label: 7 }, /pose.label must be a string/],
    [{ eyes: [] }, /pose.eyes.length must be from 1 to 16/],
    [{ eyes: ['dot', 'dots'] }, /pose.eyes\[1\] must be one of/],
    [{ interval: [900, 300] }, /the least time, then the most/],
    [{ effect: 'smoke' }, /pose.effect must be one of zz/],
    [{ duration: Number.NaN }, /pose.duration must be a number/],
    [{ companions: 4 }, /pose.companions/],
    [{ clip: { wiggle: 1 } }, /each key of pose.clip must be one of rise/],
    [{ clip: { lean: [0, 4, 7] } }, /pose.clip.lean\[2\] must be a number from 100 to 60000/],
    [{ clip: { lean: { keys: [] } } }, /lean.keys.length must be from 1 to 128/],
    [{ clip: { lean: { keys: [{ at: 0 }] } } }, /keys\[0\].value must be a number/],
    [{ clip: { lean: { keys: [{ at: 0, value: 1, ease: 'bounce' }] } } }, /keys\[0\].ease must be one of linear/],
    [{ clip: { lean: { keys: [90, 40].map((at) => ({ at, value: at })) } } }, /lean must be keys in order of time/],
    [{ clip: { lean: { keys: [0, 700].map((at) => ({ at, value: at })), period: 500 } } }, /within one period/],
    [{ clip: { lean: { through: new Array(3) } } }, /through\[0\] must be a number/],
    [{ props: [{ parts: [{ path: 'm0 0l5 5' }] }] }, /parts\[0\].path must be .* absolute/],
    [{ props: [{ parts: [{ path: 'M0 0L5"/><script>' }] }] }, /parts\[0\].path/],
    [{ props: [{ parts: [{ path: 'M0 0Q5 5' }] }] }, /parts\[0\].path/],
    [{ props: [{ parts: [{ ...SQUARE, fill: '#f80' }] }] }, /fill must be a name in the pose's palette/],
    [{ props: [{ id: 'prop1', parts: [] }, { parts: [] }] }, /different ids/],
    [{ palette: { hull: 'url(x)' } }, /pose.palette.hull must be a CSS colour/],
  ])('names the fault in %j', (traits, message) => {
    expect(() => own(traits)).toThrow(message);
  });

  it("takes any built-in pose's clip and props, and any built-in character's manner", () => {
    for (const pose of POSES) {
      const { clip, props, flourish } = POSE_TABLE[pose];
      expect(own({ clip, props, flourish })).toMatchObject({ clip, ...(props && { props }) });
    }
    for (const pose of CHARACTERS.flatMap(({ poses = [] }) => poses)) expect(definePose(pose)).toEqual(pose);
  });
});

describe('a variant', () => {
  it('looks like what it extends until it replaces a trait', () => {
    const { variant, ...frame } = posePreview(own({}));
    expect([variant, frame]).toEqual(['mine', posePreview('working')]);
    expect(frame).not.toHaveProperty('variant');
  });

  it.each([
    { eyes: 'star' },
    { mouth: 'laugh' },
    { blush: 1 },
    { effect: 'rise' },
    { clip: { armLeft: 130 } },
    { companions: 2 },
  ])('shows %j in SVG, pixels and kaomoji', (traits) => {
    const [before, after] = [posePreview(own({ clip: {} })), posePreview(own({ clip: {}, ...traits }))];
    for (const draw of [toSvg, toPixels, toKaomoji]) expect(draw(after)).not.toEqual(draw(before));
  });

  it('takes each trait from the character, else the app, else ours', () => {
    const character = { ...defaultCharacter, poses: [{ ...VARIANTS.done, mouth: 'cat' }] };
    const { face, props } = posePreview({ ...VARIANTS.done, mouth: 'o', eyes: 'star' }, { character });
    expect([face.mouth, face.eye, props[0].id]).toEqual(['cat', 'star', 'tick']);
  });

  it('carries a prop on a joint named by role or id, or else on the body', () => {
    const carrier = (joint, character) =>
      posePreview(own({ props: [{ joint, parts: [SQUARE] }] }), { character }).props[0].joint;
    expect(['antenna', 'handLeft', 'wing'].map((joint) => carrier(joint))).toEqual(['antenna', 'handLeft', 'body']);
    expect(carrier('armRight', slab(60, 60))).toBe('root');
  });

  it('paints a prop from its own palette, under the colours of the pet', () => {
    const pose = own({ palette: { hull: 'teal' }, props: [{ id: 'boat', parts: [{ ...SQUARE, fill: 'hull' }] }] });
    const color = (colors) => shapeOf(posePreview(pose, { colors }), 'prop:boat:0').fill.color;
    expect([color({}), color({ hull: 'red' })]).toEqual(['teal', 'red']);
  });

  it.each(CHARACTERS)('puts the hand of $name on its prop, and keeps the hand in shape', (character) => {
    const pose = own({ clip: {}, props: [{ parts: [], x: 100, y: 40, rightHand: { x: 0, y: 0 } }] });
    const paw = (frame) => toShapes(frame).find(({ key }) => key === 'part:armRight');
    const hand = paw(posePreview(pose, { character }));
    const { left, right, top, bottom } = extent(hand);
    expect(Math.hypot((left + right) / 2 - 100, (top + bottom) / 2 - 40)).toBeLessThan(3);
    expect(Math.hypot(hand.matrix[2], hand.matrix[3])).toBeCloseTo(1);
  });

  it('plays once for its own duration', () => {
    const driver = drive();
    driver.wait(1000);
    driver.pet.react(definePose({ name: 'nod', extends: 'happy', duration: 1200 }));
    driver.wait(1190);
    expect(driver.pet.getFrame()).toMatchObject({ variant: 'nod', duration: 1200 });
    driver.wait(20);
    expect(driver.pose).toBe('idle');
  });
});

describe('timed keys', () => {
  const moved = (x, traits = {}) => {
    const pose = definePose({ name: 'mine', extends: 'happy', props: [{ parts: [SQUARE], x }], ...traits });
    return (time) => posePreview(pose, { time }).props[0].transform.x;
  };

  it.each([
    ['linear', 25],
    ['in', 6.25],
    ['out', 43.75],
    ['inOut', 15.625],
    ['step', 0],
  ])('with the ease %s are a quarter of the way through at %d', (ease, value) => {
    const x = moved({ keys: [0, 400].map((at) => ({ at, value: at / 4, ease })) });
    expect([x(0), x(100), x(400), x(900)]).toEqual([0, value, 100, 100]);
  });

  it('hold, trail by a delay, and loop with any period', () => {
    const keys = [
      { at: 0, value: 0, hold: 200, ease: 'linear' },
      { at: 400, value: 30, ease: 'linear' },
    ];
    const x = moved({ keys, period: 700, delay: 50 });
    expect([250, 350, 450, 600, 750, 7450].map(x)).toEqual([0, 15, 30, 15, 0, 30]);
  });

  it('make a variant last until the last of them, and follow the duration of a variant that inherits them', () => {
    expect(moved({ keys: [0, 5000].map((at) => ({ at, value: at / 100 })) })(5000)).toBe(50);
    const slow = definePose({ name: 'slow', extends: 'playful', duration: 1920 });
    const spin = (pose, time) => posePreview(pose, { time }).joints.root.rotation;
    expect(spin(slow, 1000)).toBeCloseTo(spin('playful', 500), -1);
  });
});
