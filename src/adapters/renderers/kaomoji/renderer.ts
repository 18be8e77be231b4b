import { paletteOf } from '../../../engine/characters/base-palette';
import type { Frame } from '../../../ports/frame';
import type { Renderer } from '../../../ports/renderer';
import { composeKaomoji, STEP_MS } from '../../../render/kaomoji/compose';
import { themed } from '../../../render/paint';
import { style } from '../../hosts/dom/nodes';

/** Lengths in `cqw` are hundredths of the pet's box, which makes them art units. */
const LINE = {
  position: 'absolute',
  font: '700 21cqw/26cqw "DejaVu Sans Mono",Menlo,ui-monospace,monospace',
  'font-variant-ligatures': 'none',
  'white-space': 'pre',
  'letter-spacing': 0,
  'word-spacing': 0,
  'text-transform': 'none',
  'text-indent': 0,
  direction: 'ltr',
};

/** A span, and a function that writes to it what has changed. */
function createSpan(parent: HTMLElement, styles: Record<string, string | number>) {
  const element = parent.appendChild(parent.ownerDocument.createElement('span'));
  style(element, { all: 'unset', ...styles });
  let written = '';
  const write = (text: string, changing: Record<string, string>) => {
    const writing = JSON.stringify([text, changing]);
    if (writing === written) return;
    written = writing;
    element.textContent = text;
    style(element, changing);
  };
  return { element, write };
}

function mountText(host: HTMLElement) {
  const styles = { position: 'absolute', inset: 0, 'container-type': 'size', contain: 'layout' };
  const root = createSpan(host, { ...styles, 'pointer-events': 'none' }).element;
  const body = createSpan(root, { ...LINE, left: '50%', bottom: 0, translate: '-50%' });
  const effect = createSpan(root, { ...LINE, left: '68%', bottom: '26%' });
  root.setAttribute('aria-hidden', 'true');
  root.translate = false;

  function draw(frame: Frame) {
    const { character, joints } = frame;
    const text = composeKaomoji(frame);
    const palette = paletteOf(character, frame.colors);
    const color = (name: string) => themed({ name, color: palette[name] ?? 'currentColor' });
    const { x = 0, y = 0, rotation = 0, scaleX = 1 } = joints[character.joints[0]?.id ?? ''] ?? {};
    const side = frame.facing === 'left' ? -1 : 1;
    // The root's shift makes up for a turn or a shrinking about the feet; text does both about its middle.
    const shifted = Math.abs(rotation) < 20 && scaleX > 0.9;
    const shift = shifted ? `translate(${Math.round(side * x)}cqw,${Math.round(y)}cqw)` : '';
    const turn = Math.round(frame.rotation + side * rotation);
    body.write(text.body, {
      color: color('text'),
      transform: `${shift} rotate(${turn}deg) scale(${scaleX.toFixed(1)})`,
    });
    effect.write(text.effect, { color: color(text.effectColor) });
  }
  return { root, draw };
}

/** Draws the pet as a line of text, in the page's text colour unless the colour `text` is set. */
export function kaomojiRenderer(): Renderer {
  let view: ReturnType<typeof mountText> | undefined;
  const dispose = () => {
    view?.root.remove();
    view = undefined;
  };
  return {
    mount(host) {
      dispose();
      view = mountText(host);
    },
    draw: (frame) => view?.draw(frame),
    nextChange: ({ time }) => STEP_MS - (time % STEP_MS),
    dispose,
  };
}
