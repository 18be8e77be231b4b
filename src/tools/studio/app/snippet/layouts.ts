import type { Recipe } from './recipe';

const indented = (lines: string[]) => lines.map((line) => line && `  ${line}`);

/** Joins groups of lines, with an empty line between groups. */
const paragraphs = (...groups: string[][]) =>
  groups.filter((group) => group.length).flatMap((group, i) => (i ? ['', ...group] : group));

function importLines(imports: Recipe['imports']): string[] {
  const entries = [...new Set(imports.map(([entry]) => entry))].sort();
  return entries.map((entry) => {
    const names = new Set(imports.filter(([from]) => from === entry).map(([, name]) => name));
    return `import { ${[...names].sort().join(', ')} } from '${entry}';`;
  });
}

function settingsText({ settings }: Recipe): string {
  const fields = Object.entries(settings).map(([name, value]) => (name === value ? name : `${name}: ${value}`));
  return fields.length ? `{ ${fields.join(', ')} }` : '';
}

const script = (recipe: Recipe, size: number) =>
  paragraphs(
    importLines([['statepet', 'createPet'], ['statepet/dom', 'mountPet'], ...recipe.imports]),
    recipe.constants,
    [
      `const pet = createPet(${settingsText(recipe)});`,
      "const home = document.body.appendChild(document.createElement('div'));",
      `mountPet(pet, home, { size: ${size}${recipe.hasRenderer ? ', renderer' : ''} });`,
      ...recipe.calls,
    ],
  );

function react(recipe: Recipe, size: number) {
  const calls = recipe.calls.map((call) => call.replace(/^await /, ''));
  const imports: Recipe['imports'] = [['statepet/react', 'Pet'], ['statepet/react', 'usePet'], ...recipe.imports];
  if (calls.length) imports.push(['react', 'useEffect']);
  return paragraphs(importLines(imports), recipe.constants, [
    'export default function App() {',
    ...indented([
      `const pet = usePet(${settingsText(recipe)});`,
      ...(calls.length ? ['useEffect(() => {', ...indented(calls), '}, [pet]);'] : []),
      `return <Pet pet={pet} size={${size}}${recipe.hasRenderer ? ' renderer={renderer}' : ''} />;`,
    ]),
    '}',
  ]);
}

function element({ imports, constants, settings, attributes, hasRenderer, calls }: Recipe, size: number) {
  const markup = Object.entries({ ...attributes, size }).map(([name, value]) => `${name}="${value}"`);
  const isUsed = ([, name]: [string, string]) => !Object.keys(attributes).some((key) => settings[key] === name);
  const statements = [
    ...Object.entries(settings).flatMap(([name, value]) => (name in attributes ? [] : `element.${name} = ${value};`)),
    ...(hasRenderer ? ['element.renderer = renderer;'] : []),
    ...calls.map((call) => call.replace(/\bpet\./, 'element.pet.')),
  ];
  const code = paragraphs(
    ["import 'statepet/element';", ...importLines(imports.filter(isUsed))],
    constants,
    statements.length ? ["const element = document.querySelector('state-pet');", ...statements] : [],
  );
  return [`<state-pet ${markup.join(' ')}></state-pet>`, '<script type="module">', ...indented(code), '</script>'];
}

/** Each gives the lines of a whole program, for an app whose bundler finds `statepet`. */
export const LAYOUTS = { Script: script, React: react, Element: element };
