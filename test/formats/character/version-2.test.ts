import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import Ajv from 'ajv';
import fc from 'fast-check';
import { defineCharacter, POSES } from 'statepet';
import { catCharacter, defaultCharacter, loadCharacter } from 'statepet/characters';
import { eyesFace, lineFace } from 'statepet/faces';
import { listCharacterFaults } from 'statepet/import';
import { toPixels } from 'statepet/pixel';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it, onTestFinished } from 'vitest';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const crate = () => read('fixtures/character-v2.json');
const character = defineCharacter(crate());

/** The frozen sample with some fields replaced. */
function crateWith(changes) {
  const data = crate();
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(/[.[\]]+/).filter(Boolean);
    const last = keys.pop();
    keys.reduce((object, key) => object[key], data)[last] = value;
  }
  return data;
}

const pathsIn = (value, at = '') =>
  Object(value) === value
    ? Object.entries(value).flatMap(([key, inner]) => [`${at}.${key}`, ...pathsIn(inner, `${at}.${key}`)])
    : [];

const FAULTS = [
  ['parts[3].image.href', 'https://example.com/a.png'],
  ['parts[3].image.href', 'data:image/svg+xml;base64,PHN2Zy8+'],
  ['parts[3].image.mosaic[0]', 'red'],
  ['parts[1].fillGradient.stops[0].color', 'url(#x)'],
  ['parts[1].fillGradient.radius', undefined],
  ['parts[2].clips[0].path', 'm0 0h5'],
  ['parts[4].feature', 'nose'],
  ['joints[2].slide', -1],
  ['mirror', 'no'],
];

