import { POSES, STATUSES, VARIANTS } from 'statepet';
import { eyesFace } from 'statepet/faces';
import { toKaomoji } from 'statepet/kaomoji';
import { toPixels } from 'statepet/pixel';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { outlookOf } from '../../../src/engine/outlook';
import { previewTake } from '../../../src/engine/preview';
import { drive } from '../../support/driver';
import { CHARACTERS, extent, film, shapeOf, slab } from './support';

const HELD = [...STATUSES, ...Object.values(VARIANTS)];
const nameOf = (pose) => pose.name ?? pose;
const propOf = ({ props = [] }, id) => props.find((prop) => prop.id === id);

function calm(options) {
  const driver = drive({ sleepAfterMs: Infinity, ...options });
  driver.pet.setMotion('off');
  driver.wait(1000);
  return driver;
}

describe('needing the user', () => {
  it('has a colour that no other pose uses', () => {
    const asks = (pose) => toShapes(posePreview(pose)).some(({ fill }) => fill?.name === 'ask');
    expect([...POSES, ...Object.values(VARIANTS)].filter(asks)).toEqual(['waiting']);
  });

  it.each(CHARACTERS)('raises the hand of $name above its eyes', (character) => {
    const frame = posePreview('waiting', { character });
    expect(extent(shapeOf(frame, 'part:armLeft')).bottom).toBeLessThan(extent(shapeOf(frame, 'face:eyeLeft:0')).top);
  });

  it('opens with the sign and a jump, keeps the sign up, and calls again less and less often', () => {
    const driver = calm();
    driver.pet.setStatus('waiting');
    const frames = film(driver, 80_000, 200);
    expect(frames[1]).toMatchObject({ pose: 'clapping', face: { eye: frames.at(-1).face.eye } });
    expect(frames.slice(1).every((frame) => propOf(frame, 'question').transform.scaleX === 1)).toBe(true);
    const jumps = frames.filter(({ joints }) => joints.root.y < -8).map(({ time }) => time);
    const calls = jumps.filter((time, i) => !(time - jumps[i - 1] < 2000));
    const gaps = calls.slice(1).map((time, i) => time - calls[i]);
    expect(calls[0]).toBeLessThan(3000);
    expect(gaps.length).toBeGreaterThan(2);
    expect(gaps.every((gap, i) => !i || gap > gaps[i - 1])).toBe(true);
  });

  it('leaves clapping as applause when nobody is needed', () => {
    expect(posePreview('clapping').props).toBeUndefined();
  });
});

describe('work', () => {
  it('repeats exactly at the period that it reports', () => {
    for (const character of CHARACTERS) {
      for (const pose of HELD) {
        const { period } = outlookOf(previewTake(pose, { character, time: 0 }), 0);
        expect(period).toBeLessThanOrEqual(8000);
        // These moments lie between flourishes.
        const [first, second] = [10_130, 10_130 + period].map((time) => {
          const { joints, props, fx } = posePreview(pose, { character, time });
          return JSON.stringify(
            [joints, props, fx],
            (_, value) => value?.toFixed?.(3).replace('-0.000', '0.000') ?? value,
          );
        });
        expect(second, `${character.name} ${nameOf(pose)}`).toBe(first);
      }
    }
  });

  it('winds up before a change and overshoots after it, unless the change is urgent', () => {
    const leans = (status) => {
      const driver = calm();
      driver.pet.setStatus(status);
      const turns = film(driver, 300, 10).map(({ joints }) => joints.body.rotation);
      return turns.map((turn) => turn / turns.at(-1));
    };
    expect(Math.min(...leans('listening'))).toBeLessThan(-0.05);
    expect(Math.max(...leans('listening'))).toBeGreaterThan(1.05);
    expect(Math.min(...leans('alerting'))).toBeGreaterThanOrEqual(0);
  });

  it('puts one prop away before it takes out the next, and fades neither', () => {
    const driver = calm();
    driver.pet.setStatus('reading');
    driver.wait(1000);
    driver.pet.setStatus('searching');
    const frames = film(driver, 300, 20);
    const sizes = (id) => frames.map((frame) => propOf(frame, id)?.transform.scaleY ?? 0);
    expect(sizes('book').some((size) => size > 0.1 && size < 0.9)).toBe(true);
    expect(sizes('book').filter((size, i) => size && sizes('lens')[i])).toEqual([]);
    expect(sizes('lens').at(-1)).toBe(1);
    expect(frames.flatMap(({ props = [] }) => props).every(({ opacity }) => opacity === 1)).toBe(true);
  });

  it.each([0, 1, 2, 3])('delegates to %i companions', (companions) => {
    const frame = posePreview({ ...VARIANTS.delegating, companions });
    expect(frame.props ?? []).toHaveLength(companions);
    expect(toKaomoji(frame).split('ᴥ')).toHaveLength(companions + 1);
  });

  it.each(['idle', 'thinking', 'celebrate'])("is done in each character's own manner: %s", (pose) => {
    const moves = ({ poses }) =>
      [500, 1300, 22_600].map((time) => posePreview(pose, { time, character: { ...CHARACTERS[0], poses } }).joints);
    expect(new Set(CHARACTERS.map((character) => JSON.stringify(moves(character)))).size).toBe(CHARACTERS.length);
  });
});

