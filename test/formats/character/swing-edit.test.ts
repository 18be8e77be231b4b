import { defaultCharacter } from 'statepet/characters';
import { putSwing } from 'statepet/swing';
import { expect, it } from 'vitest';

const start = (more) => putSwing(defaultCharacter, { id: 'bob', targets: ['bulb'], kind: 'lateral', ...more });
const bobOf = ({ swings }) => swings.find(({ id }) => id === 'bob');
const withMotions = (character, change) =>
  putSwing(character, { ...bobOf(character), motions: change(bobOf(character).motions) });
const namesIn = (character) =>
  bobOf(character).motions.map(({ kind, parameters }) => `${kind} ${parameters}`.replaceAll('ParamSwing', ''));

it('renames automatic parameters when a returned swing gains or loses segments and directions', () => {
  const longer = withMotions(start(), ([motion]) => [{ ...motion, segments: 2 }]);
  expect(namesIn(longer)).toEqual(['lateral bob_1,bob_2']);
  const both = withMotions(longer, ([motion]) => [motion, { ...motion, kind: 'vertical', segments: 1 }]);
  expect(namesIn(both)).toEqual(['lateral bob_X_1,bob_X_2', 'vertical bob_Y']);
  const swapped = withMotions(both, ([a, b]) => [
    { ...a, kind: 'vertical' },
    { ...b, kind: 'lateral' },
  ]);
  expect(namesIn(swapped)).toEqual(['vertical bob_Y_1,bob_Y_2', 'lateral bob_X']);
  expect(namesIn(withMotions(both, ([, motion]) => [motion]))).toEqual(['vertical bob']);
});

it('takes a change that is made at the top of a returned swing', () => {
  const changed = putSwing(start(), { ...bobOf(start()), kind: 'vertical', segments: 3, magnitude: 0.1 });
  expect(namesIn(changed)).toEqual(['vertical bob_1,bob_2,bob_3']);
  expect(bobOf(changed).motions[0].magnitude).toBe(0.1);
});

it("keeps the author's own names, and a swing that did not change", () => {
  const named = start({ parameters: ['Hair'] });
  expect(namesIn(withMotions(named, ([motion]) => [{ ...motion, segments: 2 }]))).toEqual(['lateral Hair,bob_2']);
  expect(namesIn(withMotions(named, ([motion]) => [{ ...motion, kind: 'vertical' }]))).toEqual(['vertical Hair']);
  const odd = start({ parameters: ['ParamSwingbob_Y'] });
  expect(putSwing(odd, bobOf(odd))).toEqual(odd);
});
