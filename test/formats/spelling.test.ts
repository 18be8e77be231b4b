import { readFileSync } from 'node:fs';
import { colorsNamed } from 'culori';
import { createPet, defineCharacter, definePose } from 'statepet';
import { catCharacter } from 'statepet/characters';
import { chineseLabels } from 'statepet/extras';
import { createTestClock, record, replay } from 'statepet/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BASE_PALETTE } from '../../src/engine/characters/base-palette';
import { listCharacterFaults } from '../../src/formats/character/faults';

const newPet = (colors) => createPet({ clock: createTestClock(), colors });
function warnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.join();
}

it('takes every keyword of CSS, in any case', () => {
  const pet = newPet();
  for (const body of [
    ...Object.keys(colorsNamed),
    'Orange',
    'currentColor',
    'transparent',
    'CanvasText',
    'hsl(none 0% 50%)',
  ])
    expect(() => pet.configure({ colors: { body } })).not.toThrow();
});

it.each(['ornage', 'ffaa00', 'rgb(red)', 'rgb(1, 2)'])('names the field that has %s', (body) => {
  expect(() => newPet({ body })).toThrow(/colors\.body must be a CSS colour/);
  expect(() => definePose({ name: 'mine', extends: 'working', palette: { body } })).toThrow(/palette\.body/);
});

it('opens a stored character that has one, says so, and lists it as a fault', () => {
  const warned = warnings();
  const stored = { ...catCharacter, palette: { ...catCharacter.palette, body: 'ornage' } };
  expect(defineCharacter(stored).palette.body).toBe('ornage');
  expect(warned()).toMatch(/character\.palette\.body .*"ornage"/);
  expect(listCharacterFaults(stored)).toEqual([expect.stringMatching(/^character\.palette\.body .*"ornage"/)]);
});

it('opens a stored recording that has one, and says so', () => {
  const warned = warnings();
  const pet = newPet({ body: 'orange', line: 'teal' });
  const text = JSON.stringify(record(pet).stop()).replace('"orange"', '"ornage"');
  const draw = vi.fn();
  replay(text, { renderer: { draw } });
  expect(draw.mock.lastCall[0].colors).toEqual({ body: 'black', line: 'teal' });
  expect(warned()).toMatch(/options\.colors\.body/);
});

it('has every shared colour and every label in the manual', () => {
  const missing = (page, names) =>
    names.filter((name) => !readFileSync(`docs/${page}.md`, 'utf8').includes(`\`${name}\``));
  expect(missing('theming-reference', Object.keys(BASE_PALETTE))).toEqual([]);
  expect(missing('accessibility', Object.keys(chineseLabels))).toEqual([]);
});
