import type { VNode } from 'preact';
import type { Pet as PetInstance, PetState } from '../../../ports/pet';
import type { ChatLike } from '../../sources/agents/chat';
import type { FollowOptions } from '../../sources/agents/follow';
import { framework } from '../framework/preact';
import { usePetChatIn } from '../framework/use-chat';
import { type UsePetState, usePetStateIn } from '../framework/use-state';
import { followChatLater } from './chat';
import { type LazyPetProps, useLazyComponent } from './component';
import { type LazyPetOptions, useLazyPetIn } from './hooks';
import { stateHolderOf } from './stand-in';

/** As in `statepet/preact`. It keeps its room empty until the rest has loaded, and `character` may be a URL. */
export const Pet = (props: LazyPetProps): VNode => useLazyComponent(framework, props);

/** As in `statepet/preact`. What the pet is told before the rest has loaded is kept, and `character` may be a URL. */
export const usePet = (options?: LazyPetOptions): PetInstance => useLazyPetIn(framework, options);

export const usePetState = ((pet: PetInstance, select?: (state: PetState) => unknown) =>
  usePetStateIn(framework, stateHolderOf, pet, select)) as UsePetState;

/** Makes the pet follow the AI SDK's `useChat`. Use the result in its place: its `stop` tells the pet too. */
export const usePetChat = <Chat extends ChatLike>(pet: PetInstance, chat: Chat, options?: FollowOptions): Chat =>
  usePetChatIn(framework, followChatLater, pet, chat, options);
