import fc from 'fast-check';
import { EMOTIONS } from 'statepet';
import { expect, it } from 'vitest';
import { anyScript } from '../support/actions';
import { drive, jumpingClock, SHELF } from '../support/driver';

const isBusy = (base) => !['idle', 'typing', 'sleeping'].includes(base);

it('settles after any inputs, stays on stage, and never hides work', { tags: 'slow' }, async () => {
  const property = fc.asyncProperty(fc.integer(), anyScript, async (seed, script) => {
    const d = drive({ seed });
    d.pet.input(SHELF);
    const results = [];
    for (const [pause, [method, ...args]] of script) {
      d.wait(pause);
      results.push(d.pet[method](...args));
      const { position, joints, swings, face, rotation } = d.pet.getFrame();
      expect(JSON.stringify([position, joints, swings, face.eyes, face.gaze, rotation])).not.toContain('null');
    }
    d.pet.input({ type: 'pointercancel' });
    d.pet.input({ type: 'stage', fixed: false });
    d.pet.setAway(false);
    d.wait(12_000);
    await Promise.all(results);

    expect(d.errors).toEqual([]);
    expect(d.state).toMatchObject({ body: 'grounded', gesture: 'idle' });
    expect(Math.abs(d.position.x - 400)).toBeLessThanOrEqual(376);
    expect(Math.abs(d.position.y - 324)).toBeLessThanOrEqual(276);
    if (isBusy(d.state.base)) expect(d.pose).toBe(d.state.base);
    const decorations = [...EMOTIONS, 'dizzy', 'drowsy', 'sleeping'];
    const hidesWork = ({ base, pose }) =>
      isBusy(base) && decorations.includes(pose) && !(base === 'waiting' && pose === 'clapping');
    expect(d.trace.filter(hidesWork)).toEqual([]);
    expect(d.trace.filter(({ body, gesture }) => (body === 'held') !== (gesture === 'dragging'))).toEqual([]);
    d.pet.dispose();
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});

/** Runs a script on a clock that moves in whole display frames, but for the inputs, and then on for a minute. */
function traceAt(frameMs, script) {
  const d = drive({ clock: jumpingClock() });
  d.pet.input(SHELF);
  d.pet.attach({ draw() {} });
  let time = 0;
  const pass = (ms) => {
    time += ms;
    while (d.clock.now() + frameMs < time) d.wait(frameMs);
    d.wait(time - d.clock.now());
  };
  for (const [pause, [method, ...args]] of script) {
    pass(pause);
    d.pet[method](...args);
  }
  pass(60_000);
  const result = { trace: d.trace, position: d.position, errors: d.errors };
  d.pet.dispose();
  return result;
}

it('gives the same states at the same times at 30, 60 and 144 Hz and in one jump', { tags: 'slow' }, () => {
  const thrown = [[0, ['input', { type: 'key', key: 'ArrowRight', shift: true }]]];
  for (const script of [thrown, ...fc.sample(anyScript, { seed: 2, numRuns: 4 })]) {
    const jumped = traceAt(Infinity, script);
    expect(jumped.trace.length).toBeGreaterThan(5);
    for (const hz of [30, 60, 144]) expect(traceAt(1000 / hz, script)).toEqual(jumped);
  }
});
