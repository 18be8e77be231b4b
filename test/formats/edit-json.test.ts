import fc from 'fast-check';
import { defineCharacter } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { deleteSwing, putSwing } from 'statepet/swing';
import { expect, it } from 'vitest';
import { openCharacterFile } from '../../src/formats/edit-character';
import { editJson } from '../../src/formats/edit-json';

const open = (text) => openCharacterFile('pet.json', new TextEncoder().encode(text));

it('changes only what differs, and keeps unknown keys, big numbers, the mark and the line ends', () => {
  const text = '\ufeff{\r\n\t"id": 12345678901234567890,\r\n\t"at": { "x": 1.50, "y": 2, "note": "\\u00e9" }\r\n}\r\n';
  expect(editJson(text, { at: { x: 1.5, y: 2 } }, { at: { x: 1.5, y: 3 }, list: [1] })).toBe(
    text.replace('"y": 2', '"y": 3').replace(' }\r\n}', ' },\r\n\t"list": [\r\n\t\t1\r\n\t]\r\n}'),
  );
});

it('lets the unknown keys of an item follow it through a list', () => {
  const text = '[{"id":"a","mine":1}, {"id":"b","mine":2}]';
  const edited = editJson(text, [{ id: 'a' }, { id: 'b' }], [{ id: 'b', x: 1 }, { id: 'c' }]);
  expect(edited).toBe('[{"id":"b","mine":2,"x":1}, {"id":"c"}]');
});

it('keeps unknown keys when every known one goes', () => {
  expect(editJson('{"a":1,"constructor":2}', { a: 1 }, {})).toBe('{"constructor":2}');
});

it('turns any JSON into any other', () => {
  const key = fc.constantFrom('id', 'name', 'a', 'b');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a', 'b\n'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const property = fc.property(value, value, fc.constantFrom('', '  ', '\t'), (before, after, indent) => {
    expect(JSON.parse(editJson(JSON.stringify(before, null, indent), before, after))).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('writes a swing that was written in short, and leaves the other swings in short', () => {
  const short = (id) => ({ id, targets: [id], kind: 'lateral', magnitude: 0.2, note: 'mine' });
  const file = open(JSON.stringify({ ...defaultCharacter, swings: [short('antenna'), short('bulb')] }, null, 2));
  const [antenna] = file.character.swings;
  for (const swing of [
    { ...antenna, preset: 'cloth' },
    { ...antenna, motions: [{ ...antenna.motions[0], magnitude: 0.3 }] },
  ]) {
    const changed = putSwing(file.character, swing);
    const written = JSON.parse(file.write(changed));
    expect(defineCharacter(written)).toEqual(changed);
    expect(written.swings).toEqual([expect.objectContaining({ note: 'mine' }), short('bulb')]);
    expect(written.swings[0]).not.toHaveProperty('magnitude');
  }
  expect(JSON.parse(file.write(deleteSwing(file.character, 'antenna'))).swings).toEqual([short('bulb')]);
  expect(file.write(file.character)).toBe(file.text);
});
