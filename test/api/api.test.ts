import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { readApi } from './read-api';

let api;
beforeAll(() => {
  api = readApi();
}, 300_000);

it('matches the checked-in report (after an intended change, run `npm run api`)', async () => {
  const lists = Object.entries(api.exports).map(
    ([entry, names]) =>
      `## ${entry}\n\n${names.map(({ name, isType }) => `- ${isType ? 'type ' : ''}${name}\n`).join('')}`,
  );
  const report = [
    '# Report of the public API\n',
    'A test fails when the source differs from this file. After an intended change, run `npm run api` and commit it.\n',
    ...lists,
    '## Declarations\n',
    'Every export but those of `statepet/machines`, and every type that they refer to.\n',
    `\`\`\`ts\n${api.declarations.join('\n\n')}\n\`\`\`\n`,
  ];
  await expect(report.join('\n')).toMatchFileSnapshot('./report.md');
});

it('has every export of every entry in docs/api.md, and no other', () => {
  const documented = {};
  for (const section of readFileSync('docs/api.md', 'utf8').split(/^## /m)) {
    const [heading] = section.split('\n');
    // An export counts where it stands in a table's first column, or in the closing list of types.
    const places = section.match(/^\| [^|]+|^Types: .*/gms) ?? [];
    const names = [...places.join().matchAll(/`([\w$]+)[^`]*`/g)].map(([, name]) => name);
    for (const [, entry] of heading.matchAll(/`(statepet[/\w]*)`/g)) documented[entry] = names.sort();
  }
  const exported = Object.entries(api.exports).map(([entry, names]) => [entry, names.map(({ name }) => name).sort()]);
  expect(documented).toEqual(Object.fromEntries(exported));
});

it('gives each name one entry, but for those that React and Preact share', () => {
  const { 'statepet/preact': _, ...others } = api.exports;
  // `Pet` is a type in one entry and a component in another.
  const names = Object.values(others).flatMap((list) =>
    list.map(({ name, isType }) => (isType ? `type ${name}` : name)),
  );
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

it('names no XState type in what it promises', () => {
  expect(api.declarations.filter((text) => /xstate|Actor|Snapshot\b/.test(text))).toEqual([]);
});
