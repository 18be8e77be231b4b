import { type Node, parseTree } from 'jsonc-parser';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => !!value && typeof value === 'object' && !Array.isArray(value);
const fieldOf = (fields: Fields, key: string) => (Object.hasOwn(fields, key) ? fields[key] : undefined);
const keysOf = (fields: Fields) => Object.keys(fields).filter((key) => fields[key] !== undefined);

/** Whether two values are the same as JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isFields(a) || !isFields(b)) return false;
  const keys = keysOf(a);
  return keys.length === keysOf(b).length && keys.every((key) => sameJson(a[key], fieldOf(b, key)));
}

/** What tells an item from the others in its list, so that its text follows it when the list changes. */
const identityOf = (item: unknown, index: number): unknown =>
  (isFields(item) ? (item.id ?? item.name ?? item.kind) : undefined) ?? index;

/**
 * Makes in JSON text the changes that lead from `before` to `after`, and leaves every other character as it is.
 * `before` is what a reader made of the text: it may lack keys that the reader does not know, which are kept, and it
 * may have defaults that the text leaves out, which are written only if they change. The text must be valid JSON.
 */
export function editJson(text: string, before: unknown, after: unknown): string {
  const indentUnit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const colon = indentUnit ? ': ' : ':';
  const endOf = (node: Node) => node.offset + node.length;

  /** `lead` is the white space before the value's line, or before the value where it shares a line. */
  function print(value: unknown, lead: string): string {
    const indent = /\n([ \t]*)$/.exec(lead)?.[1];
    if (indent === undefined) return JSON.stringify(value);
    return JSON.stringify(value, null, indentUnit).replaceAll('\n', newline + indent);
  }

  function members(children: Node[], old: Fields, next: Fields, lead: string): string[] {
    const written = new Set(children.map((member) => member.children?.[0]?.value));
    const kept = children.flatMap((member) => {
      const [name, value] = member.children as [Node, Node];
      const [was, is] = [fieldOf(old, name.value), fieldOf(next, name.value)];
      if (was !== undefined && is === undefined) return [];
      return text.slice(member.offset, value.offset) + rewrite(value, was, is, lead);
    });
    const added = keysOf(next).filter((key) => !written.has(key) && !sameJson(fieldOf(old, key), next[key]));
    return [...kept, ...added.map((key) => JSON.stringify(key) + colon + print(next[key], lead))];
  }

  function items(children: Node[], old: unknown[], next: unknown[], lead: string): string[] {
    const places = new Map(old.map((item, index) => [identityOf(item, index), index]));
    return next.map((item, index) => {
      const identity = identityOf(item, index);
      const place = identityOf(old[index], index) === identity ? index : (places.get(identity) ?? -1);
      const node = children[place];
      return node ? rewrite(node, old[place], item, lead) : print(item, lead);
    });
  }

  function rewrite(node: Node, old: unknown, next: unknown, outerLead: string): string {
    if (sameJson(old, next)) return text.slice(node.offset, endOf(node));
    const { children = [] } = node;
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last) return print(next, outerLead);
    const lead = text.slice(node.offset + 1, first.offset);
    let pieces: string[] = [];
    if (node.type === 'object' && isFields(old) && isFields(next)) pieces = members(children, old, next, lead);
    else if (node.type === 'array' && Array.isArray(old) && Array.isArray(next) && old.length === children.length)
      pieces = items(children, old, next, lead);
    if (!pieces.length) return print(next, outerLead);
    const gaps = children.slice(1).map((child, i) => text.slice(endOf(children[i] as Node), child.offset));
    const joined = pieces.map((piece, i) => (i ? (gaps[i - 1] ?? gaps.at(-1) ?? `,${lead}`) : lead) + piece).join('');
    return text.charAt(node.offset) + joined + text.slice(endOf(last), endOf(node));
  }

  // A space stands in for a byte order mark, so that the offsets stay true.
  const root = parseTree(text.replace(/^\ufeff/, ' ')) as Node;
  return text.slice(0, root.offset) + rewrite(root, before, after, '\n') + text.slice(endOf(root));
}
