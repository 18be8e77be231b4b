import { check } from '../../../check';
import type { AgentRun } from './run';
import type { Loose } from './signal';

const CLOSING = ['RUN_FINISHED', 'RUN_ERROR'];

/** The part of an agent of `@ag-ui/client` that the pet uses. */
export interface AgUiAgentLike {
  subscribe(subscriber: {
    onRunInitialized(): void;
    onEvent(params: { event: unknown }): void;
    onRunFailed(params: { error: unknown }): void;
    onRunFinalized(): void;
  }): { unsubscribe(): void };
  detachActiveRun(): Promise<void>;
}

/** Feeds a run from an agent of `@ag-ui/client`, until the returned function is called. */
export function connectAgUi(run: AgentRun, agent: AgUiAgentLike): () => void {
  check(typeof run?.push === 'function', 'run', 'a run from followAgent', run);
  check(typeof agent?.subscribe === 'function', 'agent', 'an agent of @ag-ui/client', agent);
  let connected = true;
  let streaming = false;
  // A run that is under way keeps the subscribers that it began with.
  const { unsubscribe } = agent.subscribe({
    onRunInitialized() {
      streaming = true;
      run.start();
    },
    onEvent({ event }) {
      if (CLOSING.includes((event as Loose)?.type)) streaming = false;
      if (connected) run.push(event);
    },
    onRunFailed: ({ error }) => void (connected && run.fail(error)),
    onRunFinalized() {
      if (connected && streaming) run.fail();
      if (connected) run.end();
      streaming = false;
    },
  });

  // To a subscriber, a detached run looks just like a stream that was cut off. Only this call tells them apart.
  const detach = agent.detachActiveRun;
  agent.detachActiveRun = () => {
    if (connected && streaming) run.cancel();
    return detach.call(agent);
  };

  return () => {
    if (!connected) return;
    connected = false;
    unsubscribe();
    run.cancel();
  };
}
