import { join } from 'node:path';
import { catCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';
import { checkFiles, runCheck, writeFolder } from '../../formats/sprite/support';

it('passes a character, even one saved as pet.json', async () => {
  const { code, out } = await runCheck(join(writeFolder({ 'pet.json': catCharacter }), 'pet.json'));
  expect([code, out]).toEqual([0, expect.stringMatching(/^Miso: a character of version \d, with \d+ joints/)]);
});

it('lists every fault of a character at once', async () => {
  const [first, second, ...rest] = catCharacter.parts;
  const broken = {
    ...catCharacter,
    name: '',
    parts: [{ ...first, joint: 'wing' }, { ...second, opacity: 7 }, ...rest],
  };
  const { code, format, errors, err } = await checkFiles({ 'cat.json': broken }, 'cat.json');
  expect([code, format]).toEqual([1, 'character']);
  expect(errors).toEqual(
    [/\.name/, /parts\[0\]\.joint/, /parts\[1\]\.opacity/].map((cause) => expect.stringMatching(cause)),
  );
  expect(err.split('\n')).toHaveLength(3);
});

it('takes a file with little left of a character for one', async () => {
  const { code, format } = await checkFiles({ 'a.json': { version: 2, name: 'A' } }, 'a.json');
  expect([code, format]).toEqual([1, 'character']);
});
