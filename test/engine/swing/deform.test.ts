import fc from 'fast-check';
import { defineSwing, deform } from 'statepet/swing';
import { describe, expect, it } from 'vitest';

const TALL = { x: 0, y: 0, width: 20, height: 100 };
const TIP = { x: 10, y: 100 };
const swingOf = (fields = {}) => defineSwing({ id: 'a', targets: ['ear'], kind: 'lateral', ...fields });
const all = (swing, value) =>
  Object.fromEntries(swing.motions.flatMap((m) => m.parameters.map((name) => [name, value])));
const at = (swing, value, point, rect = TALL) => deform(swing, rect, all(swing, value), point);
const near = ({ x, y }, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('bending', () => {
  const CHECKS = {
    hair: [0.22, [0.881, 0.9032], [0.5902, 0.9207], [0.5333, 0.9234]],
    accessory: [0.3, [0.7185, 0.8701], [0.6648, 0.8744], [0.6489, 0.8755]],
    cloth: [0.16, [0.729, 0.9467], [0.4457, 0.9589], [0.3954, 0.9606]],
  };
  const cases = Object.entries(CHECKS).flatMap(([preset, [magnitude, ...rows]]) =>
    rows.map(([angle, along], i) => ({ preset, segments: i + 1, magnitude, angle, along })),
  );

  it.each(cases)('gives the check values for $preset in $segments', ({ preset, segments, magnitude, angle, along }) => {
    const swing = swingOf({ preset, segments });
    const tip = at(swing, 1, TIP);
    const beyond = at(swing, 1, { x: 10, y: 150 });
    expect(tip).toEqual(near({ x: 10 + 100 * magnitude, y: 100 * along }));
    expect(Math.atan2(beyond.x - tip.x, beyond.y - tip.y)).toBeCloseTo(angle, 4);
  });

  it('keeps the length of the centreline at lift 0', () => {
    const values = fc.array(between(-1, 1), { minLength: 1, maxLength: 3 });
    const property = fc.property(values, between(0, 0.7), between(0, 1), (keys, magnitude, softness) => {
      const swing = swingOf({ parameters: keys.map((_, i) => `p${i}`), magnitude, softness, lift: 0 });
      const named = Object.fromEntries(keys.map((key, i) => [`p${i}`, key]));
      const line = Array.from({ length: 201 }, (_, i) => deform(swing, TALL, named, { x: 10, y: i / 2 }));
      const length = line.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - line[i].x, y - line[i].y), 0);
      expect(length).toBeCloseTo(100, 1);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('keeps the tip edge level at parallel 1, and widens it by zoom', () => {
    const corners = (fields) => [0, 20].map((x) => at(swingOf(fields), 1, { x, y: 100 }));
    const [left, right] = corners({ parallel: 1, zoom: 0.5 });
    expect({ x: right.x - left.x, y: right.y - left.y }).toEqual(near({ x: 30, y: 0 }));
    const [low, high] = corners({ parallel: 0 });
    expect(Math.atan2(low.y - high.y, high.x - low.x)).toBeCloseTo(0.881, 3);
  });

  it('swaps the sides with flip', () => {
    expect(at(swingOf({ flip: true }), 1, TIP)).toEqual(at(swingOf(), -1, TIP));
  });

  it('bends only what lies below a segment', () => {
    const swing = swingOf({ segments: 2 });
    expect(deform(swing, TALL, { ParamSwinga_2: 1 }, { x: 0, y: 50 })).toEqual(near({ x: 0, y: 50 }));
    expect(deform(swing, TALL, { ParamSwinga_2: 1 }, TIP).x).toBeGreaterThan(13);
  });

  it.each([
    [0.5, '0.464'],
    [0.6, '0.432'],
    [1, '0.338'],
  ])('reports a magnitude out of reach at softness %s', (softness, reach) => {
    const swing = swingOf({ magnitude: 0.7, softness });
    expect(swing.warnings).toEqual([expect.stringContaining(`stops at ${reach}`)]);
    expect(at(swing, 1, TIP).x).toBeCloseTo(10 + 100 * +reach, 1);
  });

  it('reports nothing within reach, or for a stretch', () => {
    expect(swingOf({ magnitude: 0.7, softness: 0 }).warnings).toBeUndefined();
    expect(swingOf({ magnitude: 0.7, softness: 1, fulcrum: 'left' }).warnings).toBeUndefined();
  });
});

describe('stretching', () => {
  it.each([1, -1])('keeps the volume of a round rod at %s', (value) => {
    const swing = swingOf({ kind: 'vertical', magnitude: 0.25, zoom: 0 });
    const edge = Array.from({ length: 401 }, (_, i) => at(swing, value, { x: 20, y: i / 4 }));
    const volume = edge
      .slice(1)
      .reduce((sum, { x, y }, i) => sum + ((x + edge[i].x) / 2 - 10) ** 2 * (y - edge[i].y), 0);
    expect(edge[400].y).toBeCloseTo(100 + 25 * value);
    expect(volume / 10_000).toBeCloseTo(1, 2);
  });

  it('comes before the bend, in whichever order they are written', () => {
    const both = swingOf({ motions: [{ kind: 'lateral' }, { kind: 'vertical' }] });
    const point = { x: 3, y: 80 };
    expect(at(both, 1, point)).toEqual(near(at(swingOf(), 1, at(swingOf({ kind: 'vertical' }), 1, point)), 9));
  });
});

describe('the rectangle', () => {
  const SQUARE = { x: 0, y: 0, width: 100, height: 100 };
  const TIPS = { top: { x: 50, y: 100 }, bottom: { x: 50, y: 0 }, left: { x: 100, y: 50 }, right: { x: 0, y: 50 } };

  it.each(Object.entries(TIPS))('moves the tip right or down from the %s', (fulcrum, tip) => {
    expect(at(swingOf({ fulcrum, magnitude: 0.2 }), 1, tip, SQUARE).x).toBeCloseTo(tip.x + 20);
    expect(at(swingOf({ fulcrum, magnitude: 0.2, kind: 'vertical' }), 1, tip, SQUARE).y).toBeCloseTo(tip.y + 20);
  });

  it.each([
    ['top', { x: 0, y: 0, width: 50, height: 40 }],
    ['right', { x: 0, y: 0, width: 50, height: 39 }],
    ['left', { x: 60, y: 0, width: 30, height: 10 }],
  ])('picks the %s by itself', (fulcrum, rect) => {
    const point = { x: rect.x + 7, y: 8 };
    expect(at(swingOf(), 1, point, rect)).toEqual(at(swingOf({ fulcrum }), 1, point, rect));
  });

  it('leaves what lies behind a moved root', () => {
    const swing = swingOf({ offset_along: 0.4, offset_across: 0.5 });
    expect(at(swing, 1, { x: 3, y: 40 })).toEqual({ x: 3, y: 40 });
    expect(at(swing, 1, { x: 20, y: 140 })).toEqual(near({ x: 42, y: 130.32 }));
  });

  it('turns with the tilt', () => {
    const turn = ({ x, y }) => ({ x: 10 + (x - 10) * Math.sqrt(0.75) + y / 2, y: y * Math.sqrt(0.75) - (x - 10) / 2 });
    expect(at(swingOf({ tilt: 30 }), 1, turn(TIP))).toEqual(near(turn(at(swingOf(), 1, TIP))));
  });

  it('follows a rectangle that changes between calls', () => {
    const swing = swingOf();
    const rect = { ...TALL };
    at(swing, 1, TIP, rect);
    rect.height = 200;
    expect(at(swing, 1, { x: 10, y: 200 }, rect).x).toBeCloseTo(54);
  });
});

describe('defineSwing', () => {
  it('names parameters by direction and segment', () => {
    const names = (fields) => Object.keys(all(swingOf(fields), 0));
    expect(names({})).toEqual(['ParamSwinga']);
    expect(names({ motions: [{ kind: 'lateral', segments: 2 }, { kind: 'vertical' }] })).toEqual([
      'ParamSwinga_X_1',
      'ParamSwinga_X_2',
      'ParamSwinga_Y',
    ]);
  });

  it('keys an existing parameter at its minimum, default and maximum', () => {
    const swing = swingOf({ parameters: ['Wind'], ranges: { Wind: { min: 0, default: 2, max: 10 } } });
    const expected = [-1, -0.5, 0, 0.5, 1, 1].map((value) => at(swingOf(), value, TIP));
    expect([0, 1, 2, 6, 10, 99].map((value) => at(swing, value, TIP))).toEqual(expected);
    expect(deform(swing, TALL, {}, TIP)).toEqual(TIP);
  });

  it('opens saved data without parallel or tilt at 0', () => {
    const { tilt: _, ...saved } = JSON.parse(JSON.stringify(swingOf({ tilt: 9 })));
    expect(saved.motions[0].parallel).toBe(0.7);
    delete saved.motions[0].parallel;
    expect(defineSwing(saved)).toMatchObject({ tilt: 0, motions: [{ parallel: 0 }] });
  });

  it('fills a partial physics from generic figures', () => {
    const { physics } = swingOf({ preset: 'cloth', physics: { delay: 2 } }).motions[0];
    expect(physics).toEqual({ length: 10, mobility: 0.9, delay: 2, acceleration: 1.2, output_scale: 1.5 });
  });

  it.each([
    [{ kind: undefined }, 'swing.kind'],
    [{ id: '' }, 'swing.id'],
    [{ targets: [] }, 'swing.targets'],
    [{ magnitude: 0.8 }, 'swing.magnitude must be a number from 0 to 0.7'],
    [{ tilt: Number.NaN }, 'swing.tilt'],
    [{ segments: 1.5 }, 'swing.segments'],
    [{ segments: 2, parameters: ['one'] }, 'swing.parameters'],
    [{ parameters: ['__proto__'] }, 'swing.parameters[0]'],
    [{ physics: { delay: 0 } }, 'swing.physics.delay'],
    [{ motions: [{ kind: 'lateral' }, { kind: 'lateral' }] }, 'kind must be free of repeats'],
    [{ motions: [{ kind: 'lateral', lift: 1 }] }, 'swing.motions[0].lift'],
    [{ ranges: { a: { min: 0, max: 1, default: 2 } } }, 'swing.ranges.a.default'],
    [{ version: 2 }, 'newer statepet'],
  ])('refuses %j', (fields, message) => {
    expect(() => swingOf(fields)).toThrow(message);
  });

  it('has deform refuse numbers that are not finite, and an empty rectangle', () => {
    expect(() => at(swingOf(), Number.NaN, TIP)).toThrow('values.ParamSwinga');
    expect(() => at(swingOf(), 1, { x: 0 })).toThrow('point.y');
    expect(() => at(swingOf(), 1, TIP, { x: 0, y: 0, width: 0, height: 0 })).toThrow('rect.height');
  });
});
