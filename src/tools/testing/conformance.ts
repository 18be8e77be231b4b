import { check, checkObject } from '../../check';
import type { Renderer } from '../../ports/renderer';
import { messageOf, RULES, type Trial, tick } from './conformance-rules';

export interface ConformanceOptions {
  /**
   * What the renderer shows now, as any string. Default: the markup and canvases in its element.
   * Give one if it draws elsewhere: in a shadow root, with WebGL, or with no `mount`.
   */
  snapshot?(): string | Promise<string>;
}

function startTrial(renderer: Renderer, { snapshot }: ConformanceOptions): Trial {
  const element = renderer.mount && document.body.appendChild(document.createElement('div'));
  let disposed = false;
  if (element) element.style.cssText = 'position:fixed;left:0;top:0;width:100px;height:100px;pointer-events:none';
  return {
    renderer,
    element,
    async look() {
      await tick();
      if (snapshot || !element) return snapshot?.();
      const canvases = [...element.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL());
      return new XMLSerializer().serializeToString(element) + canvases.join();
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      renderer.dispose?.();
    },
  };
}

/**
 * Holds a renderer to its contract, with a fresh one from `create` for each rule. It rejects with a list of the rules
 * that were broken. It needs real timers, and a DOM if the renderer has `mount`.
 */
export async function checkRenderer(create: () => Renderer, options: ConformanceOptions = {}): Promise<void> {
  check(typeof create === 'function', 'create', 'a function that makes a renderer', create);
  checkObject('options', options);
  const { snapshot } = options as ConformanceOptions;
  check(!snapshot || typeof snapshot === 'function', 'options.snapshot', 'a function', snapshot);

  const broken: string[] = [];
  for (const [rule, test] of Object.entries(RULES)) {
    const renderer = create();
    check(typeof renderer?.draw === 'function', 'what create returns', 'a renderer with a draw method', renderer);
    if (renderer.mount && typeof document === 'undefined')
      throw new Error('statepet: checkRenderer needs a DOM for a renderer that has mount; run it in a browser');
    const trial = startTrial(renderer, options);
    try {
      try {
        if (trial.element) renderer.mount?.(trial.element);
        await test(trial);
      } finally {
        trial.dispose();
      }
    } catch (error) {
      broken.push(`- ${rule} (${messageOf(error)})`);
    }
    trial.element?.remove();
  }
  if (broken.length) throw new Error(`statepet: the renderer breaks these rules:\n${broken.join('\n')}`);
}
