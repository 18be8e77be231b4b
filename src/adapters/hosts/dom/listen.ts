import { distance } from '../../../engine/math';
import type { Point } from '../../../ports/geometry';
import type { PetInput } from '../../../ports/input';
import type { Nodes } from './nodes';

const CLICK_SLOP_PX = 10;

interface Wiring {
  nodes: Nodes;
  send(input: PetInput): void;
  toStage(point: Point): Point;
  perched: boolean;
  /** Whether this view sets the pet's stage. Any other can only be tapped. */
  leads(): boolean;
  signal: AbortSignal;
}

/** Turns the page's pointer and keyboard events into inputs, until the signal aborts. */
export function listen({ nodes: { button, hit }, send, toStage, perched, leads, signal }: Wiring): void {
  const window = button.ownerDocument.defaultView as Window;
  let owner: number | undefined;
  /** A click that follows a press has been dealt with; any other comes from a key or from assistive technology. */
  let pressed: Point | undefined;
  /** Ends the listeners that follow a press across the window. */
  let following: AbortController | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
    until = signal,
  ) => target.addEventListener(type, handle as EventListener, { signal: until, capture: target === window });
  const at = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });
  const sendPointer = (type: 'pointerdown' | 'pointermove' | 'pointerup', event: PointerEvent) =>
    send({ type, id: event.pointerId, ...toStage(at(event)) });

  function release() {
    owner = undefined;
    following?.abort();
  }

  function cancel(id = owner) {
    if (id === undefined || id !== owner) return;
    release();
    send({ type: 'pointercancel', id });
  }

  function move(event: PointerEvent) {
    if (event.pointerId !== owner) return;
    // With no button down, its release went somewhere else.
    if (event.isTrusted && !(event.buttons & 1)) cancel();
    else sendPointer('pointermove', event);
  }

  function lift(event: PointerEvent) {
    if (event.pointerId !== owner) return;
    release();
    sendPointer('pointerup', event);
  }

  on(button, 'pointerdown', (event) => {
    // The pet may have given way to a control under it since the browser chose this event's target.
    if (!leads() || hit.style.display === 'none') return;
    if (event.button || (owner ?? event.pointerId) !== event.pointerId) return;
    release();
    owner = event.pointerId;
    following = new AbortController();
    on(window, 'pointermove', move, following.signal);
    on(window, 'pointerup', lift, following.signal);
    on(window, 'pointercancel', ({ pointerId }) => cancel(pointerId), following.signal);
    on(window, 'blur', ({ target }) => target === window && cancel(), following.signal);
    pressed = at(event);
    try {
      hit.setPointerCapture(owner);
    } catch {
      // The pointer is already gone, or was made by a script. The window's listeners still follow it.
    }
    sendPointer('pointerdown', event);
  });
  // This is what leaves focus, and the selection, in the text box.
  on(button, 'mousedown', (event) => event.preventDefault());
  on(button, 'lostpointercapture', (event) => cancel(event.pointerId));
  on(button, 'click', (event) => {
    if (!pressed || !event.detail) send({ type: 'key', key: 'Enter' });
    // A perched pet may be inside its platform, and a click on it is no click on that.
    if (perched || (pressed && event.detail && distance(at(event), pressed) > CLICK_SLOP_PX)) event.stopPropagation();
    pressed = undefined;
  });
  on(button, 'keydown', (event) => {
    const { key, shiftKey: shift } = event;
    if (!perched || event.altKey || event.ctrlKey || event.metaKey) return;
    // A composer around the pet would take Enter to mean "send".
    if (/^(Enter| |Arrow(Left|Right))$/.test(key)) event.stopPropagation();
    if (!leads() || !/^Arrow(Left|Right)$/.test(key)) return;
    event.preventDefault();
    send({ type: 'key', key, shift });
  });
  signal.addEventListener('abort', () => cancel());
}
