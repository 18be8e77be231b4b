import type { Recording } from '../../formats/recording/recording';
import { replay } from '../testing/replay';

const listed = (items: readonly unknown[], indent: string) =>
  `[\n${items.map((item) => `${indent}  ${JSON.stringify(item)},\n`).join('')}${indent}]`;

/** The source of a Vitest file, valid as JavaScript and as TypeScript, that pins the states of a recording. */
export function toTest(recording: Recording): string {
  const fields = Object.entries(recording).map(
    ([key, value]) => `    ${key}: ${key === 'inputs' ? listed(value, '    ') : JSON.stringify(value)},\n`,
  );
  return `import { replay } from 'statepet/testing';
import { expect, it } from 'vitest';

it('goes through the recorded states', () => {
  const { states } = replay({
${fields.join('')}  });

  expect(states).toEqual(${listed(replay(recording).states, '  ')});
});
`;
}
