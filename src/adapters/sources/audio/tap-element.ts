import { borrowContext } from './context';
import type { Tap } from './tap';
import { tapTracks } from './tap-tracks';

type Capturable = HTMLMediaElement & { captureStream?(): MediaStream };

/** An element can be routed through Web Audio only once, and for good, so its node outlives a listener. */
const routed = new WeakMap<HTMLMediaElement, MediaElementAudioSourceNode>();

/** A second capture silences the first, so all who listen to an element share one. */
const captured = new WeakMap<HTMLMediaElement, MediaStream>();

/** Browsers hide the sound of another origin from scripts, and routing it would mute it. */
function checkAudible({ currentSrc, src, srcObject, crossOrigin }: HTMLMediaElement): void {
  const url = srcObject ? '' : currentSrc || src;
  if (crossOrigin !== null || !/^https?:/.test(url) || new URL(url).origin === location.origin) return;
  throw new Error(
    `statepet: cannot hear media from ${new URL(url).origin}; serve it with CORS and set crossorigin on the element`,
  );
}

const streamOf = ({ srcObject }: HTMLMediaElement) =>
  srcObject && 'getAudioTracks' in srcObject ? srcObject : undefined;

/** For browsers without `captureStream`: plays the element through Web Audio, where it can be heard. */
function route(element: HTMLMediaElement, onError: (error: unknown) => void): AudioNode {
  const known = routed.get(element);
  if (known) return known;
  // The context is never given back, because closing it would silence the element.
  const { context } = borrowContext();
  const source = context.createMediaElementSource(element);
  source.connect(context.destination);
  routed.set(element, source);
  // The element is silent while the context is not running, as after a phone call, so that is never left to stand.
  const keepAudible = () => void (element.paused || context.state === 'running' || context.resume().catch(onError));
  element.addEventListener('play', keepAudible);
  context.addEventListener('statechange', keepAudible);
  return source;
}

/** Gives a node that carries an element's sound, whatever it plays next. The element sounds as before. */
export function tapElement(element: Capturable, onError: (error: unknown) => void): Tap {
  checkAudible(element);
  // An element that plays a stream needs no capture: the stream's own tracks are heard.
  const { node, refresh, close } = tapTracks(() => (element.paused ? [] : (streamOf(element)?.getAudioTracks() ?? [])));
  const context = node.context as AudioContext;
  let source: AudioNode | undefined;
  let closed = false;

  function release() {
    source?.disconnect(node);
    source = undefined;
  }

  function capture(stream: MediaStream): AudioNode | undefined {
    captured.set(element, stream);
    // The stream gains a track for each thing that the element plays.
    const latest = stream.getAudioTracks().slice(-1);
    return latest.length ? context.createMediaStreamSource(new MediaStream(latest)) : undefined;
  }

  async function connect() {
    await context.resume();
    if (closed) return;
    release();
    refresh();
    if (streamOf(element)) return;
    checkAudible(element);
    const stream = captured.get(element) ?? element.captureStream?.();
    source = stream ? capture(stream) : route(element, onError);
    source?.connect(node);
  }

  const onPlaying = () => void connect().catch((error) => closed || onError(error));
  element.addEventListener('playing', onPlaying);
  if (!element.paused) onPlaying();
  return {
    node,
    close() {
      closed = true;
      element.removeEventListener('playing', onPlaying);
      release();
      close();
    },
  };
}
