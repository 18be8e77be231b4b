import { expect, it } from 'vitest';
import { transition } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { createRunMachine } from '../../../../src/adapters/sources/agents/machine';
import { turnMachine } from '../../../../src/adapters/sources/voice/turn-machine';

const RUN_EVENTS = [
  ...['start', 'text', 'end', 'cancel', 'fail', 'news', 'tap'].map((type) => ({ type })),
  ...['done', 'stopped', 'mayGoOn'].map((outcome) => ({ type: 'finish', outcome })),
  { type: 'tool', tool: { id: 'a', pose: 'working' } },
  { type: 'tool', tool: { id: 'x', pose: 'working', subagent: true } },
  { type: 'ask', id: 'a', tool: 'a' },
  { type: 'answer', id: 'a', approved: false },
  { type: 'toolEnd', id: 'a' },
  { type: 'toolEnd', id: 'x' },
];

function walkRun(world) {
  const machine = createRunMachine({
    alertMs: 6000,
    now: () => 0,
    quietMs: () => Infinity,
    isVisible: () => true,
    ...world,
  });
  const paths = getShortestPaths(machine, {
    events: ({ _nodes }) => [
      ...RUN_EVENTS,
      ..._nodes.flatMap(({ after }) => after.map(({ eventType }) => ({ type: eventType }))),
    ],
    filterEvents: (_, event) => RUN_EVENTS.includes(event) || event.type.startsWith('xstate.after'),
    serializeState: ({ value, context: { tools, asks, stream, turnIsOver } }) =>
      JSON.stringify([value, tools.map(({ id, approval }) => id + approval).sort(), asks.length, stream, turnIsOver]),
  });
  return { machine, paths };
}

it("keeps its rules on every path of a run's chart", () => {
  const { machine, paths } = walkRun();
  const others = [{ alertMs: Infinity }, { isVisible: () => false }].flatMap((world) => walkRun(world).paths);
  const reached = [...paths, ...others].flatMap(({ state }) => state._nodes.map(({ id }) => id));
  expect(
    getStateNodes(machine)
      .map(({ id }) => id)
      .filter((id) => !reached.includes(id)),
  ).toEqual(['run.active.deciding']);

  for (const { state, steps } of paths) {
    if (state.hasTag('done')) expect(steps.map(({ event }) => event.outcome)).toContain('done');
    if (state.context.asks.length) expect(state.hasTag('needsUser')).toBe(true);
    // Only the user's turn has no time limit.
    if (state.hasTag('busy')) expect(state._nodes.some(({ after }) => after.length)).toBe(!state.hasTag('needsUser'));
  }
});

it("gives the user the turn from every state of a voice's chart, and is quiet once both have ended", () => {
  const paths = getShortestPaths(turnMachine);
  expect(new Set(paths.map(({ state }) => state.value))).toEqual(new Set(Object.keys(turnMachine.states)));
  const after = (state, ...types) => types.reduce((now, type) => transition(turnMachine, now, { type })[0], state);
  for (const { state } of paths) {
    expect(after(state, 'userSpeaks').hasTag('user')).toBe(true);
    expect(after(state, 'userEnds', 'agentEnds').value).toBe('quiet');
  }
});
