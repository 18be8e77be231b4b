// Two edits of JSON with comments, each of which undoes the other and leaves every other character as it is.
// The parser's own `modify` formats the lines around a change anew, and drops the comments beside what it removes.
import { createScanner, type Node } from 'jsonc-parser';

const endOf = (node: Node) => node.offset + node.length;

/** Where the next token stands, past white space and comments. */
function nextToken(text: string, from: number): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(from);
  scanner.scan();
  return scanner.getTokenOffset();
}

/** Adds a value at the end of a list, or with a `key` at the end of an object. */
export function append(text: string, parent: Node, value: unknown, key?: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = newline + (/^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', parent.offset) + 1))?.[0] ?? '');
  const close = endOf(parent) - 1;
  const last = parent.children?.at(-1);
  const isOnOneLine = last && !text.slice(parent.offset, close).includes('\n');
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const added = isOnOneLine
    ? ` ${name}${JSON.stringify(value)}`
    : `\n${name}${JSON.stringify(value, null, unit)}`.replaceAll('\n', outer + unit);
  const at = text.slice(0, close).trimEnd().length;
  if (!last) return text.slice(0, at) + added + outer + text.slice(close);
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}${added}${text.slice(at)}`;
}

/** Removes an item of a list, or a property of an object, with one comma. */
export function remove(text: string, node: Node): string {
  const siblings = node.parent?.children ?? [];
  const before = siblings[siblings.indexOf(node) - 1];
  const start = text.slice(0, node.offset).trimEnd().length;
  // The line break that ends a comment has to stay, unless another one follows.
  const endsComment = /\/\/[^\n"]*$/.test(text.slice(0, start)) && !/^,?\r?\n/.test(text.slice(endOf(node)));
  const from = endsComment ? node.offset : start;
  if (siblings.length === 1) {
    const rest = text.slice(endOf(node));
    return text.slice(0, from) + (start === (node.parent?.offset ?? 0) + 1 ? rest.trimStart() : rest);
  }
  const comma = nextToken(text, endOf(before ?? node));
  return before
    ? text.slice(0, comma) + text.slice(comma + 1, from) + text.slice(endOf(node))
    : text.slice(0, from) + text.slice(endOf(node), comma) + text.slice(comma + 1);
}
