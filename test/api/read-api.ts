import { resolve } from 'node:path';
import ts from 'typescript';
import { entries } from '../../scripts/entries.mjs';

/** The charts' inner types are free to change, so the report holds only these entries' names. */
const NAMES_ONLY = ['statepet/machines'];

const declarationPath = (path) => resolve(path.replace(/\.tsx?$/, '.d.ts'));

/** A program of the declarations that the source compiles to, with no comments or bodies. */
function compileDeclarations() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const emit = { noEmit: false, declaration: true, emitDeclarationOnly: true, removeComments: true, noCheck: true };
  const files = new Map();
  ts.createProgram(Object.values(entries), { ...options, ...emit }).emit(undefined, (path, text) =>
    files.set(resolve(path), text),
  );
  const host = ts.createCompilerHost(options);
  const inSource = (path) => resolve(path).startsWith(resolve('src'));
  host.fileExists = (path) => (inSource(path) ? files.has(resolve(path)) : ts.sys.fileExists(path));
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return { program, isOurs: (node) => inSource(node.getSourceFile().fileName) };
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
  const { program, isOurs } = compileDeclarations();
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
  for (const [key, path] of Object.entries(entries)) {
    const entry = key === 'index' ? 'statepet' : `statepet/${key}`;
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(declarationPath(path))),
    );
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
