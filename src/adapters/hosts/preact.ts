import type { VNode } from 'preact';
import type { Pet as PetInstance, PetOptions, PetState } from '../../ports/pet';
import { portOf } from '../../runtime/probe';
import { type ChatLike, followChat } from '../sources/agents/chat';
import type { FollowOptions } from '../sources/agents/follow';
import { type PetProps, usePetComponent } from './framework/component';
import { usePetIn } from './framework/hooks';
import { framework } from './framework/preact';
import { usePetChatIn } from './framework/use-chat';
import { type UsePetState, usePetStateIn } from './framework/use-state';

/** Shows a pet: inline, or on the element that `perch` names. On a server it renders a still. */
export const Pet = (props: PetProps): VNode => usePetComponent(framework, props);

/** A pet that lives as long as the component. Its settings follow `options`; the other options are read once. */
export const usePet = (options?: PetOptions): PetInstance => usePetIn(framework, options);

export const usePetState = ((pet: PetInstance, select?: (state: PetState) => unknown) =>
  usePetStateIn(framework, portOf, pet, select)) as UsePetState;

/** Makes the pet follow the AI SDK's `useChat`. Use the result in its place: its `stop` tells the pet too. */
export const usePetChat = <Chat extends ChatLike>(pet: PetInstance, chat: Chat, options?: FollowOptions): Chat =>
  usePetChatIn(framework, followChat, pet, chat, options);
