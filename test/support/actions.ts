import fc from 'fast-check';
import { EMOTIONS, STATUSES, VARIANTS } from 'statepet';

const x = fc.integer({ min: -100, max: 900 });
const y = fc.integer({ min: -100, max: 700 });
const size = fc.integer({ min: 0, max: 900 });
const id = fc.constantFrom(1, 1, 1, 2);
const call = (method, ...args) => fc.tuple(fc.constant(method), ...args);
const input = (type, fields) => call('input', fc.record({ type: fc.constant(type), ...fields }));

/** Any call that an app or a host might make, as `[method, ...arguments]`. */
export const anyCall = fc.oneof(
  call('setStatus', fc.constantFrom(...STATUSES), fc.record({ source: fc.constantFrom('a', 'b') })),
  call('setStatus', fc.constant('idle'), fc.record({ source: fc.constantFrom('a', 'b') })),
  call('setMood', fc.constantFrom(null, ...EMOTIONS)),
  call('react', fc.constantFrom(...EMOTIONS)),
  call('setStatus', fc.constantFrom(...Object.values(VARIANTS)), fc.constant({ source: 'a', label: 'Agent' })),
  fc.tuple(fc.constantFrom('react', 'setMood'), fc.constant({ name: 'thumbsUp', extends: 'happy', duration: 700 })),
  call('setAway', fc.constantFrom(true, false, false)),
  call('setMotion', fc.constantFrom('off', 'idle', 'autodance')),
  call(
    'configure',
    fc.record({
      reducedMotion: fc.constantFrom(true, false, false),
      peek: fc.boolean(),
      sleepAfterMs: fc.constantFrom(0, 500, 20_000),
    }),
  ),
  input('pointerdown', { id, x, y }),
  input('pointermove', { id, x, y }),
  input('pointermove', { id, x, y }),
  input('pointerup', { id, x, y }),
  input('pointercancel', { id }),
  input('key', { key: fc.constantFrom('Enter', 'ArrowLeft', 'ArrowRight'), shift: fc.boolean() }),
  input('walk', { to: fc.constantFrom(null, 0, 0.4), stroll: fc.boolean() }),
  input('duck', { ducked: fc.boolean() }),
  input('voice', { level: fc.constantFrom(0, 0.7) }),
  input('gaze', { x, y }),
  input('visibility', { visible: fc.constantFrom(true, true, false) }),
  input('stage', { platform: fc.record({ x, y, width: size }), fixed: fc.constantFrom(false, false, false, true) }),
);

/** Calls, each after a pause in ms. */
export const anyScript = fc.array(fc.tuple(fc.constantFrom(0, 0, 5, 16, 50, 300, 1500), anyCall), {
  minLength: 20,
  maxLength: 60,
});
