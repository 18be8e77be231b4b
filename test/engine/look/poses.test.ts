import { POSES, STATUSES } from 'statepet';
import { evaluateFx, FX_KINDS, POSE_TABLE, toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { drive } from '../../support/driver';
import { CHARACTERS, extent, FACES, film, shapeOf } from './support';

const BUSY = STATUSES.filter((status) => status !== 'idle' && status !== 'typing');

describe('the pose table', () => {
  it('uses all eight core poses, each standing for itself', () => {
    const cores = new Set(POSES.map((pose) => POSE_TABLE[pose].core));
    expect([...cores].sort().join(' ')).toBe('dizzy happy idle sad sleeping surprised waiting working');
    for (const core of cores) expect(POSE_TABLE[core].core).toBe(core);
    expect(POSE_TABLE.alerting.core).toBe('sad');
  });
});

describe.each(CHARACTERS)('$name', (character) => {
  it.each(FACES)('has a still of its own for every pose with the $name face', (face) => {
    const stills = POSES.map((pose) => toSvg(posePreview(pose, { character, face })));
    expect(new Set(stills).size).toBe(POSES.length);
    expect(stills.filter((svg) => /NaN|Infinity|undefined/.test(svg))).toEqual([]);
  });

  it('keeps every still inside the standalone picture', () => {
    const outside = POSES.flatMap((pose) => {
      const frame = posePreview(pose, { character });
      return toShapes(frame).flatMap((shape) => {
        const { left, right, top, bottom } = extent(shape);
        return left < -10 || right > 110 || top < -16 || (bottom > 104 && !frame.sink) ? `${pose} ${shape.key}` : [];
      });
    });
    expect(outside).toEqual([]);
  });

  it('leaves a tip showing when away, and its eyes when peeking', () => {
    const away = posePreview('away', { character });
    const tip = 100 - Math.min(...toShapes(away).map((shape) => extent(shape).top));
    expect(tip).toBeGreaterThan(24);
    expect(extent(shapeOf(away, 'face:eyeLeft:0')).top).toBeGreaterThan(100);
    expect(extent(shapeOf(posePreview('peeking', { character }), 'face:eyeLeft:0')).bottom).toBeLessThan(100);
  });
});

describe('effects', () => {
  it.each(FX_KINDS)('%s moves, repeats within 4 s, keeps its glyphs and stays in the picture', (kind) => {
    const at = (time) => evaluateFx(kind, time);
    expect(at(4123)).toEqual(at(123));
    expect(at(123).marks).not.toEqual(at(290).marks);
    const idle = posePreview('idle');
    for (let time = 0; time < 4000; time += 130) {
      expect(at(time).marks.map(({ glyph }) => glyph)).toEqual(at(0).marks.map(({ glyph }) => glyph));
      const drawn = toShapes({ ...idle, fx: [at(time)] }).filter(({ key }) => key.startsWith('fx:'));
      expect(drawn.every(({ opacity }) => opacity >= 0 && opacity <= 1)).toBe(true);
      const seen = kind === 'gather' ? [] : drawn.filter(({ opacity }) => opacity > 0.1).map(extent);
      expect(seen.filter(({ left, right, top }) => left < -10 || right > 110 || top < -16)).toEqual([]);
    }
  });

  it('name an unknown kind or a bad time', () => {
    expect(() => evaluateFx('smoke', 0)).toThrow(/kind must be one of zz/);
    expect(() => evaluateFx('zz', Number.NaN)).toThrow(/time must be a finite number/);
  });

  it('show real progress, and roam when it is unknown', () => {
    const bar = (progress, time) => extent(shapeOf(posePreview('progress', { progress, time }), 'fx:progress:1:0'));
    expect(bar(0, 0).width).toBe(0);
    expect(bar(0.25, 0).width / bar(1, 0).width).toBeCloseTo(0.25);
    expect(bar(0.25, 700)).toEqual(bar(0.25, 0));
    expect(bar(null, 500).left).toBeGreaterThan(bar(null, 1500).left + 15);
  });

  it('are not mirrored or turned with the body', () => {
    const frame = posePreview('sleeping');
    const effect = (changes) => toShapes({ ...frame, ...changes }).filter(({ key }) => key.startsWith('fx:'));
    // Two letters, each over its pale edge.
    expect(effect({})).toHaveLength(4);
    expect(effect({ facing: 'left', rotation: 70 })).toEqual(effect({}));
  });

  it('keep showing each busy status, above the ground, in every phase', () => {
    expect(new Set(BUSY.map((status) => POSE_TABLE[status].effect)).size).toBe(BUSY.length);
    for (const base of BUSY) {
      for (const pose of [
        'waking',
        'held',
        'hopping',
        'airborne',
        'splat',
        'despawning',
        'spawning',
        'away',
        'clapping',
      ]) {
        const effect = posePreview(pose, { base }).fx.find(({ kind }) => kind === POSE_TABLE[base].effect);
        expect(
          effect.marks.some(({ opacity, y }) => opacity > 0.5 && y < 90),
          `${base} ${pose}`,
        ).toBe(true);
      }
    }
  });

  it('vanish by appearing backwards', () => {
    for (const time of [100, 400, 650]) {
      const [forwards, backwards] = [
        posePreview('spawning', { time }),
        posePreview('despawning', { time: 800 - time }),
      ];
      expect(backwards.fx[0].phase).toBeCloseTo(forwards.fx[0].phase);
      expect(backwards.joints.root.scaleX).toBeCloseTo(forwards.joints.root.scaleX);
    }
  });
});

describe('the body', () => {
  const calm = (options) => {
    const driver = drive(options);
    driver.pet.setMotion('off');
    driver.wait(1000);
    return driver;
  };

  it('crouches, leaps and lands in a hop', () => {
    const driver = calm();
    driver.key('ArrowLeft');
    const joints = film(driver, 440, 10).map((frame) => frame.joints);
    const height = (ms) => -joints[ms / 10 - 1].root.y;
    expect([height(70), height(300)].map(Math.abs)).toEqual([0, 0]);
    expect(height(180)).toBeGreaterThan(19);
    expect([70, 150, 300].map((ms) => Math.sign(joints[ms / 10 - 1].body.scaleY - 1))).toEqual([-1, 1, -1]);
  });

  it('blends between poses, and does not unwind after a spin', () => {
    const driver = calm();
    driver.pet.react('playful');
    expect(Math.max(...film(driver, 950, 10).map(({ joints }) => joints.root.rotation))).toBeGreaterThan(355);
    driver.wait(10);
    const after = film(driver, 300, 10).map(({ joints }) => joints);
    expect(Math.max(...after.map(({ root }) => Math.abs(root.rotation)))).toBeLessThan(1);
    const ears = after.map(({ earLeft }) => earLeft.rotation);
    expect([ears[0] > 80, ears[14] > 20 && ears[14] < 70, ears.at(-1)]).toEqual([true, true, 0]);
  });

  it('gives a small squash for a tap while busy', () => {
    const driver = calm();
    driver.pet.setStatus('thinking');
    driver.wait(1000);
    driver.tap();
    const heights = film(driver, 300, 10).map(({ joints }) => joints.body.scaleY);
    expect([Math.min(...heights), heights.at(-1)]).toEqual([expect.closeTo(0.88, 2), 1]);
  });

  it('sinks in 200 ms', () => {
    const driver = calm();
    driver.pet.setAway(true);
    const sinks = film(driver, 300, 100).map(({ sink }) => sink);
    expect(sinks).toEqual([sinks[2] / 2, sinks[2], posePreview('away').sink]);
  });

  it('leaves its shadow on the platform, and has none over the void', () => {
    const frame = posePreview('held');
    const shadow = (altitude) => shapeOf({ ...frame, size: 50, altitude }, 'shadow');
    expect(shadow(20).matrix[5] - shadow(0).matrix[5]).toBeCloseTo(40);
    expect(shadow(20).opacity).toBeLessThan(shadow(0).opacity);
    expect(shadow(null)).toBeUndefined();
  });

  it('never varies under reduced motion', () => {
    const driver = drive({ reducedMotion: true });
    for (const status of STATUSES) {
      driver.pet.setStatus(status);
      driver.wait(2100);
      expect(new Set(film(driver, 1400, 350).map((frame) => toSvg(frame))).size, status).toBe(1);
    }
  });
});
