import { Conversation } from '@elevenlabs/client';
import type { Pet } from 'statepet';
import { followVoice } from 'statepet/voice';

/** Starts a conversation with an ElevenLabs agent. The pet follows it until it ends. */
export async function callElevenLabs(pet: Pet, agentId: string): Promise<Conversation> {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const agent = new MediaStream();
  const stopFollowing = followVoice(pet, { agent, user: microphone });
  const tools = new Set<string>();
  const showTools = () => pet.setStatus(tools.size ? 'working' : 'idle', { source: 'elevenlabs' });

  // The client hands out no audio track, but plays the agent through an <audio> that it adds to the body.
  const observer = new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node instanceof HTMLAudioElement && node.srcObject instanceof MediaStream)
        for (const track of node.srcObject.getAudioTracks()) agent.addTrack(track);
    }
  });
  observer.observe(document.body, { childList: true });

  function cleanUp() {
    observer.disconnect();
    stopFollowing();
    tools.clear();
    showTools();
    for (const track of microphone.getTracks()) track.stop();
  }

  return Conversation.startSession({
    agentId,
    onAgentToolRequest({ tool_call_id }) {
      tools.add(tool_call_id);
      showTools();
    },
    onAgentToolResponse({ tool_call_id }) {
      tools.delete(tool_call_id);
      showTools();
    },
    onDisconnect: cleanUp,
  }).catch((error) => {
    cleanUp();
    throw error;
  });
}
