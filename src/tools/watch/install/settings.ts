import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { Agent } from './agents';
import { append, remove } from './json-text';
import { isOurCommand } from './launcher';

/** Gemini CLI allows comments in its settings. */
function parse(text: string): Node {
  const errors: ParseError[] = [];
  // A space stands in for a byte-order mark, so that the offsets stay true.
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors);
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split('\n').length;
    throw new Error(`it is not valid JSON (${printParseErrorCode(fault.error)} in line ${line})`);
  }
  if (root?.type !== 'object') throw new Error('it does not hold a JSON object');
  return root;
}

/** Of two equal keys the agents read the last, and an edit would go to the first. */
function member(parent: Node | undefined, key: string, type?: Node['type']): Node | undefined {
  const found =
    parent?.type === 'object' ? parent.children?.filter(({ children }) => children?.[0]?.value === key) : [];
  if (found && found.length > 1) throw new Error(`it has "${key}" twice`);
  const node = found?.[0]?.children?.[1];
  if (node && type && node.type !== type) throw new Error(`its "${key}" is not an ${type}`);
  return node;
}

/** Each of our hooks, with its event, and the entry that holds it in that event's list. */
function ourHooks(root: Node): { event: string; entry: Node; hook: Node }[] {
  return (member(root, 'hooks', 'object')?.children ?? []).flatMap(({ children: [name, list] = [] }) =>
    (list?.type === 'array' ? (list.children ?? []) : []).flatMap((entry) =>
      (member(entry, 'hooks')?.children ?? [entry])
        .filter((hook) => isOurCommand(member(hook, 'command')?.value))
        .map((hook) => ({ event: name?.value, entry, hook })),
    ),
  );
}

/** What is there only to hold a hook goes with it, unless it also holds a comment. */
function removeHook(text: string, entry: Node, hook: Node): string {
  const isAlone = ({ parent, offset, length }: Node) =>
    !!parent?.parent &&
    !/[^\s[\]{}]/.test(text.slice(parent.offset, offset) + text.slice(offset + length, parent.offset + parent.length));
  let node = hook.parent?.children?.length === 1 ? entry : hook;
  while (isAlone(node)) node = node.parent?.parent as Node;
  return remove(text, node);
}

/** The settings without our hooks, but for the first of each event that `isWanted`. */
export function withoutHooks(text: string, isWanted = (_event: string, _entry: unknown) => false): string {
  const hooks = ourHooks(parse(text));
  const wanted = hooks.filter(({ event, entry }) => isWanted(event, getNodeValue(entry)));
  const stale = hooks.find((hook) => hook !== wanted.find(({ event }) => event === hook.event));
  return stale ? withoutHooks(removeHook(text, stale.entry, stale.hook), isWanted) : text;
}

/** The settings with one hook of ours for each event. It comes last, so that the user's own keep their places. */
export function withHooks(settings: string, { events, entry, fields = {} }: Agent, command: string): string {
  let text = withoutHooks(
    settings,
    (event, found) => events.includes(event) && JSON.stringify(found) === JSON.stringify(entry(event, command)),
  );
  for (const [key, value] of Object.entries({ ...fields, hooks: {} }))
    if (!member(parse(text), key)) text = append(text, parse(text), value, key);
  for (const event of events) {
    const root = parse(text);
    if (ourHooks(root).some((hook) => hook.event === event)) continue;
    const hooks = findNodeAtLocation(root, ['hooks']) as Node;
    const list = member(hooks, event, 'array');
    text = list ? append(text, list, entry(event, command)) : append(text, hooks, [entry(event, command)], event);
  }
  return text;
}
