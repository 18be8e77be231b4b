import type { Renderer } from 'statepet';

/** A renderer whose clips are the CSS animations in style.css, and last as long as those do. */
export function cubeRenderer(): Renderer {
  const cube = document.createElement('span');
  cube.className = 'cube';
  const clear = () => cube.removeAttribute('data-clip');
  return {
    mount: (element) => element.append(cube),
    draw(frame) {
      cube.dataset.pose = frame.corePose;
      if (frame.reducedMotion) clear();
    },
    play({ pose }, signal) {
      // Asking for the animations applies the styles, so a clip that follows itself starts afresh.
      cube.getAnimations();
      cube.dataset.clip = pose;
      if (!cube.getAnimations().length) {
        // The style sheet has nothing for this clip, so the engine keeps its time.
        clear();
        return undefined;
      }
      signal.addEventListener('abort', clear);
      return new Promise<void>((resolve) => {
        const end = () => {
          clear();
          resolve();
        };
        cube.addEventListener('animationend', end, { once: true, signal });
      });
    },
    nextChange: () => Infinity,
    dispose() {
      cube.removeAttribute('data-pose');
      cube.remove();
    },
  };
}
