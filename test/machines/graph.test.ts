import { eyesMachine, petMachine, playbackMachine } from 'statepet/machines';
import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { selectState } from '../../src/machines/select';

const status = (name) => ({ type: 'status', source: 'app', status: name, progress: null });
const arrow = { type: 'key.arrow', side: 'left', shakes: false, launch: null };
const COMPLETIONS = ['clip.done', 'flight.impact', 'flight.rebound', 'flight.landed', 'flight.missed'];

/** Walked apart, since the product of all regions is large and adds nothing. */
const WALKS = [
  [status('idle'), status('working'), status('waiting'), { type: 'react', emotion: 'happy' }],
  [
    { type: 'pointer.down' },
    { type: 'pointer.drag' },
    { type: 'pointer.cancel' },
    { type: 'pointer.shake' },
    arrow,
    { ...arrow, shakes: true },
  ],
  [
    { type: 'away', away: true },
    { type: 'policy', policy: { peeks: true } },
  ],
  [{ type: 'motion', mode: 'off' }, { type: 'motion', mode: 'autodance' }, { type: 'beat' }],
  [false, true].map((stroll) => ({ type: 'walk', to: 0, side: 'left', duration: 800, stroll })),
];

function unreached(machine, walks) {
  const reached = walks.flatMap((events) =>
    getShortestPaths(machine, {
      events: (snapshot) => [
        ...events,
        ...Object.values(snapshot.context.runs ?? {}).flatMap(({ run }) => COMPLETIONS.map((type) => ({ type, run }))),
        ...snapshot._nodes.flatMap((node) => node.after.map(({ eventType }) => ({ type: eventType }))),
      ],
      filterEvents: (_, event) => events.includes(event) || 'run' in event || event.type.startsWith('xstate.after'),
      serializeState: (snapshot) => JSON.stringify(snapshot.value),
    }).flatMap(({ state }) => state._nodes),
  );
  return getStateNodes(machine)
    .filter((node) => !reached.includes(node))
    .map((node) => node.id);
}

it('can reach every state', () => {
  expect(getStateNodes(petMachine).length).toBeGreaterThan(30);
  expect(unreached(petMachine, WALKS)).toEqual([]);
  expect(unreached(eyesMachine, [[{ type: 'show', sequence: ['dot', 'arch'], interval: [1, 2] }]])).toEqual([]);
});

it('describes every state, and names every guard, action and delay', () => {
  for (const machine of [petMachine, eyesMachine, playbackMachine]) {
    const { guards, actions, delays } = machine.implementations;
    for (const node of [machine.root, ...getStateNodes(machine)]) {
      expect(node.description, node.id).toBeTruthy();
      for (const { delay } of node.after) expect(delays, node.id).toHaveProperty([delay]);
      const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
      for (const { guard } of transitions) if (guard) expect(guards, node.id).toHaveProperty([guard]);
      const written = [node.config.entry, node.config.exit, ...transitions.map((each) => each.actions)].flat();
      for (const action of written) if (action) expect(actions, node.id).toHaveProperty([action.type ?? action]);
    }
  }
});

it('ignores a completion with a stale or repeated run id', () => {
  const actor = createActor(petMachine).start();
  const poseAfter = (event) => {
    actor.send(event);
    return selectState(actor.getSnapshot()).pose;
  };
  const events = [
    { type: 'react', emotion: 'love' },
    { type: 'react', emotion: 'love' },
    { type: 'clip.done', run: 1 },
    { type: 'clip.done', run: 2 },
    { type: 'react', emotion: 'sad' },
    { type: 'clip.done', run: 2 },
  ];
  expect(events.map(poseAfter)).toEqual(['love', 'love', 'love', 'idle', 'sad', 'sad']);
  actor.stop();
});
