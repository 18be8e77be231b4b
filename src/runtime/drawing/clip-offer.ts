import type { Clip, Renderer } from '../../ports/renderer';
import type { Isolate } from '../channel';
import type { Command } from '../world/world';

/** A clip that renderers have been offered. */
export interface ClipOffer {
  /** The renderer is gone, or the clip is over when none is named. */
  abort(renderer?: Renderer): void;
}

/** Offers a clip to the renderers. It is done when all that took it are; if one fails, the engine finishes it. */
export function offerClip(
  clip: Clip,
  renderers: Iterable<Renderer>,
  send: (command: Command) => void,
  isolate: Isolate,
): ClipOffer {
  const playing = new Map<Renderer, AbortController>();
  let over = false;
  const tell = (outcome: 'taken' | 'done' | 'released') => {
    if (!over) send({ type: 'clip', run: clip.id, outcome });
    over ||= outcome !== 'taken';
  };

  for (const renderer of [...renderers]) {
    isolate(() => {
      if (!renderer.play) return;
      const controller = new AbortController();
      const result = renderer.play(clip, controller.signal);
      if (!result) return;
      result.then(
        () => playing.delete(renderer) && !playing.size && tell('done'),
        (error) => {
          if (!playing.delete(renderer)) return;
          tell('released');
          isolate(() => {
            throw error;
          });
        },
      );
      playing.set(renderer, controller);
    });
  }
  if (playing.size) tell('taken');

  return {
    abort(only) {
      for (const [renderer, controller] of playing) {
        if (only && only !== renderer) continue;
        playing.delete(renderer);
        if (only) tell('released');
        controller.abort();
      }
    },
  };
}
