/** An element, the values last written to it, and its children by key. */
export interface Node {
  readonly element: SVGElement;
  readonly written: Record<string, string | number>;
  children: Map<string, Node>;
}

export function create(tag: string): Node {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.style.cssText = 'transition:none;transform-origin:0 0;transform-box:view-box';
  return { element, written: {}, children: new Map() };
}

/** Writes only what changed. All but the path goes in styles, where custom properties work. */
export function write({ element, written }: Node, values: Node['written']): void {
  for (const name in values) {
    const value = values[name] as string;
    if (written[name] === value) continue;
    written[name] = value;
    if (name === 'd') element.setAttribute(name, value);
    else element.style.setProperty(name, value);
  }
}

/** Gives a node one child for each item, in order, and keeps those that it has. */
export function reconcile<T>(
  parent: Node,
  tag: string,
  items: Map<string, T>,
  update: (node: Node, item: T) => void,
): void {
  const before = parent.children;
  parent.children = new Map();
  for (const [key, { element }] of before) if (!items.has(key)) element.remove();
  let next = parent.element.firstChild;
  for (const [key, item] of items) {
    const node = before.get(key) ?? create(tag);
    parent.children.set(key, node);
    if (node.element === next) next = next.nextSibling;
    else parent.element.insertBefore(node.element, next);
    update(node, item);
  }
}
