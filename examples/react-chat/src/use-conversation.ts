import { useChat } from '@ai-sdk/react';
import { lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai';
import { petTransport, usePet, usePetChat } from 'statepet/react/lazy';
import { transport } from './agent';
import type { Words } from './words';

/** Made by `npx statepet import art/mascot/fennec.svg --name Fennec`. */
export const MASCOT = new URL('./fennec.json', import.meta.url).href;

/** A chat with a pet of its own. Both go on while another chat is on screen. */
export function useConversation(id: keyof Words['chats']) {
  const pet = usePet({ character: MASCOT });
  const chat = usePetChat(
    pet,
    useChat({
      id,
      transport: petTransport(pet, transport),
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    }),
    { tools: { refund: 'sending' } },
  );
  return { id, pet, chat };
}

export type Conversation = ReturnType<typeof useConversation>;
