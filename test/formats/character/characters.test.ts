import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createPet, defineCharacter, POSES } from 'statepet';
import { catCharacter } from 'statepet/characters';
import { lineFace } from 'statepet/faces';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { CHARACTERS, shapeOf } from '../../engine/look/support';
import { drive } from '../../support/driver';

const bean = () => JSON.parse(readFileSync(new URL('fixtures/character-v1.json', import.meta.url), 'utf8'));

/** The frozen sample with one field replaced. */
function beanWith(path, value) {
  const data = bean();
  const keys = path.split(/[.[\]]+/).filter(Boolean);
  const last = keys.pop();
  keys.reduce((object, key) => object[key], data)[last] = value;
  return data;
}

describe('defineCharacter', () => {
  it('loads the version 1 sample, which then draws every pose', () => {
    const character = defineCharacter(bean());
    expect(new Set(POSES.map((pose) => toSvg(posePreview(pose, { character })))).size).toBe(POSES.length);
    expect(character.swings[0].motions[0].kind).toBe('lateral');
  });

  it.each(CHARACTERS)('accepts $name through JSON, unchanged', (character) => {
    const again = defineCharacter(JSON.parse(JSON.stringify(character)));
    expect(toSvg(posePreview('happy', { character: again }))).toBe(toSvg(posePreview('happy', { character })));
    expect(defineCharacter(again)).toEqual(again);
  });

  it('returns a frozen copy without unknown keys, and leaves its input alone', () => {
    const data = { ...bean(), $schema: 'character.json' };
    const character = defineCharacter(data);
    data.palette.body = 'red';
    expect(character).toEqual(defineCharacter(bean()));
    expect(() => Object.assign(character.joints[0].pivot, { x: 0 })).toThrow(TypeError);
  });

  it('reads numbers however an editor wrote them', () => {
    const { parts } = defineCharacter(beanWith('parts[0].path', '\n M1e1,.5.5-2 L+3 , 4E-1 z '));
    expect(parts[0].path).toBe('M10 0.5 0.5 -2L3 0.4Z');
  });

  it.each([
    ['version', 4, /newer statepet/],
    ['version', undefined, /must be 1, 2 or 3;/],
    ['name', '<script>', /plain text/],
    ['outline', 'M0 0L0 50', /wide and tall/],
    ['palette.body', 'url(#x)', /CSS colour/],
    ['palette.body', 'red" onload="x', /CSS colour/],
    ['palette.body', 'rgb(0 0 0);fill:red', /CSS colour/],
    ['joints[1].parent', 'stem', /listed before/],
    ['joints[1].id', 'root', /unique/],
    ['joints[1].id', '__proto__', /a letter/],
    ['joints[1].id', 'constructor', /Object.prototype/],
    ['joints[2].role', 'wing', /one of root/],
    ['joints[2].pivot.x', Number.NaN, /a number from/],
    ['parts[0].joint', 'nowhere', /one of root, body, stem/],
    ['parts[0].fill', 'mauve', /one of body, leaf/],
    ['parts[0].opacity', 2, /from 0 to 1/],
    ['parts[0].path', 'M0 0a5 5 0 0 0 1 1', /absolute commands/],
    ['parts[0].path', 'M0 0C1 1 2 2', /6 numbers/],
    ['parts[0].path', 'M0 0L1e9 0', /numbers from/],
    ['parts[0].path', `M0 0${'L1 1'.repeat(5000)}`, /at most 10000/],
    ['parts[1]', null, /an object/],
    ['face.joint', 'nose', /one of root/],
    ['swings[0].targets[0]', 'tail', /id of a part/],
  ])('names %s when it is wrong (%#)', (path, value, reason) => {
    const define = () => defineCharacter(beanWith(path, value));
    expect(define).toThrow(`statepet: character.${path} must be`);
    expect(define).toThrow(reason);
  });

  it('refuses too many parts before reading them', () => {
    expect(() => defineCharacter(beanWith('parts', new Array(1e6)))).toThrow(
      'character.parts.length must be from 1 to 256',
    );
  });

  it('either refuses a changed field in its own words or draws it cleanly', { tags: 'slow' }, () => {
    const paths =
      'name outline palette palette.body joints joints[0] joints[1].pivot joints[2].flex parts parts[0].path parts[0].strokeWidth parts[0].keys face face.y face.scale swings';
    const pathLike = fc
      .array(fc.constantFrom(...'MLQCZ0159 .-e,'), { maxLength: 24 })
      .map((letters) => `M1 1${letters.join('')}`);
    fc.assert(
      fc.property(
        fc.constantFrom(...paths.split(' ')),
        fc.oneof(fc.jsonValue(), pathLike, fc.integer({ min: -9, max: 9 })),
        (path, value) => {
          let character;
          try {
            character = defineCharacter(beanWith(path, value));
          } catch (error) {
            expect(error.message).toMatch(/^statepet: /);
            return;
          }
          expect(toSvg(posePreview('happy', { character }))).not.toMatch(/NaN|Infinity|undefined/);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('colours', () => {
  it.each(['#fa8', '#FFAA8880', 'teal', 'rgb(1, 2, 3)', 'hsl(120deg 50% 50% / 0.5)', 'oklch(0.7 0.1 200)'])(
    'take %s',
    (body) => {
      expect(shapeOf(posePreview('idle', { colors: { body } }), 'part:body').fill).toEqual({
        name: 'body',
        color: body,
      });
    },
  );

  it('refuse a name that could leave its place', () => {
    expect(() => createPet({ colors: { 'a);b': 'red' } })).toThrow(/each name in/);
    expect(() => createPet({ colors: JSON.parse('{"__proto__":"red"}') })).toThrow(/each name in/);
  });

  it('change live, with the character and the face, and the pose goes on', () => {
    const { pet, wait } = drive();
    pet.setStatus('thinking');
    wait(700);
    const state = pet.getState();
    pet.configure({ character: catCharacter, face: lineFace, colors: { body: 'gray' } });
    const frame = pet.getFrame();
    expect(pet.getState()).toBe(state);
    expect([frame.poseTime, shapeOf(frame, 'part:tail').fill.color]).toEqual([700, 'gray']);
    expect(frame.face.eyes).toEqual(lineFace.eyes.dotLook);
  });
});

describe('toShapes', () => {
  it.each(CHARACTERS)('gives $name unique keys, plain paths, known colours and shared layers', (character) => {
    for (const pose of POSES) {
      const shapes = toShapes(posePreview(pose, { character, time: 30 }));
      const layers = new Map(shapes.map(({ layer, layerMatrix }) => [layer, layerMatrix]));
      expect(new Set(shapes.map(({ key }) => key)).size).toBe(shapes.length);
      expect(shapes.filter(({ path }) => !/^M[MLQCZ\d .-]+$/.test(path))).toEqual([]);
      expect(shapes.filter(({ fill, stroke }) => fill?.color === 'none' || stroke?.color === 'none')).toEqual([]);
      expect(shapes.every(({ layer, layerMatrix }) => layers.get(layer) === layerMatrix)).toBe(true);
    }
  });

  it('draws the same from a frame that went through JSON', () => {
    const frame = posePreview('laughing', { time: 500 });
    expect(toSvg(JSON.parse(JSON.stringify(frame)))).toBe(toSvg(frame));
  });
});

describe('toSvg', () => {
  const frame = posePreview('away');

  it('has nothing that could clash on a page or need a style policy', () => {
    expect(toSvg(frame)).toMatch(/^<svg xmlns="[^"]+" viewBox="-10 -16 120 120"/);
    expect(toSvg(frame)).not.toMatch(/ id=|class=|style|url\(|var\(/);
    expect(toSvg(frame, { cssVariables: true })).toContain('var(--statepet-body,#fff6e6)');
  });

  it('keeps a title as text', () => {
    expect(toSvg(frame, { title: '<b>"&\u0000' })).toContain('<title>&#60;b&#62;&#34;&#38;</title>');
  });

  it('names a bad argument', () => {
    expect(() => toSvg(undefined)).toThrow(/frame must be a Frame/);
    expect(() => toSvg(frame, { size: '9"' })).toThrow(/size must be a finite number/);
  });
});
