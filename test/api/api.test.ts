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

it('has every value that an entry exports in docs/api.md, and no other', () => {
  const namesIn = (cell) => [...cell.matchAll(/`([\w$/]+)`/g)].map(([, name]) => name);
  const rows = [...readFileSync('docs/api.md', 'utf8').matchAll(/^\|(.*`statepet.*)\|(.*)\|$/gm)];
  const documented = rows.flatMap(([, entries, names]) =>
    namesIn(entries).map((entry) => [entry, namesIn(names).sort()]),
  );
  const exported = Object.entries(api.exports).map(([entry, names]) => [
    entry,
    names.flatMap(({ name, isType }) => (isType ? [] : name)).sort(),
  ]);
  expect(Object.fromEntries(documented)).toEqual(Object.fromEntries(exported));
});

it('gives each name one entry, but for those that React, Preact and their lazy entries share', () => {
  const others = Object.fromEntries(Object.entries(api.exports).filter(([entry]) => !/preact|react\/lazy/.test(entry)));
  // `Pet` is a type in one entry and a component in another.
  const names = Object.values(others).flatMap((list) =>
    list.map(({ name, isType }) => (isType ? `type ${name}` : name)),
  );
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

it('names no XState type in what it promises', () => {
  expect(api.declarations.filter((text) => /xstate|Actor|Snapshot\b/.test(text))).toEqual([]);
});
