import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((path) => ({ path, text: readFileSync(path, 'utf8') }));

/** Type-checks each sample as a module of its own, and returns the errors. */
function compile(samples, jsxImportSource) {
  const sources = new Map(samples);
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  Object.assign(options, { jsxImportSource, moduleDetection: ts.ModuleDetectionKind.Force });
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...sources.keys()], options, host);
  return [...sources.keys()]
    .map((path) => program.getSourceFile(path))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}

it('has samples that compile', () => {
  const samples = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(([, type, code], i) => [
      resolve(`${path}.sample${i + 1}.${type}`),
      code,
    ]),
  );
  const isReact = ([, code]) => /from '(react|react-dom|statepet\/react)/.test(code);
  expect(samples.length).toBeGreaterThan(10);
  expect([
    ...compile(samples.filter(isReact), 'react'),
    ...compile(
      samples.filter((sample) => !isReact(sample)),
      'preact',
    ),
  ]).toEqual([]);
}, 300_000);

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
