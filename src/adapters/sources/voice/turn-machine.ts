import { createActor, type InspectionEvent, setup } from 'xstate';

export type TurnEvent = 'userSpeaks' | 'userEnds' | 'agentThinks' | 'agentSpeaks' | 'agentEnds';

/** Who has the turn in a spoken exchange. `followVoice` feeds it from sound, and the live protocols from events. */
export const turnMachine = setup({
  types: {} as { events: { type: TurnEvent }; tags: 'user' | 'agent' },
}).createMachine({
  id: 'turn',
  description: 'Who has the turn in a spoken exchange.',
  initial: 'quiet',
  states: {
    quiet: {
      description: 'Nobody has the turn.',
      on: { userSpeaks: 'listening', agentThinks: 'thinking', agentSpeaks: 'speaking' },
    },
    listening: {
      description: 'The user speaks.',
      tags: 'user',
      on: { userEnds: 'quiet', agentThinks: 'interrupted', agentSpeaks: 'interrupted' },
    },
    thinking: {
      description: 'The agent has the turn, and reasons or runs tools.',
      tags: 'agent',
      on: { userSpeaks: 'interrupted', agentSpeaks: 'speaking', agentEnds: 'quiet' },
    },
    speaking: {
      description: 'The agent is heard.',
      tags: 'agent',
      on: { userSpeaks: 'interrupted', agentThinks: 'thinking', agentEnds: 'quiet' },
    },
    interrupted: {
      description: "The user speaks before the agent's turn is over. The pet listens.",
      tags: ['user', 'agent'],
      on: { userEnds: 'thinking', agentEnds: 'listening' },
    },
  },
});

/** Runs the chart. An event that changes nothing, such as each piece of sound, never reaches it. */
export function createTurn(options?: { id?: string; inspect?: (event: InspectionEvent) => void }) {
  const actor = createActor(turnMachine, options).start();
  const turn = {
    actor,
    state: actor.getSnapshot().value,
    userHolds: false,
    agentHolds: false,
    send(type: TurnEvent): void {
      if (!turnMachine.states[turn.state]?.transitions.has(type)) return;
      actor.send({ type });
      const snapshot = actor.getSnapshot();
      turn.state = snapshot.value;
      turn.userHolds = snapshot.hasTag('user');
      turn.agentHolds = snapshot.hasTag('agent');
    },
  };
  return turn;
}

export type Turn = ReturnType<typeof createTurn>;
