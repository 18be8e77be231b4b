import { createElement, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Pet as PetInstance, PetOptions, PetState } from '../../ports/pet';
import type { ChatLike } from '../sources/agents/chat';
import type { FollowOptions } from '../sources/agents/follow';
import { type PetProps, usePetComponent } from './framework/component';
import type { Framework } from './framework/framework';
import { type UsePetState, usePetIn, usePetStateIn } from './framework/hooks';
import { usePetChatIn } from './framework/use-chat';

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

/** Preact does not say whether it is hydrating, so every first render has the still. */
function useNeedsStill(): boolean {
  const [isFirst, setFirst] = useState(true);
  useLayoutEffect(() => setFirst(false), []);
  return isFirst;
}

const framework = {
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

/** Shows a pet: inline, or on the element that `perch` names. On a server it renders a still. */
export const Pet = (props: PetProps): VNode => usePetComponent(framework, props);

/** A pet that lives as long as the component. Its settings follow `options`; the other options are read once. */
export const usePet = (options?: PetOptions): PetInstance => usePetIn(framework, options);

export const usePetState = ((pet: PetInstance, select?: (state: PetState) => unknown) =>
  usePetStateIn(framework, pet, select)) as UsePetState;

/** Makes the pet follow the AI SDK's `useChat`. Use the result in its place: its `stop` tells the pet too. */
export const usePetChat = <Chat extends ChatLike>(pet: PetInstance, chat: Chat, options?: FollowOptions): Chat =>
  usePetChatIn(framework, pet, chat, options);
