type Effect = (run: () => unknown, dependencies?: readonly unknown[]) => void;

/** What the components need of React or Preact. */
export interface Framework<Node = unknown> {
  createElement(tag: string | ((props: never) => Node), props: object | null, ...children: unknown[]): Node;
  /** The framework's name for an SVG attribute. */
  attribute(name: string): string;
  useEffect: Effect;
  useLayoutEffect: Effect;
  useMemo<T>(make: () => T, dependencies: readonly unknown[]): T;
  useRef<T>(initial: T): { current: T };
  useState<T>(initial: () => T): [T, (next: T) => void];
  /** True in a render whose markup may be shown before the pet is live: on a server, and while hydrating. */
  useNeedsStill(): boolean;
  /** As React's `useSyncExternalStore`. */
  useStore<T>(subscribe: (onChange: () => void) => () => void, get: () => T, getOnServer: () => T): T;
}
