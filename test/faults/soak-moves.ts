import { EMOTIONS, STATUSES } from 'statepet';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { cuteFace, eyesFace, lineFace } from 'statepet/faces';

/** What careless renderers and listeners throw. Any other error is the pet's own. */
export const PLANTED = new Error('planted');
export const SOURCES = ['default', 'agent', '__proto__'];

const fail = () => {
  throw PLANTED;
};

/**
 * All that an app, a hand, a page and a careless renderer can do to a pet, as `moves` of `[weight, move]`.
 * `send(method, ...args)` calls the pet, and `wait(ms)` moves its clock past its timers.
 */
export function movesOf({ between, odds, pick }, { pet, send, wait, inspect }) {
  const input = (type, fields) => send('input', { type, ...fields });
  const far = (least, most) => (odds(0.01) ? pick([-1e7, 1e7, 0.1]) : between(least, most));
  const point = () => ({ x: far(-100, 900), y: far(-100, 700) });
  const length = () => (odds(0.1) ? pick([0, 1, 30]) : between(100, 900));
  const id = () => pick([1, 1, 1, 2]);
  const leavers = [];
  const completions = [];
  let meddles = true;

  function stay(leave) {
    if (leavers.push(leave) > 3) leavers.shift()();
  }

  function stroke(steps, pause, offset) {
    const { x, y } = pet.getFrame().position;
    input('pointerdown', { id: 1, x, y });
    let hand = { x, y };
    for (let i = 1; i <= steps; i++) {
      wait(pause);
      hand = { x: x + offset(i).x, y: y + offset(i).y };
      input('pointermove', { id: 1, ...hand });
    }
    input('pointerup', { id: 1, ...hand });
  }

  const plays = [
    undefined,
    fail,
    () => Promise.reject(PLANTED),
    () => Promise.resolve(),
    () => new Promise(() => {}),
    () => new Promise((resolve, reject) => completions.push(odds(0.7) ? resolve : () => reject(PLANTED))),
  ];
  const renderer = () => ({
    draw(frame) {
      inspect(frame);
      if (odds(0.02)) fail();
    },
    play: pick(plays),
    nextChange: pick([undefined, undefined, fail, () => pick([Infinity, 0, -1, Number.NaN, 125, undefined])]),
    loop: pick([undefined, fail, (loop) => odds(0.2) && loop?.frames().forEach(inspect)]),
    dispose: pick([undefined, fail]),
  });
  const meddler = () => {
    if (!meddles) return;
    if (odds(0.05)) send('react', pick(EMOTIONS));
    if (odds(0.05)) input('key', { key: 'ArrowLeft' });
    if (odds(0.02)) leavers.shift()?.();
    if (odds(0.1)) fail();
  };

  const moves = [
    [3, () => send('setStatus', pick(STATUSES), { source: pick(SOURCES), progress: pick([null, 0, 0.4, 1]) })],
    [12, () => send('setStatus', 'idle', { source: pick(SOURCES) })],
    [2, () => send('setMood', odds(0.5) ? null : pick(EMOTIONS))],
    [4, () => send('react', pick(EMOTIONS))],
    [3, () => send('setAway', odds(0.25))],
    [2, () => send('setMotion', pick(['off', 'idle', 'idle', 'autodance']))],
    [1, () => send('configureMotion', { bpm: between(60, 200), params: { idle: { intensity: pick([0, 0.5, 1]) } } })],
    [2, () => send('configure', { reducedMotion: pick([true, false, 'system', 'system']), peek: odds(0.5) })],
    [1, () => send('configure', { sleepAfterMs: pick([0, 500, 20_000, Infinity]), expression: pick([null, 'wink']) })],
    [1, () => send('configure', { character: pick([defaultCharacter, catCharacter, robotCharacter, ghostCharacter]) })],
    [1, () => send('configure', { face: pick([cuteFace, eyesFace, lineFace]) })],
    [12, () => input(pick(['pointerdown', 'pointermove', 'pointermove', 'pointerup']), { id: id(), ...point() })],
    [4, () => input('pointercancel', odds(0.7) ? {} : { id: id() })],
    [8, () => input('key', { key: pick(['Enter', ' ', 'ArrowLeft', 'ArrowRight', 'Escape']), shift: odds(0.3) })],
    [4, () => input('gaze', odds(0.1) ? {} : point())],
    [2, () => input('visibility', { visible: odds(0.8) })],
    [1, () => input('reducedMotion', { reduced: odds(0.2) })],
    [1, () => input('beat', { bpm: pick([1, 90, 128, 1000]) })],
    [1, () => input('place', { at: pick([null, -1, 0, 0.5, 1, 2]) })],
    [2, () => input('stage', { platform: { ...point(), width: length() }, fixed: odds(0.1) })],
    [1, () => input('stage', { bounds: { x: far(-50, 50), y: far(-50, 50), width: length(), height: length() } })],
    [1, () => input('stage', { size: pick([1, 24, 48, 72, 160]) })],
    [1, () => stroke(10, 30, (i) => ({ x: i % 2 ? 20 : -20, y: -30 }))],
    [2, (x = between(-40, 40), y = between(-40, 10)) => stroke(3, 10, (i) => ({ x: x * i, y: y * i }))],
    [20, () => wait(pick([1, 8, 16, 16, 16, 50, 300]))],
    [5, () => wait(odds(0.01) ? pick([600_000, 86_400_000]) : pick([900, 1600, 2500, 9000, 21_000]))],
    [2, () => stay(send('attach', renderer()))],
    [1, () => stay(send(pick(['subscribe', 'onEvent']), meddler))],
    [2, () => completions.shift()?.()],
    [0.2, () => wait(-pick([5, 5000]))],
  ];
  return {
    moves,
    leaveAlone() {
      meddles = false;
    },
  };
}
