import {
  createElement,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import type { Framework } from './framework';

const never = () => () => {};

export const framework = {
  createElement,
  attribute: (name) => (name.startsWith('aria-') ? name : name.replace(/-./g, (match) => match.slice(1).toUpperCase())),
  useEffect,
  // React 18 warns of layout effects on a server, where neither kind runs.
  useLayoutEffect: typeof document === 'undefined' ? useEffect : useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useNeedsStill: () =>
    useSyncExternalStore(
      never,
      () => false,
      () => true,
    ),
  useStore: useSyncExternalStore,
} as Framework<ReactElement>;
