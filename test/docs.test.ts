import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((path) => ({ path, text: readFileSync(path, 'utf8') }));

it('has samples that compile', () => {
  const samples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(([, type, code], i) => [
      `${basename(path)}.sample${i + 1}.${type}`,
      /from '(react|react-dom|statepet\/react)/.test(code) ? `/** @jsxImportSource react */ ${code}` : code,
    ]),
  );
  expect(samples.length).toBeGreaterThan(10);

  // From there the samples find the packages that they import.
  const folder = mkdtempSync('node_modules/.samples-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, code] of samples) writeFileSync(join(folder, name), code);
  const files = samples.map(([name]) => name);
  const config = { extends: '../../tsconfig.json', compilerOptions: { moduleDetection: 'force' }, include: [], files };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = spawnSync(process.execPath, ['node_modules/typescript7/bin/tsc', '-p', folder], { encoding: 'utf8' });
  expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
});

it('links only to files that exist', () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#\s]+)|src="(docs\/[^"]+)"/g)]
      .map(([, link, image]) => join(dirname(path), link ?? image))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});

it('links only to headings that exist', () => {
  const slugsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\(([\w/.-]+\.md)?#([^)]+)\)/g)]
      .filter(([, page, slug]) => !slugsOf(page ? join(dirname(path), page) : path).includes(slug))
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

const linkedFrom = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/\]\(([\w/.-]+\.md)[#)]/g)].map(([, link]) => join(dirname(path), link));
const missingFrom = (linked) => pages.slice(1).flatMap(({ path }) => (linked.includes(join(path)) ? [] : path));

it('lists every page in llms.txt', () => {
  expect(missingFrom(linkedFrom('llms.txt'))).toEqual([]);
});

it('lists every page in the README, or a reference on one of the pages that it lists', () => {
  const listed = linkedFrom('README.md');
  const references = listed.flatMap(linkedFrom).filter((path) => path.endsWith('-reference.md'));
  expect(missingFrom([...listed, ...references])).toEqual([]);
});
