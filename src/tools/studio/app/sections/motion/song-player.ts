export interface SongPlayer {
  readonly output: AudioNode;
  stop(): void;
}

/**
 * Plays a song through Web Audio, where its beat can be heard in Safari too. That takes the element's sound for good,
 * so each song needs a new element.
 */
export function playSong(element: HTMLAudioElement, song: File): SongPlayer {
  const context = new AudioContext();
  const output = context.createMediaElementSource(element);
  output.connect(context.destination);
  const url = URL.createObjectURL(song);
  element.src = url;
  element.onplay = () => context.resume().catch(() => {});
  // If the browser refuses to start it, the element's own button does.
  element.play().catch(() => {});
  return {
    output,
    stop() {
      element.pause();
      URL.revokeObjectURL(url);
      void context.close();
    },
  };
}
