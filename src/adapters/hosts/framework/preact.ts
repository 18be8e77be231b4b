import { createElement, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Framework } from './framework';

/** Preact's own is in `preact/compat`, and importing that changes how the whole app renders. */
function useStore<T>(subscribe: (onChange: () => void) => () => void, get: () => T): T {
  const value = get();
  const rendered = useRef({ value, get });
  rendered.current = { value, get };
  const [, render] = useState({});
  useLayoutEffect(
    () => subscribe(() => Object.is(rendered.current.get(), rendered.current.value) || render({})),
    [subscribe],
  );
  return value;
}

/** Only a server renders the still. Preact's hydration drops it without complaint, just as the live pet is mounted. */
const useNeedsStill = () => typeof document === 'undefined';

export const framework = {
  createElement,
  attribute: (name) => name,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useNeedsStill,
  useStore,
} as Framework<VNode>;
