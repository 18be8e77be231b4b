import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { emitDeclarations } from '../../scripts/builds/declarations.mjs';

/** The charts' inner types are free to change, so the report holds only these entries' names. */
const NAMES_ONLY = ['statepet/machines'];

/** A program of the declarations that the source compiles to, with no comments or bodies. */
function compileDeclarations() {
  const folder = mkdtempSync(join(tmpdir(), 'statepet-api-'));
  try {
    const { files, paths } = emitDeclarations(folder, ['--removeComments']);
    const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
    const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
    const program = ts.createProgram(Object.values(files), { ...options, paths, types: [] });
    return { files, program, isOurs: (node) => resolve(node.getSourceFile().fileName).startsWith(folder) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Leaves out whatever moving a declaration to another file would change. */
const textOf = (node) =>
  node
    .getText()
    .replace(/^(export )?(declare )?/, ts.isVariableDeclaration(node) ? 'const ' : '')
    .replace(/import\("\.[^"]*"\)\./g, '')
    .replace(/\r?\n( *)/g, (_, indent) => `\n${' '.repeat(indent.length / 2)}`);

/** `exports`: each entry's names. `declarations`: the text of every export, and of every type that one reaches. */
export function readApi() {
  const { files, program, isOurs } = compileDeclarations();
  const checker = program.getTypeChecker();
  const targetOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const isTopLevel = (node) => ts.isVariableDeclaration(node) || (node.parent && ts.isSourceFile(node.parent));
  const reached = new Map();

  function reach(declaration, name) {
    if (reached.has(declaration) || !isOurs(declaration) || !isTopLevel(declaration)) return;
    reached.set(declaration, { name, text: textOf(declaration) });
    const visit = (node) => {
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      if (symbol) reachSymbol(symbol);
      node.forEachChild(visit);
    };
    visit(declaration);
  }
  function reachSymbol(symbol) {
    const { declarations = [], name } = targetOf(symbol);
    for (const declaration of declarations) reach(declaration, name);
  }

  const exports = {};
  for (const [key, path] of Object.entries(files)) {
    const entry = key === 'index' ? 'statepet' : `statepet/${key}`;
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
    exports[entry] = symbols
      .map((symbol) => ({ name: symbol.name, isType: !(targetOf(symbol).flags & ts.SymbolFlags.Value) }))
      .sort(byName);
    if (!NAMES_ONLY.includes(entry)) symbols.forEach(reachSymbol);
  }
  for (const statement of program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((file) => file.statements)) {
    if (statement.flags & ts.NodeFlags.GlobalAugmentation) reach(statement, 'global');
  }
  const declarations = [...reached.values()].sort((a, b) => byName(a, b) || a.text.localeCompare(b.text, 'en'));
  return { exports, declarations: declarations.map(({ text }) => text) };
}

const byName = (a, b) => a.name.localeCompare(b.name, 'en');
