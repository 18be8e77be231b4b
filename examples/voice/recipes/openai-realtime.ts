import type { RealtimeServerEvent } from 'openai/resources/realtime/realtime';
import type { Pet } from 'statepet';
import { followAgent, openAiRealtime } from 'statepet/agents';
import { followVoice } from 'statepet/voice';

/** Calls OpenAI Realtime over WebRTC, with a client secret that your server made. Returns a function that hangs up. */
export async function callOpenAi(pet: Pet, clientSecret: string): Promise<() => void> {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const speaker = Object.assign(new Audio(), { autoplay: true });
  const connection = new RTCPeerConnection();
  for (const track of microphone.getTracks()) connection.addTrack(track, microphone);
  connection.ontrack = ({ track }) => {
    speaker.srcObject = new MediaStream([track]);
  };

  // The sound moves the mouth. The events add thinking, tools, approvals and failures.
  const stopFollowing = followVoice(pet, { agent: speaker, user: microphone });
  const run = followAgent(pet, openAiRealtime, { celebrate: false });
  connection.createDataChannel('oai-events').onmessage = ({ data }) =>
    run.push(JSON.parse(data) as RealtimeServerEvent);

  function hangUp() {
    stopFollowing();
    run.cancel();
    connection.close();
    for (const track of microphone.getTracks()) track.stop();
  }

  try {
    await connection.setLocalDescription();
    const response = await fetch('https://api.openai.com/v1/realtime/calls', {
      method: 'POST',
      headers: { Authorization: `Bearer ${clientSecret}`, 'Content-Type': 'application/sdp' },
      body: connection.localDescription?.sdp,
    });
    if (!response.ok) throw new Error(`OpenAI answered HTTP ${response.status}`);
    await connection.setRemoteDescription({ type: 'answer', sdp: await response.text() });
  } catch (error) {
    hangUp();
    throw error;
  }
  return hangUp;
}
