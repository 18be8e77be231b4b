import { readFileSync } from 'node:fs';
import { defineCharacter } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { toPhysics3 } from 'statepet/live2d';
import { toShapes } from 'statepet/render';
import { bakeSwing, deform, deleteSwing, putSwing } from 'statepet/swing';
import { describe, expect, it } from 'vitest';
import { drive } from '../../support/driver';

const { swings: _, ...pip } = defaultCharacter;
const withRod = (path) => defineCharacter({ ...pip, parts: [{ id: 'rod', joint: 'head', path, fill: 'body' }] });
const bare = withRod('M40 0L60 0L60 40L40 40Z');
const SPEC = { id: 'rod', targets: ['rod'], kind: 'lateral' };
const swung = putSwing(bare, SPEC);

function drawn(character, swings) {
  const frame = { ...drive({ character }).pet.getFrame(), swings };
  const { path } = toShapes(frame).find(({ key }) => key === 'part:rod');
  return path.match(/-?[\d.]+/g).map(Number);
}
const near = (numbers) => numbers.map((number) => expect.toSatisfy((got) => Math.abs(got - number) < 0.1));

describe('the generator', () => {
  it('bends straight edges, and draws what deform gives', () => {
    const numbers = drawn(swung, { ParamSwingrod: 1 });
    const anchors = numbers.flatMap((x, i) => (i % 6 ? [] : [{ x, y: numbers[i + 1] }]));
    for (const point of [
      { x: 60, y: 40 },
      { x: 60, y: 20 },
    ]) {
      const { x, y } = deform(swung.swings[0], { x: 39, y: -2, width: 22, height: 44 }, { ParamSwingrod: 1 }, point);
      expect(Math.min(...anchors.map((anchor) => Math.hypot(anchor.x - x, anchor.y - y)))).toBeLessThan(0.1);
    }
  });

  it("follows its target's current shape", () => {
    const longer = defineCharacter({ ...withRod('M30 0L70 0L70 80L30 80Z'), swings: swung.swings });
    const doubled = drawn(swung, { ParamSwingrod: 1 }).map((number, i) => (i % 2 ? 2 * number : 2 * number - 50));
    expect(drawn(longer, { ParamSwingrod: 1 })).toEqual(near(doubled));
  });

  it("estimates the pendulum's length from the target, within 3 to 16", () => {
    const lengthFor = (height) => putSwing(withRod(`M0 0L1 ${height}`), SPEC).swings[0].motions[0].physics.length;
    expect([2, 30, 90].map(lengthFor)).toEqual([3, 11, 16]);
  });

  it('replaces a swing with the same id, and deletes all that it made', () => {
    expect(putSwing(swung, { ...SPEC, tilt: 5 }).swings).toMatchObject([{ tilt: 5 }]);
    expect(deleteSwing(swung, 'rod')).toEqual(bare);
    expect(deleteSwing(bakeSwing(swung, 'rod'), 'rod')).toEqual(bare);
  });

  it('names an unknown part or swing', () => {
    expect(() => putSwing(bare, { ...SPEC, targets: ['nose'] })).toThrow(
      'swing.targets[0] must be the id of a part (rod)',
    );
    expect(() => deleteSwing(swung, 'nose')).toThrow('the id of a swing (rod)');
    expect(() => defineCharacter({ ...bare, swings: [{ ...SPEC, zoom: 2 }] })).toThrow('character.swings[0].zoom');
  });

  it('keeps an edited pendulum until it is restored or the directions change', () => {
    const [generated] = toPhysics3(swung.swings).PhysicsSettings;
    const pendulum = { ...generated, Output: [{ ...generated.Output[0], Scale: 9 }] };
    const edited = putSwing(swung, { ...SPEC, pendulum });
    const scaleAfter = (spec) => toPhysics3(putSwing(edited, spec).swings).PhysicsSettings[0].Output[0].Scale;
    expect(scaleAfter({ ...SPEC, physics: { output_scale: 2 } })).toBe(9);
    expect(scaleAfter({ ...SPEC, pendulum: null })).toBe(1.6);
    expect(scaleAfter({ ...SPEC, kind: 'vertical' })).toBe(1.4);
  });

  it('opens the first version of saved swings', () => {
    const saved = JSON.parse(readFileSync(new URL('fixtures/swings-v1.json', import.meta.url), 'utf8'));
    const character = defineCharacter({ ...bare, ...saved });
    expect(character.swings[0]).toEqual(saved.swings[0]);
    expect(character.swings[1]).toMatchObject({ tilt: 0, motions: [{ parallel: 0 }] });
    expect(drawn(character, { Wind: 10 })).toEqual([40, 0, 70, 40]);
  });
});

describe('baking', () => {
  const both = putSwing(bare, { ...SPEC, motions: [{ kind: 'lateral' }, { kind: 'vertical' }] });
  const baked = bakeSwing(swung, 'rod');

  it('keeps the shapes at every key, and the pendulum', () => {
    const frozen = bakeSwing(both, 'rod');
    expect(frozen.parts[0].keys.paths).toHaveLength(9);
    for (const [ParamSwingrod_X, ParamSwingrod_Y] of [
      [1, 0],
      [-1, 1],
      [0, -1],
    ]) {
      expect(drawn(frozen, { ParamSwingrod_X, ParamSwingrod_Y })).toEqual(
        near(drawn(both, { ParamSwingrod_X, ParamSwingrod_Y })),
      );
    }
    expect(toPhysics3(frozen.swings)).toEqual(toPhysics3(both.swings));
  });

  it('gives shapes that can be edited, and blends between them', () => {
    const keys = { parameters: ['ParamSwingrod'], paths: ['M0 0L-9 9', 'M0 0L0 9', 'M0 0L20 9'] };
    const edited = defineCharacter({ ...baked, parts: [{ ...baked.parts[0], keys }] });
    expect(drawn(edited, { ParamSwingrod: 0.25 })).toEqual([0, 0, 5, 9]);
    keys.paths[2] = 'M0 0Q1 1 2 2';
    expect(() => defineCharacter({ ...baked, parts: [{ ...baked.parts[0], keys }] })).toThrow('keys.paths[2]');
  });

  it('puts a second swing on top of the keys, and unfolds each when that is baked too', () => {
    const stacked = putSwing(baked, { id: 'bob', targets: ['rod'], kind: 'vertical', magnitude: 0.3 });
    const twice = bakeSwing(stacked, 'bob');
    const extent = (character, axis) =>
      Math.max(...drawn(character, { ParamSwingrod: 1, ParamSwingbob: 1 }).filter((_, i) => i % 2 === axis));
    expect(extent(stacked, 1)).toBeGreaterThan(extent(baked, 1) + 5);
    expect(extent(twice, 1)).toBeCloseTo(extent(stacked, 1), 0);
    expect(twice.parts[0].keys.parameters).toEqual(['ParamSwingrod', 'ParamSwingbob']);
    expect(deleteSwing(twice, 'bob')).toEqual(baked);
  });

  it('discards key shapes only when told to', () => {
    expect(() => putSwing(baked, SPEC)).toThrow('swing.baked');
    expect(() => putSwing(baked, { ...SPEC, baked: true, segments: 2 })).toThrow('swing.parameters');
    expect(putSwing(baked, { ...SPEC, baked: true, physics: { delay: 2 } }).parts).toEqual(baked.parts);
    expect(putSwing(baked, { ...SPEC, baked: false })).toEqual(swung);
  });
});
