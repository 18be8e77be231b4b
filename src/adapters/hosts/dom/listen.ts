import { distance } from '../../../engine/math';
import type { Point } from '../../../ports/geometry';
import type { PetInput } from '../../../ports/input';
import type { Nodes } from './nodes';

const CLICK_SLOP_PX = 10;
const LEAP_PX = 64;
const GAZE_MS = 70;

interface Wiring {
  nodes: Nodes;
  send(input: PetInput): void;
  toStage(point: Point): Point;
  /** Whether the arrow keys are the pet's. */
  perched: boolean;
  signal: AbortSignal;
}

/** Turns the page's pointer and keyboard events into inputs, until the signal aborts. */
export function listen({ nodes: { button, hit }, send, toStage, perched, signal }: Wiring): void {
  const window = button.ownerDocument.defaultView as Window;
  let owner: number | undefined;
  /** A click that follows a press has been dealt with; any other comes from a key or from assistive technology. */
  let pressed: Point | undefined;
  let gaze: Point | undefined;
  let sentGaze: Point | undefined;
  let gazeFrame = 0;
  let gazeTimer = 0;

  const on = <Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => void,
  ) => target.addEventListener(type, handle as EventListener, { signal, capture: target === window });
  const at = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });
  const sendPointer = (type: 'pointerdown' | 'pointermove' | 'pointerup', event: PointerEvent) =>
    send({ type, id: event.pointerId, ...toStage(at(event)) });

  function cancel(id = owner) {
    if (id === undefined || id !== owner) return;
    owner = undefined;
    send({ type: 'pointercancel', id });
  }

  function stopLooking() {
    window.cancelAnimationFrame(gazeFrame);
    window.clearTimeout(gazeTimer);
    gazeFrame = gazeTimer = 0;
  }

  function sendGaze() {
    stopLooking();
    sentGaze = gaze;
    send({ type: 'gaze', ...(gaze && toStage(gaze)) });
  }

  /** The eyes are drawn more slowly than the pointer moves, so only a leap is worth the next frame. */
  function look(point?: Point) {
    gaze = point;
    if (point && sentGaze && distance(point, sentGaze) < LEAP_PX) gazeTimer ||= window.setTimeout(sendGaze, GAZE_MS);
    else gazeFrame ||= window.requestAnimationFrame(sendGaze);
  }

  on(button, 'pointerdown', (event) => {
    if (event.button || (owner ?? event.pointerId) !== event.pointerId) return;
    owner = event.pointerId;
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
    // The end of a drag is no click for the page either.
    else if (distance(at(event), pressed) > CLICK_SLOP_PX) event.stopPropagation();
    pressed = undefined;
  });
  on(button, 'keydown', (event) => {
    const { key, shiftKey: shift } = event;
    if (!perched || !/^Arrow(Left|Right)$/.test(key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send({ type: 'key', key, shift });
  });

  on(window, 'pointermove', (event) => {
    if (event.pointerType !== 'touch') look(at(event));
    if (event.pointerId !== owner) return;
    // With no button down, its release went somewhere else.
    if (event.isTrusted && !(event.buttons & 1)) cancel();
    else sendPointer('pointermove', event);
  });
  on(window, 'pointerup', (event) => {
    if (event.pointerId !== owner) return;
    owner = undefined;
    sendPointer('pointerup', event);
  });
  on(window, 'pointercancel', (event) => cancel(event.pointerId));
  on(window, 'blur', (event) => event.target === window && cancel());
  on(window.document.documentElement, 'mouseleave', () => look());

  signal.addEventListener('abort', () => {
    stopLooking();
    cancel();
  });
}
