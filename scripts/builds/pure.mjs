import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL(`../../src${sep}`, import.meta.url));

/** Whether a bundler must assume that working out an expression could do something, as a call or a getter may. */
function mayRunCode(node) {
  if (ts.isFunctionLike(node) || ts.isTypeNode(node)) return false;
  return (
    ts.isCallLikeExpression(node) ||
    ts.isAccessExpression(node) ||
    ts.isSpreadElement(node) ||
    ts.isSpreadAssignment(node) ||
    ts.isTemplateExpression(node) ||
    Boolean(ts.forEachChild(node, mayRunCode))
  );
}

/** An annotation covers one call, but not its arguments. Anything more is put in a function that is called at once. */
function annotated(value) {
  const isCall = ts.isCallExpression(value) || ts.isNewExpression(value);
  const isOneCall = isCall && ts.isIdentifier(value.expression) && !value.arguments?.some(mayRunCode);
  return isOneCall ? `/* @__PURE__ */ ${value.getText()}` : `/* @__PURE__ */ (() => (${value.getText()}))()`;
}

function annotate(path) {
  const text = readFileSync(path, 'utf8');
  return ts
    .createSourceFile(path, text, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.flatMap(({ initializer }) => initializer ?? []))
    .filter(mayRunCode)
    .reduceRight((code, value) => code.slice(0, value.getStart()) + annotated(value) + code.slice(value.end), text);
}

const done = new Map();

/**
 * An esbuild plugin that marks the value of every top-level variable in `src` as pure, so that an app's bundler
 * drops those that the app does not use. Whatever a module must do on loading is therefore a statement of its own.
 */
export const pure = {
  name: 'pure',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!path.startsWith(SOURCE)) return null;
      if (!done.has(path)) done.set(path, annotate(path));
      return { contents: done.get(path), loader: 'default' };
    });
  },
};
