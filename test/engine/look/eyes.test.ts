import fc from 'fast-check';
import { defineCharacter } from 'statepet';
import { cuteFace, eyesFace, lineFace } from 'statepet/faces';
import { CUTE_EYES, EYE_NAMES, morphEye, toShapes } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { drive } from '../../support/driver';
import { extent, FACES, film, shapeOf, slab } from './support';

const LEFT = 'face:eyeLeft:0';
const RIGHT = 'face:eyeRight:0';
const degrees = (angle) => (angle * Math.PI) / 180;

describe('eyes', () => {
  it('mirror a brow on the right', () => {
    for (const [left, right] of [CUTE_EYES.sad, CUTE_EYES.mad]) {
      expect([left.brow, right.brow, right.browAngle]).toEqual([1, 1, -left.browAngle]);
    }
    expect(Math.sign(CUTE_EYES.sad[0].browAngle)).toBe(-Math.sign(CUTE_EYES.mad[0].browAngle));
  });

  it.each(FACES)('let any name be pinned on $name, in place of heart eyes too', (face) => {
    for (const expression of EYE_NAMES) {
      const frame = posePreview(expression === 'arch' ? 'idle' : 'love', { face, expression });
      expect(frame.face.eye).toBe(expression);
      expect(extent(shapeOf(frame, LEFT)).width).toBeGreaterThan(1);
    }
    expect(JSON.parse(JSON.stringify(face))).toEqual(face);
  });
});

describe('morphing', () => {
  const stroke = (angle, bend = 0) => ({ ...CUTE_EYES.curve[0], angle: degrees(angle), bend });

  it('turns the shorter way, modulo half a turn', () => {
    expect(Math.abs(morphEye(stroke(80), stroke(-80), 0.5).angle)).toBeCloseTo(degrees(90));
    expect(morphEye(stroke(40), stroke(-40), 0.5).angle).toBeCloseTo(0);
  });

  it('keeps a bend on its side when it renames the angle', () => {
    const { angle, bend } = morphEye(stroke(80, 1), stroke(-80, 1), 1e-9);
    expect(bend * Math.sin(angle)).toBeCloseTo(Math.sin(degrees(80)));
  });

  it('gives a valid eye at every point between any two', () => {
    const eye = fc.constantFrom(...FACES.flatMap((face) => Object.values(face.eyes).flat()));
    fc.assert(
      fc.property(eye, eye, fc.double({ min: 0, max: 1, noNaN: true }), (a, b, t) => {
        const mixed = morphEye(a, b, t);
        expect([morphEye(a, b, 0), morphEye(a, b, 1)]).toEqual([a, b]);
        expect(Object.values(mixed).every(Number.isFinite)).toBe(true);
        expect(mixed.width).toBeCloseTo(a.width + (b.width - a.width) * t);
      }),
      { seed: 1 },
    );
  });

  it('starts an interrupted morph from the face as it is, and ends on the table', () => {
    const driver = drive();
    driver.pet.setMood('happy');
    driver.wait(150);
    const { eyes, lips, blush } = driver.pet.getFrame().face;
    // A critically damped spring at 8 rad/s.
    expect(blush).toBeCloseTo(1 - 2.2 * Math.exp(-1.2), 2);
    driver.pet.setMood('sad');
    expect(driver.pet.getFrame().face).toMatchObject({ eye: 'sad', eyes, lips, blush });
    const widths = film(driver, 1000, 10).map(({ face }) => face.eyes[0].width);
    expect(Math.max(...widths.slice(1).map((width, i) => Math.abs(width - widths[i])))).toBeLessThan(0.02);
    expect(driver.pet.getFrame().face.eyes).toEqual(CUTE_EYES.sad);
  });
});

describe('the size rules', () => {
  const eyeOn = (data, face = cuteFace, key = LEFT, expression = 'dot') =>
    extent(shapeOf(posePreview('idle', { character: defineCharacter(data), face, expression }), key));

  it.each([
    ['7.8% of the width', 70, 80, 70 * 0.078],
    ['at most 8% of the height', 90, 50, 4],
    ['at least 5% of the height', 30, 90, 4.5],
  ])('make a cute eye %s', (_, width, height, radius) => {
    expect(eyeOn(slab(width, height)).width / 2).toBeCloseTo(radius, 2);
  });

  it('measure the width at eye level, and ignore the size of the face box', () => {
    const cone = { ...slab(80, 60), outline: 'M30 40L70 40L90 100L10 100Z' };
    expect(eyeOn(cone).width / 2).toBeCloseTo(60 * 0.078, 2);
    expect(eyeOn(slab(70, 80, { x: 0, width: 100 }))).toEqual(eyeOn(slab(70, 80)));
  });

  it('leave 2.6 radii between cute eyes', () => {
    const left = eyeOn(slab(70, 80));
    expect((eyeOn(slab(70, 80), cuteFace, RIGHT).left - left.right) / (left.width / 2)).toBeCloseTo(2.6, 2);
  });

  it('make a plain eye a fifth of the width and a quarter of the height, a little over one eye apart', () => {
    const left = eyeOn(slab(74, 68), eyesFace);
    expect(left.width / 74).toBeCloseTo(0.2, 2);
    expect(left.height / 68).toBeCloseTo(0.25, 2);
    expect((eyeOn(slab(74, 68), eyesFace, RIGHT).left - left.right) / left.width).toBeCloseTo(1.1, 1);
    expect(eyeOn(slab(74, 68), eyesFace, LEFT, 'closed').width / left.width).toBeCloseTo(1, 1);
  });

  it("undo a body's own scale on the plain faces only", () => {
    const [plain, large] = [slab(74, 68), slab(74, 68, { scale: 1.25 })];
    for (const face of [eyesFace, lineFace])
      expect(eyeOn(plain, face).width / eyeOn(large, face).width).toBeCloseTo(1.25);
    expect(eyeOn(large)).toEqual(eyeOn(plain));
  });

  it('draw the line face in one weight, and the eyes face with eyes alone', () => {
    const face = (style) =>
      toShapes(posePreview('idle', { face: style, expression: 'squint' })).filter(({ key }) => key.startsWith('face:'));
    expect(face(lineFace).map(({ key }) => key)).toEqual([LEFT, RIGHT, 'face:nose:0', 'face:mouth:0']);
    expect(new Set(face(lineFace).map(({ strokeWidth }) => strokeWidth))).toEqual(new Set([lineFace.lineWeight]));
    expect(face(eyesFace).map(({ key }) => key)).toEqual([LEFT, RIGHT]);
  });
});
