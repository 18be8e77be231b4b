/** An SVG element, and the values last written to it. */
export interface Tracked {
  readonly element: SVGElement;
  readonly written: Record<string, string | number>;
}

export function create(tag: string): Tracked {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.style.cssText = 'transition:none;transform-origin:0 0;transform-box:view-box';
  return { element, written: {} };
}

/** Writes only what changed. All but the path goes in styles, where custom properties work. */
export function write({ element, written }: Tracked, values: Tracked['written']): void {
  for (const name in values) {
    const value = values[name] as string;
    if (written[name] === value) continue;
    written[name] = value;
    if (name === 'd') element.setAttribute(name, value);
    else element.style.setProperty(name, value);
  }
}

/** Makes these the children of an element, in this order, and moves none that is already in its place. */
export function setChildren({ element: parent }: Tracked, children: readonly Tracked[]): void {
  const wanted = new Set<Node>(children.map(({ element }) => element));
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** What is kept for each of some keys: made when its key first comes, and dropped when the key has gone. */
export function keep<Key, Value>(before: Map<Key, Value>, keys: readonly Key[], make: (key: Key) => Value) {
  return new Map(keys.map((key) => [key, before.get(key) ?? make(key)]));
}
