// Holds the code that runs in pages to the oldest browsers that docs/mounting-reference.md promises, by MDN's data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ts from 'typescript';
import { expect, it } from 'vitest';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const [, chrome, firefox, safari] = /Chrome (\d+), Firefox (\d+) and Safari ([\d.]+\d)/.exec(
  readFileSync('docs/mounting-reference.md', 'utf8').replace(/\s+/g, ' '),
);
const OLDEST = { chrome, firefox, safari, safari_ios: safari };

/** Newer features that the code does without where they are missing. */
const OPTIONAL = ['showPopover', 'popover', 'computedStyleMap', 'imageSmoothingQuality', 'checkVisibility'];

function isTooNew({ __compat: { support } }) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const since = [support[browser]].flat().filter((each) => !each.prefix && !each.flags && !each.alternative_name);
    return !since.some(
      ({ version_added: added }) => Number.parseFloat(String(added).replace('≤', '')) <= Number(oldest),
    );
  });
}

/** MDN's entry for each member and global of the platform that a file uses. */
function featuresIn(file, checker) {
  const found = new Map();
  function visit(node) {
    ts.forEachChild(node, visit);
    const isUse = ts.isPropertyAccessExpression(node) || ts.isNewExpression(node);
    const declaration = isUse && checker.getSymbolAtLocation(node.name ?? node.expression)?.declarations?.[0];
    if (!declaration || !/typescript[\\/]lib[\\/]/.test(declaration.getSourceFile().fileName)) return;
    const name = declaration.name?.text;
    const owner =
      node.name && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(node.expression)));
    const owners = [declaration.parent.name?.text, owner?.symbol?.name, 'HTMLElement', 'Element'].map((each) =>
      each?.replace(/^Readonly|Constructor$/, ''),
    );
    const entry = node.name
      ? owners.map((each) => api[each]?.[name] ?? javascript.builtins[each]?.[name]).find(Boolean)
      : (api[name]?.[name] ?? api[name] ?? javascript.builtins[name]);
    if (entry?.__compat) found.set(name, entry);
  }
  visit(file);
  return [...found];
}

it('uses no feature that the oldest supported browsers lack, unless it can do without', () => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const inPages = fileNames.filter((path) => /^src\/(?!tools\/|entries\/)/.test(path));
  const program = ts.createProgram(inPages, { ...options, types: [] });
  const used = new Map(inPages.flatMap((path) => featuresIn(program.getSourceFile(path), program.getTypeChecker())));
  expect([...used.keys()]).toEqual(expect.arrayContaining(['IntersectionObserver', 'animate', 'flatMap']));
  const tooNew = [...used].filter(([, entry]) => isTooNew(entry)).map(([name]) => name);
  expect(tooNew.filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});