it('trades fine props for a larger symbol and thicker lines under 40 px', () => {
  const [small, large] = [39, 40].map((size) => posePreview('working', { size }));
  expect([small.props, large.props?.length > 0]).toEqual([undefined, true]);
  expect(extent(shapeOf(small, 'fx:arc:0:0')).width).toBeGreaterThan(1.3 * extent(shapeOf(large, 'fx:arc:0:0')).width);
  expect(shapeOf(small, 'part:body').strokeWidth).toBeGreaterThan(shapeOf(large, 'part:body').strokeWidth);
  expect(shapeOf(posePreview('reading', { size: 24 }), 'fx:page:0:0')).toBeDefined();
});

describe.each([
  ['filling its box', 100, 100],
  ['tall', 36, 100],
  ['wide', 100, 40],
])('a flat picture, %s', (_, width, height) => {
  const shape = slab(width, height, { own: true });
  const body = { id: 'body', role: 'body', parent: 'root', pivot: { x: 50, y: 100 } };
  const character = {
    ...shape,
    version: 2,
    joints: [...shape.joints, body],
    parts: [{ ...shape.parts[0], joint: 'body' }],
  };

  it('is left as it is at rest', () => {
    expect(extent(shapeOf(posePreview('idle', { character }), 'part:body'))).toMatchObject({ width, height });
  });

  it('keeps its size in every status, whichever way it faces', () => {
    const frames = ['left', 'right'].flatMap((facing) =>
      [...HELD, 'sleeping'].map((pose) => posePreview(pose, { character, facing })),
    );
    const areas = frames
      .map((frame) => shapeOf(frame, 'part:body').matrix)
      .map(([a, b, c, d]) => Math.abs(a * d - b * c));
    expect(Math.min(...areas)).toBeGreaterThan(0.85);
    expect(Math.max(...areas)).toBeLessThan(1.2);
    expect(new Set(frames.filter(({ facing }) => facing === 'right').map((frame) => toSvg(frame))).size).toBe(
      HELD.length + 1,
    );
  });

  it('holds the sign, and shows the symbol of what it cannot hold', () => {
    expect(propOf(posePreview('waiting', { character }), 'question')).toBeDefined();
    expect(shapeOf(posePreview('searching', { character }), 'fx:lens:0:0')).toBeDefined();
  });

  it('still shows its status above the platform when it ducks', () => {
    for (const pose of ['reading', 'waiting', 'alerting', VARIANTS.done]) {
      const frame = posePreview(pose, { character, ducked: true });
      const signs = toShapes(frame).filter(({ key }) => /^(fx|prop):(?!pole)/.test(key));
      expect(frame.sink).toBeGreaterThan(0);
      expect(Math.max(...signs.map((sign) => extent(sign).bottom)), nameOf(pose)).toBeLessThan(100);
    }
  });
});

it('walks with its feet in turn, and keeps its props', () => {
  const [first, second] = [125, 375].map((time) => posePreview('reading', { time, walking: true }));
  const lifted = ({ joints }) => Math.sign(joints.footLeft.y - joints.footRight.y);
  expect(lifted(first) * lifted(second)).toBe(-1);
  expect(propOf(first, 'book')).toBeDefined();
});

describe('a voice', () => {
  const heard = (pose, level, options, shape = 0) =>
    posePreview(pose, { time: 500, voice: { level, shape }, ...options });

  it('opens the mouth by its level and shapes it by its sound, in every renderer', () => {
    const [quiet, round, wide] = [
      [0.02, 0],
      [0.9, -1],
      [0.9, 1],
    ].map(([level, shape]) => heard(VARIANTS.speaking, level, {}, shape));
    expect(round.face.lips.open).toBeGreaterThan(3 * quiet.face.lips.open);
    expect(wide.face.lips.width).toBeGreaterThan(1.5 * round.face.lips.width);
    for (const draw of [toSvg, toPixels, toKaomoji]) {
      expect(new Set([quiet, round, wide].map((frame) => JSON.stringify(draw(frame)))).size).toBe(3);
    }
  });

  it('bobs a face that has no mouth', () => {
    const height = (level, face) => heard(VARIANTS.speaking, level, { face }).joints.body.scaleY;
    expect(height(1, eyesFace)).toBeGreaterThan(height(0, eyesFace) + 0.05);
    expect(height(1)).toBe(height(0));
  });

  it('moves the ears and the effect of a listener, and not its mouth', () => {
    const [quiet, loud] = [0, 1].map((level) => heard('listening', level));
    expect(loud.joints.earLeft.rotation).toBeGreaterThan(quiet.joints.earLeft.rotation + 20);
    expect(loud.fx[0].marks[0].scaleX).toBeGreaterThan(quiet.fx[0].marks[0].scaleX);
    expect(loud.face.lips).toEqual(quiet.face.lips);
  });

  it('leaves the mouth shut between words', () => {
    const driver = calm();
    driver.pet.setStatus(VARIANTS.speaking);
    driver.pet.input({ type: 'voice', level: 0.8 });
    driver.wait(150);
    expect(film(driver, 1000, 50).filter(({ face }) => face.lips.open)).toEqual([]);
  });
});
