import { borrowContext } from './context';
import type { Tap } from './tap';

/** No event tells of a track that a script adds to a stream, so the list is read again this often. */
const REFRESH_MS = 250;

/** Gives a node that carries the sum of some tracks, as they come and go. It never stops a track. */
export function tapTracks(listTracks: () => readonly MediaStreamTrack[]): Tap & { refresh(): void } {
  const { context, giveBack } = borrowContext();
  const node = context.createGain();
  const sources = new Map<MediaStreamTrack, AudioNode>();

  function keepOnly(tracks: readonly MediaStreamTrack[]) {
    for (const [track, source] of sources) {
      if (tracks.includes(track)) continue;
      source.disconnect();
      sources.delete(track);
    }
  }

  function refresh() {
    const tracks = listTracks().filter(({ readyState }) => readyState === 'live');
    keepOnly(tracks);
    for (const track of tracks.filter((track) => !sources.has(track))) {
      const source = context.createMediaStreamSource(new MediaStream([track]));
      source.connect(node);
      sources.set(track, source);
    }
  }

  refresh();
  const refreshing = setInterval(refresh, REFRESH_MS);
  return {
    node,
    refresh,
    close() {
      clearInterval(refreshing);
      keepOnly([]);
      giveBack();
    },
  };
}
