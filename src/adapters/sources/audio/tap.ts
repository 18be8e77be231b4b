import { check } from '../../../check';
import { tapElement } from './tap-element';
import { tapTracks } from './tap-tracks';

/** Anything that the page can listen to. */
export type SoundSource = MediaStream | MediaStreamTrack | HTMLMediaElement | AudioNode;

/** A node that carries a source's sound. Neither opening nor closing it changes what the user hears. */
export interface Tap {
  readonly node: AudioNode;
  /** Whether the source is playing something that this browser cannot give to the node. */
  playsUnheard?(): boolean;
  close(): void;
}

/** Kinds are told by their fields, since `instanceof` fails on what comes from another frame. */
export function openTap(name: string, source: SoundSource, onError: (error: unknown) => void): Tap {
  const allowed = 'a MediaStream, an audio track, a media element or a Web Audio node';
  check(Object(source) === source, name, allowed, source);
  if ('context' in source) return { node: source, close() {} };
  if ('currentSrc' in source) return tapElement(source, onError);
  if ('getAudioTracks' in source) return tapTracks(() => source.getAudioTracks());
  check(source.kind === 'audio' && 'readyState' in source, name, allowed, source);
  return tapTracks(() => [source]);
}
