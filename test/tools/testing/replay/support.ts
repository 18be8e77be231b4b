import { probeOf } from '../../../../src/runtime/probe';

/** The states of a pet from now on, as `replay` gives them. It takes no frames, which would hide a dependence on them. */
export function witness(pet) {
  const states = [];
  const probe = probeOf(pet);
  pet.subscribe((state) => states.push({ time: probe.now, state }));
  return states;
}

export const posesOf = (states) => states.map(({ state }) => state.pose).filter((pose, i, all) => pose !== all[i - 1]);
