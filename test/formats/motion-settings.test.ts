import { createPet } from 'statepet';
import { migrateProcState, serializeProcState } from 'statepet/motion';
import { expect, it, onTestFinished, vi } from 'vitest';

const settings = migrateProcState({ mode: 'autodance', params: { idle: { speed: 1.5 } } });
const text = serializeProcState(settings);

it.each([
  ['cut off', text.slice(0, -9), 'are not JSON'],
  ['too long', `${text}${' '.repeat(1e6)}`, 'over the limit'],
  ['no object', '[1]', 'not an object'],
])('reports settings that are %s, to the console by default', (_, saved, cause) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  expect(migrateProcState(saved)).toEqual(migrateProcState());
  expect(logged.mock.calls).toEqual([[expect.objectContaining({ message: expect.stringContaining(cause) })]]);
});

it('says nothing when nothing was saved, or of a byte order mark', () => {
  const onError = vi.fn();
  for (const saved of [undefined, null, '', 'null']) migrateProcState(saved, { onError });
  expect(migrateProcState(`\ufeff${text}\r\n`, { onError })).toEqual(settings);
  expect(onError).not.toHaveBeenCalled();
});

it('gives a pet saved settings as they were parsed, as its own or as a preset', () => {
  const [own, preset] = [createPet(), createPet()];
  own.configureMotion(JSON.parse(text));
  preset.configureMotion({ mode: null, preset: JSON.parse(text) });
  expect([own.getMotion(), preset.getMotion()]).toStrictEqual([settings, settings]);
  expect(serializeProcState(JSON.parse(text))).toBe(text);
  expect(() => own.configureMotion({ ...JSON.parse(text), version: 2 })).toThrow('newer statepet');
});
