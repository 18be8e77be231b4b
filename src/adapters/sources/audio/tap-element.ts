import type { Tap } from './tap';
import { tapTracks } from './tap-tracks';

type Capturable = HTMLMediaElement & { captureStream?(): MediaStream };

/** A second capture silences the first, so all who listen to an element share one. */
const captured = new WeakMap<HTMLMediaElement, MediaStream>();

/** Browsers hide the sound of another origin from scripts. */
function checkAudible({ currentSrc, src, srcObject, crossOrigin }: HTMLMediaElement): void {
  const url = srcObject ? '' : currentSrc || src;
  if (crossOrigin !== null || !/^https?:/.test(url) || new URL(url).origin === location.origin) return;
  throw new Error(
    `statepet: cannot hear media from ${new URL(url).origin}; serve it with CORS and set crossorigin on the element`,
  );
}

const streamOf = ({ srcObject }: HTMLMediaElement) =>
  srcObject && 'getAudioTracks' in srcObject ? srcObject : undefined;

/**
 * Gives a node that carries an element's sound, whatever it plays next. The element sounds as before.
 *
 * Safari, and Firefox before 149, have no `captureStream`, so there a file cannot be heard. The only other way is
 * `createMediaElementSource`, which takes the element's sound for good: it would then be silent whenever Web Audio is
 * suspended, and on any later media from another origin.
 */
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
    source = stream && capture(stream);
    source?.connect(node);
  }

  const onPlaying = () => void connect().catch((error) => closed || onError(error));
  element.addEventListener('playing', onPlaying);
  if (!element.paused) onPlaying();
  return {
    node,
    playsUnheard: () =>
      !element.captureStream && !streamOf(element) && !element.paused && element.readyState >= element.HAVE_FUTURE_DATA,
    close() {
      closed = true;
      element.removeEventListener('playing', onPlaying);
      release();
      close();
    },
  };
}
