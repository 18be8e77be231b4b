import { type Room, RoomEvent, Track } from 'livekit-client';
import type { Pet } from 'statepet';
import { followVoice } from 'statepet/voice';

const EVENTS = [
  RoomEvent.TrackSubscribed,
  RoomEvent.TrackUnsubscribed,
  RoomEvent.LocalTrackPublished,
  RoomEvent.LocalTrackUnpublished,
  RoomEvent.TrackUnmuted,
  RoomEvent.ActiveDeviceChanged,
  RoomEvent.ParticipantAttributesChanged,
  RoomEvent.ParticipantDisconnected,
  RoomEvent.Disconnected,
] as const;

/** Makes a stream hold just this track. `followVoice` notices the change. */
function hold(stream: MediaStream, track?: MediaStreamTrack) {
  for (const old of stream.getTracks()) if (old !== track) stream.removeTrack(old);
  if (track) stream.addTrack(track);
}

/** Follows the agent in a LiveKit room, whose audio your app plays as usual. Returns a function that stops. */
export function followRoom(pet: Pet, room: Room): () => void {
  const voices = { agent: new MediaStream(), user: new MediaStream() };
  const stopFollowing = followVoice(pet, voices);

  function update() {
    const agent = [...room.remoteParticipants.values()].find(({ isAgent }) => isAgent);
    hold(voices.agent, [...(agent?.audioTrackPublications.values() ?? [])][0]?.track?.mediaStreamTrack);
    hold(voices.user, room.localParticipant.getTrackPublication(Track.Source.Microphone)?.track?.mediaStreamTrack);
    pet.setStatus(agent?.attributes['lk.agent.state'] === 'thinking' ? 'thinking' : 'idle', { source: 'livekit' });
  }

  for (const event of EVENTS) room.on(event, update);
  update();
  return () => {
    for (const event of EVENTS) room.off(event, update);
    stopFollowing();
    pet.setStatus('idle', { source: 'livekit' });
  };
}