describe('version 2', () => {
  it('loads the frozen sample whole', () => {
    expect(character).toEqual(crate());
    expect(listCharacterFaults(crate())).toEqual([]);
  });

  it.each([
    ...FAULTS,
    ['parts[3].image.href', 'data:image/png;base64,PHN2Zy8+'],
    ['parts[3].image.href', 'data:image/png;base64,iVBORw0KGg" onload="x'],
    ['poses[0].extends', 'flying'],
  ])('names %s when it is wrong (%#)', (path, value) => {
    expect(() => defineCharacter(crateWith({ [path]: value }))).toThrow(`statepet: character.${path} must be`);
  });

  it('lists every fault at once, and no fault that only follows from another', () => {
    const changes = { 'palette.body': 'no way', 'joints[1].pivot.x': 'a', 'parts[0].path': 'm', 'parts[0].opacity': 2 };
    const faults = listCharacterFaults(crateWith(changes));
    expect(faults.map((fault) => fault.split(' ')[0])).toEqual(Object.keys(changes).map((path) => `character.${path}`));
  });

  it('says which fields a version 1 character would lose', () => {
    expect(listCharacterFaults(crateWith({ version: 1 }))).toContain(
      'character.parts[1].fillRule is ignored in version 1; set character.version to 2',
    );
  });

  it('either refuses a changed field, first fault first, or draws it cleanly and loads it again', () => {
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(crate()).slice(1)), fc.oneof(fc.jsonValue(), fc.nat(3)), (path, value) => {
        const data = crateWith({ [path]: value });
        const [fault] = listCharacterFaults(data);
        if (fault) {
          expect(fault).toMatch(/ must be /);
          expect(() => defineCharacter(data)).toThrow(fault);
          return;
        }
        const changed = defineCharacter(data);
        expect(defineCharacter(JSON.parse(JSON.stringify(changed)))).toEqual(JSON.parse(JSON.stringify(changed)));
        expect(toSvg(posePreview('sad', { character: changed }))).not.toMatch(/NaN|Infinity|undefined/);
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe('the JSON Schema', () => {
  const isValid = new Ajv({ strictTypes: false }).compile(read('../../../schema/character.schema.json'));

  it('accepts the samples and the built-in characters', () => {
    const all = [crate(), read('fixtures/character-v1.json'), defaultCharacter, catCharacter];
    expect(all.filter((data) => !isValid(data))).toEqual([]);
  });

  it('refuses what the reader refuses', () => {
    expect(FAULTS.filter(([path, value]) => isValid(crateWith({ [path]: value })))).toEqual([]);
  });

  it('agrees with the reader on the type, range and need of each field', () => {
    const disagreements = pathsIn(crate())
      .filter((path) => !path.startsWith('.poses') && !/^\.palette\.|\d$|parent$/.test(path))
      .flatMap((path) => [undefined, true, -2000, 1e7, []].map((value) => [path, value]))
      .filter(([path, value]) => {
        const data = crateWith({ [path]: value });
        return isValid(data) !== !listCharacterFaults(data).length;
      });
    expect(disagreements).toEqual([]);
  });
});

describe('drawing version 2', () => {
  const shapesOf = (pose, options = {}, face = {}) => {
    const frame = posePreview(pose, { character, ...options });
    const shapes = toShapes({ ...frame, face: { ...frame.face, ...face } });
    return Object.fromEntries(shapes.map((shape) => [shape.key.replace('part:', ''), shape]));
  };

  it('gives every part a solid paint, with the richer one beside it', () => {
    const { box, badge } = shapesOf('idle');
    expect(box.fill).toMatchObject({ color: '#e0a050', gradient: { type: 'radial' } });
    expect(badge).toMatchObject({ fill: { color: '#806040' }, image: { width: 16 } });
  });

  it.each([undefined, eyesFace, lineFace])('rests as it is drawn, with none of our face (%#)', (face) => {
    const { shadow, ...shapes } = shapesOf('idle', { face });
    expect(Object.keys(shapes)).toEqual(character.parts.map(({ id }) => id));
    for (const { matrix } of Object.values(shapes))
      expect(matrix).toEqual([1, 0, 0, 1, 0, 0].map((n) => expect.closeTo(n)));
  });

  it.each([undefined, eyesFace, lineFace])('shuts its own eyes to a line when it sleeps (%#)', (face) => {
    const shapes = shapesOf('sleeping', { face });
    expect([shapes.eyeLeft.opacity, shapes.pupilRight.opacity]).toEqual([0, 0]);
    expect(shapes['pupilLeft:lid'].stroke.color).toBe('#301810');
  });

  it('blinks, and glances with pupils that stay in their eyes', () => {
    expect(shapesOf('idle', {}, { openness: 0.5 }).eyeLeft.matrix[3]).toBeCloseTo(0.5);
    for (const facing of ['left', 'right']) {
      const { pupilLeft, eyeLeft } = shapesOf('idle', { facing }, { gaze: { x: 1, y: 0 } });
      expect(pupilLeft.matrix[4]).toBeGreaterThan(2);
      expect(pupilLeft.matrix[4]).toBeLessThan(5);
      expect(eyeLeft.matrix[4]).toBeCloseTo(0);
    }
  });

  it('opens its own mouth', () => {
    const { lips } = posePreview('idle').face;
    expect(shapesOf('idle', {}, { lips: { ...lips, open: 1 } }).mouth.matrix[3]).toBeGreaterThan(1.3);
  });

  it('is flipped when it faces left only if it may be mirrored', () => {
    const mirrored = defineCharacter(crateWith({ mirror: true }));
    expect(shapesOf('idle', { facing: 'left' }).badge.matrix[0]).toBeCloseTo(1);
    expect(shapesOf('idle', { facing: 'left', character: mirrored }).badge.matrix[0]).toBeCloseTo(-1);
  });

  it('gives one id to one definition, however many pictures share a page', () => {
    const other = defineCharacter(crateWith({ 'parts[1].fillGradient.radius': 9 }));
    const page = POSES.flatMap((pose) =>
      [character, other].map((one) => toSvg(posePreview(pose, { character: one }))),
    ).join('');
    const definitions = new Set(page.match(/<(\w+) id=.*?<\/\1>/g));
    const ids = [...definitions].map((markup) => /id="([^"]+)"/.exec(markup)[1]);
    expect(ids.length).toBe(5);
    expect(new Set(page.match(/(?<=url\(#)[^)]+/g))).toEqual(new Set(ids));
  });

  it("shows an image part's colours in pixels", () => {
    const colors = toPixels(posePreview('idle', { character })).rows.flat();
    expect(colors).toEqual(expect.arrayContaining(['#ff0000', '#00a000', '#0000ff', '#ffc800']));
  });
});

describe('loadCharacter', () => {
  async function serve(body, status = 200) {
    const server = createServer((_, response) => response.writeHead(status).end(body));
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    onTestFinished(() => void server.close());
    return `http://127.0.0.1:${server.address().port}/pet.json`;
  }

  it('loads a file that was saved with a byte order mark', async () => {
    expect(await loadCharacter(await serve(`\ufeff${JSON.stringify(crate())}`))).toEqual(character);
  });

  it.each([
    ['', 404, /pet\.json: the server answered 404/],
    ['<!doctype html>', 200, /pet\.json: it is not JSON/],
    ['{"version":2}', 200, /pet\.json: character\.name must be/],
    [' '.repeat(9e6), 200, /over the limit of 8 MB/],
  ])('names the address and the cause (%#)', async (body, status, reason) => {
    await expect(loadCharacter(await serve(body, status))).rejects.toThrow(reason);
  });
});
