import { memo } from '../../../../engine/memo';
import type { Pet } from '../../../../ports/pet';
import type { Renderer } from '../../../../ports/renderer';
import { portOf } from '../../../../runtime/probe';
import { svgRenderer } from '../../../renderers/svg/renderer';
import { adaptRenderer } from '../adapt';
import { createBadge } from '../badge';
import { tasksOf } from '../news';
import type { Options } from '../options';
import { createPart, square, style } from '../style';
import { setTone } from '../tone';
import { onFirstSight } from './first-sight';
import { badgeBox, cropOf, WHOLE_BOX } from './framing';
import { portraitOf, stillFrame } from './portrait';
import { trackSight } from './sight';
import { avatarStateOf } from './state';
import { drawStill } from './still';

const DISC = 'inset:0;overflow:hidden;border-radius:50%;background:var(--statepet-avatar,#8882);contain:strict;';

/** Copying nodes is faster than parsing their styles again. */
const discTemplate = memo((document: Document) => {
  const disc = createPart(document, 'span', DISC);
  disc.append(createPart(document, 'span'));
  return disc;
});

type Undo = (() => void) | undefined;

/** Runs `make` when one of its inputs has changed, after undoing the last run. With no inputs it only undoes. */
function whenChanged() {
  let last: { inputs: unknown[]; undo: Undo } | undefined;
  return (inputs: unknown[] = [], make?: () => Undo) => {
    if (make && last?.inputs.every((each, i) => each === inputs[i])) return;
    last?.undo?.();
    last = undefined;
    if (make) last = { inputs, undo: make() };
  };
}

/**
 * Fills an avatar with its picture and its badge. It is a still, with no timer or observer, unless the pet is at work
 * and on screen. Returns a function to call whenever the pet or the view's options change.
 */
export function drawAvatar(pet: Pet, root: HTMLElement, signal: AbortSignal): (options: Options) => void {
  const port = portOf(pet);
  const disc = discTemplate(root.ownerDocument).cloneNode(true) as HTMLElement;
  const art = disc.firstChild as HTMLElement;
  const [mounting, picture, badge] = [whenChanged(), whenChanged(), whenChanged()];
  const sight = trackSight(pet, root, draw, signal);
  let options: Options | undefined;
  /** A long list draws its avatars only as they come near the screen. */
  let isNear = false;

  function play(own: Renderer | null, size: number): Undo {
    const renderer = own ?? svgRenderer();
    if (!own) renderer.mount?.(art);
    // The first live frame may be a while off, and the avatar must not be empty until then.
    renderer.draw(stillFrame(avatarStateOf(port.state).held, port.settings, size));
    // The app's renderer goes on to draw the next still.
    const pause = () => [renderer.travel?.(null), renderer.loop?.(null)];
    const adapted = adaptRenderer(renderer, (frame) => portraitOf(frame, size));
    return pet.attach(own ? { ...adapted, dispose: pause } : adapted);
  }

  function draw() {
    if (!options || signal.aborted) return;
    const { size, renderer: own, framing } = options;
    const { state, settings } = port;
    const { held, moves, news } = avatarStateOf(state);
    // A finish that nobody saw is kept until the pet is seen, so that too needs to know.
    const isSeen = sight(moves || !!state.variant);
    const isLive = isSeen && moves;
    const crop = own ? WHOLE_BOX : cropOf(settings.character, framing);
    const scale = size / crop.side;
    const count = news === 'busy' ? tasksOf(pet).length : 0;
    isNear ||= isSeen;
    if (isNear || news) style(root, { position: 'relative' });

    mounting([own], () => {
      picture();
      own?.mount?.(art);
      return () => {
        picture();
        own?.dispose?.();
        art.replaceChildren();
      };
    });
    if (isNear)
      picture([isLive || held, isLive ? settings.character : settings, size, crop.x, crop.y, crop.side], () => {
        if (!disc.parentNode) root.prepend(disc);
        style(art, { left: `${-crop.x * scale}px`, top: `${-crop.y * scale}px`, ...square(100 * scale) });
        const box = Math.round(100 * scale);
        if (isLive) return play(own, box);
        if (!own) return drawStill(art, { pose: held, settings, crop, box });
        own.draw(stillFrame(held, settings, box));
      });
    badge([news, count, size, settings, crop.x, crop.y, crop.side], () => {
      if (!news) return;
      const sign = root.appendChild(createBadge(root.ownerDocument, news, settings, count));
      const { x, y, width } = badgeBox(settings, crop, size);
      setTone(root, settings.colors);
      style(sign, { left: `${x}px`, top: `${y}px`, ...square(width) });
      return () => sign.remove();
    });
  }

  const stopWaiting = onFirstSight(root, () => {
    isNear = true;
    draw();
  });
  signal.addEventListener('abort', () => {
    stopWaiting();
    mounting();
  });
  return (next) => {
    options = next;
    draw();
  };
}
