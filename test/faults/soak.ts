import { createPet, EMOTIONS } from 'statepet';
import { chanceOf, findNonFinite } from './chance';
import { jumpClock } from './jump-clock';
import { movesOf, PLANTED, SOURCES } from './soak-moves';

/** Enough for the longest chain of phases, with each left to its watchdog. */
const SETTLE_MS = 15_000;
const DECORATIONS = [...EMOTIONS, 'dizzy', 'drowsy', 'sleeping', 'typing', 'idle'];

const isWork = (status) => !['idle', 'typing', 'sleeping'].includes(status);

/** Whether the whole box is between the walls, or as near to that as the stage allows. */
function isOnStage({ position: { x, y }, bounds, size }) {
  if (!bounds) return true;
  const within = (value, a, b) => value >= Math.min(a, b) - 1e-6 && value <= Math.max(a, b) + 1e-6;
  return (
    within(x, bounds.x + size / 2, bounds.x + bounds.width - size / 2) &&
    within(y, bounds.y + size, bounds.y + bounds.height)
  );
}

/**
 * One pet's life of at least `length` random commands, inputs and clock jumps. It throws, with the seed and the
 * latest steps, if the pet is ever stuck, off stage, at NaN or hiding work. Adds each pose that showed to `poses`.
 */
export async function soak(seed, length, poses = new Set()) {
  const chance = chanceOf(seed);
  const clock = jumpClock({ frames: chance.odds(0.5) });
  const faults = [];
  const latest = [];
  const statuses = new Map();
  let steps = 0;
  let unsettled = 0;
  const demand = (holds, fault) => holds || faults.push(fault);
  const pet = createPet({ seed, clock, onError: (error) => demand(error === PLANTED, error?.stack) });

  function note(step) {
    steps++;
    if (latest.push(step) > 12) latest.shift();
  }

  function send(method, ...args) {
    note([method, ...args]);
    if (method === 'setStatus') statuses.set(args[1].source, args[0]);
    const result = pet[method](...args);
    if (method === 'react') {
      unsettled++;
      result.then(() => unsettled--);
    }
    return result;
  }

  function wait(ms) {
    note(['wait', ms]);
    clock.jump(ms);
  }

  function inspect(frame) {
    const { character: _, ...moving } = frame;
    const path = findNonFinite(moving, 'frame');
    demand(!path, `${path} is not finite`);
    demand(isOnStage(frame), `it is off stage, ${frame.pose} at ${frame.position.x}, ${frame.position.y}`);
  }

  async function verify() {
    await null;
    inspect(pet.getFrame());
    const held = [...statuses.values()];
    const { base } = pet.getState();
    const urgent = ['waiting', 'alerting'].find((status) => held.includes(status));
    const truthful = urgent ? base === urgent : isWork(base) ? held.includes(base) : !held.some(isWork);
    demand(truthful, `its base is ${base} while the app says ${held}`);
    if (!faults.length) return;
    const story = latest.map((step) => JSON.stringify(step).slice(0, 140)).join('\n');
    throw new Error(`Seed ${seed}, step ${steps}: ${faults[0]}\n${JSON.stringify(pet.getState())}, after\n${story}`);
  }

  pet.subscribe(({ pose, base, body, gesture }) => {
    poses.add(pose);
    const cue = base === 'waiting' && pose === 'clapping';
    demand(!isWork(base) || cue || !DECORATIONS.includes(pose), `${pose} hides ${base}`);
    demand((body === 'held') === (gesture === 'dragging'), `it is ${body} while the gesture is ${gesture}`);
  });

  const { moves, leaveAlone } = movesOf(chance, { pet, send, wait, inspect });
  const pool = moves.flatMap(([weight, move]) => Array(weight * 5).fill(move));
  while (steps < length) {
    chance.pick(pool)();
    await verify();
  }

  // Left alone, it must come to rest, and then show the next piece of work.
  leaveAlone();
  send('input', { type: 'pointercancel' });
  send('setAway', false);
  for (const source of SOURCES) send('setStatus', source === 'agent' ? 'working' : 'idle', { source });
  wait(SETTLE_MS);
  const { pose, gesture } = pet.getState();
  demand(pose === 'working' && gesture === 'idle', 'it is stuck');
  await verify();
  demand(!unsettled, `${unsettled} reactions never settled`);
  pet.dispose();
  demand(!clock.pending(), 'it left a timer after dispose');
  await verify();
  return steps;
}
