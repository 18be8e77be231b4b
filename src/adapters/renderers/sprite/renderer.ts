import { check, checkObject } from '../../../check';
import type { Frame } from '../../../ports/frame';
import type { Clip, Renderer } from '../../../ports/renderer';
import { round } from '../../../render/matrix';
import { overlayOf } from '../../../render/sprite/overlay';
import { type Memory, takeAt } from '../../../render/sprite/player';
import { clipLength } from '../../../render/sprite/select';
import { sinkOf, travelOf } from '../../../render/sprite/stage';
import { type Appearance, createAppearance, type SpriteLook } from './appearance';
import { watchDensity } from './density';
import { contentsOf, type PackContents, type SpritePack } from './pack';
import { sketchBody } from './sketch-body';
import { sketchOverlay } from './sketch-effects';
import { createSurface, percent, RESET, styler } from './surface';

export interface SpriteOptions extends SpriteLook {
  /** Told once of each atlas that cannot be used. Default: `console.error`. */
  onError?: (error: Error) => void;
}

export interface SpriteRenderer extends Renderer {
  /**
   * Changes the palette or the accessory, and keeps the frame and its timing. It resolves when the change shows,
   * or when a bad atlas has been reported.
   */
  update(look: SpriteLook): Promise<void>;
}

/** A clip whose end this renderer reports. */
interface Playing {
  readonly clip: Clip;
  readonly length: number;
  readonly finish: () => void;
  /** On the pet's clock, once it has been drawn. */
  end?: number;
}

function createView(host: HTMLElement) {
  const root = document.createElement('span');
  const body = document.createElement('span');
  for (const { style } of [root, body]) style.cssText = `${RESET};left:0;top:0;width:100%;height:100%;overflow:visible`;
  root.setAttribute('aria-hidden', 'true');
  root.append(body);
  const view = {
    root,
    removal: new AbortController(),
    clip: styler(root),
    move: styler(body),
    body: createSurface(body),
    effects: createSurface(root),
  };
  host.append(root);
  return view;
}

/** Draws a pet from a sprite pack. It has no timers: it tells the pet when its next frame boundary is. */
export function spriteRenderer(pack: SpritePack, options: SpriteOptions = {}): SpriteRenderer {
  const contents = contentsOf(pack) as PackContents;
  check(contents, 'pack', 'defaultPack, or what loadSpritePack resolves to', pack);
  checkObject('options', options);
  const { onError = console.error } = options;
  check(typeof onError === 'function', 'options.onError', 'a function', onError);
  const { art, crown } = contents;
  const playing = new Set<Playing>();
  let view: ReturnType<typeof createView> | undefined;
  let last: Frame | undefined;
  let memory: Memory = {};
  let wait = Infinity;

  const redraw = () => last && show(last);
  const appearance = createAppearance(contents, redraw, onError);
  appearance.change(options);

  function show(frame: Frame) {
    const take = takeAt(art, frame, memory);
    ({ memory, wait } = take);
    if (!view) return;
    const { selection, eyes } = take;
    const { x, y, rotation, scaleX, scaleY } = travelOf(art, frame, selection, crown);
    const transform = `translate(${percent(x)},${percent(y)}) rotate(${round(rotation)}deg) scale(${round(scaleX)},${round(scaleY)})`;
    view.move({ transform });
    view.clip({ 'clip-path': frame.sink > 0 || frame.altitude === 0 ? 'inset(-400% -400% 0)' : 'none' });
    view.body(sketchBody(contents, frame, selection, eyes, appearance.outfit));

    const [sketch, holds] = sketchOverlay(art, frame, overlayOf(art, frame, selection), sinkOf(frame, crown));
    view.effects(sketch);
    wait = Math.min(wait, holds);
  }

  function dispose() {
    view?.removal.abort();
    view?.root.remove();
    view = last = undefined;
    playing.clear();
  }

  // `rememberPet` looks for `getLook` and `onUpdate`, which are not public.
  const renderer: SpriteRenderer & Pick<Appearance, 'getLook' | 'onUpdate'> = {
    dispose,
    update: appearance.change,
    getLook: appearance.getLook,
    onUpdate: appearance.onUpdate,
    mount(host) {
      dispose();
      view = createView(host);
      watchDensity(host.ownerDocument.defaultView, redraw, view.removal.signal);
    },
    draw(frame) {
      last = frame;
      show(frame);
      for (const run of playing) {
        // A clip that something else outranks goes on unseen, and still ends on time.
        run.end ??= frame.time - (frame.pose === run.clip.pose ? frame.poseTime : 0) + run.length;
        if (frame.time < run.end) wait = Math.min(wait, run.end - frame.time);
        else if (playing.delete(run)) run.finish();
      }
    },
    nextChange: () => wait,
    play(clip, signal) {
      const length = clipLength(art, clip);
      if (length === null) return undefined;
      return new Promise<void>((finish) => {
        const run = { clip, length, finish };
        playing.add(run);
        signal.addEventListener('abort', () => playing.delete(run) && finish());
      });
    },
  };
  return renderer;
}
