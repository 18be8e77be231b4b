type Capturable = HTMLMediaElement & { captureStream?(): MediaStream };

/** An element can be routed through Web Audio only once, and for good, so its context and node outlive a listener. */
const routed = /* @__PURE__ */ new WeakMap<HTMLMediaElement, MediaElementAudioSourceNode>();

/** A second capture silences the first, so all who listen to an element share one. */
const captured = /* @__PURE__ */ new WeakMap<HTMLMediaElement, MediaStream>();

export interface Tap {
  readonly node: AudioNode;
  close(): void;
}

/** Browsers hide the sound of another origin from scripts, and routing it would mute it. */
function checkAudible({ currentSrc, src, crossOrigin }: HTMLMediaElement): void {
  const url = currentSrc || src;
  if (crossOrigin !== null || !/^https?:/.test(url) || new URL(url).origin === location.origin) return;
  throw new Error(
    `statepet: cannot hear media from ${new URL(url).origin}; serve it with CORS and set crossorigin on the element`,
  );
}

/** Gives a node that carries an element's sound, whatever it plays next. The element sounds as before. */
export function tapElement(element: Capturable, onError: (error: unknown) => void): Tap {
  checkAudible(element);
  const context = (routed.get(element)?.context as AudioContext | undefined) ?? new AudioContext();
  const node = context.createGain();
  let source: AudioNode | undefined;
  let closed = false;

  function release() {
    source?.disconnect(node);
    source = undefined;
  }

  function capture(stream: MediaStream): AudioNode {
    captured.set(element, stream);
    // The stream gains a track for each thing that the element plays.
    const latest = stream.getAudioTracks().slice(-1);
    return latest.length ? context.createMediaStreamSource(new MediaStream(latest)) : context.createGain();
  }

  function route(): AudioNode {
    const known = routed.get(element);
    if (known) return known;
    const made = context.createMediaElementSource(element);
    made.connect(context.destination);
    routed.set(element, made);
    // From now on the element is silent whenever the context is suspended.
    element.addEventListener('play', () => void context.resume().catch(onError));
    return made;
  }

  async function connect() {
    await context.resume();
    if (closed) return;
    release();
    checkAudible(element);
    const stream = captured.get(element) ?? element.captureStream?.();
    source = stream ? capture(stream) : route();
    source.connect(node);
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
      if (!routed.has(element)) context.close().catch(onError);
    },
  };
}
