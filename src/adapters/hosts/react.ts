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
import type { Pet as PetInstance, PetOptions, PetState } from '../../ports/pet';
import type { ChatLike } from '../sources/agents/chat';
import type { FollowOptions } from '../sources/agents/follow';
import { type PetProps, usePetComponent } from './framework/component';
import type { Framework } from './framework/framework';
import { type UsePetState, usePetIn, usePetStateIn } from './framework/hooks';
import { usePetChatIn } from './framework/use-chat';

const never = () => () => {};

const framework = {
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

/** Shows a pet: inline, or on the element that `perch` names. On a server it renders a still. */
export const Pet = (props: PetProps): ReactElement => usePetComponent(framework, props);

/** A pet that lives as long as the component. Its settings follow `options`; the other options are read once. */
export const usePet = (options?: PetOptions): PetInstance => usePetIn(framework, options);

export const usePetState = ((pet: PetInstance, select?: (state: PetState) => unknown) =>
  usePetStateIn(framework, pet, select)) as UsePetState;

/** Makes the pet follow the AI SDK's `useChat`. Use the result in its place: its `stop` tells the pet too. */
export const usePetChat = <Chat extends ChatLike>(pet: PetInstance, chat: Chat, options?: FollowOptions): Chat =>
  usePetChatIn(framework, pet, chat, options);
