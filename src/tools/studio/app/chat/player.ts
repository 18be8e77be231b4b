import type { Pet } from 'statepet';
import { followAgent } from 'statepet/agents';
import { type ProtocolName, RECORDINGS } from './recordings';

export interface AgentHandlers {
  onText(delta: string): void;
  onTool(name: string): void;
  onApproval(question: string): Promise<boolean>;
  /** Hears each event that the pet is given. */
  onEvent?(event: unknown): void;
}

/** The things that a scripted agent can do, each in the events of one protocol. After an abort, they all throw. */
export function createPlayer(pet: Pet, name: ProtocolName, handlers: AgentHandlers, signal: AbortSignal) {
  const recording = RECORDINGS[name];
  // Each answer has a run of its own. On one source, a new answer takes the place of the last one's alert.
  const run = followAgent(pet, recording.protocol, { source: 'chat', label: 'Chat' });
  const aborted = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => {
      run.cancel();
      reject(signal.reason);
    });
  });
  aborted.catch(() => {});
  const wait = (ms: number) => Promise.race([aborted, new Promise((resolve) => setTimeout(resolve, ms))]);

  function send(events: readonly unknown[] = []) {
    for (const event of events) {
      run.push(event);
      handlers.onEvent?.(event);
    }
  }

  function request() {
    run.start();
    send(recording.start);
  }

  function close(events: readonly unknown[] | undefined) {
    send(events);
    run.end();
  }

  /** Does nothing for a moment that the protocol cannot report. */
  async function spend(ms: number, events: readonly unknown[] | undefined) {
    send(events);
    if (events) await wait(ms);
  }

  function call(tool: string) {
    handlers.onTool(tool);
    send(recording.call(tool));
  }

  async function use(tool: string, ms: number) {
    call(tool);
    if (!recording.result) close(recording.handOver);
    await wait(ms);
    if (recording.result) send(recording.result(tool));
    else request();
  }

  return {
    request,
    use,
    think: (ms: number) => spend(ms, recording.think),
    retry: (ms: number) => spend(ms, recording.retry),
    compact: (ms: number) => spend(ms, recording.compact),
    finish: () => close(recording.done),
    fail: () => (recording.fail ? close(recording.fail) : run.fail(new Error('Overloaded'))),
    async say(text: string) {
      for (const word of text.split(/(?<= )/)) {
        handlers.onText(word);
        await spend(70, recording.say(word));
      }
    },
    async delegate(jobs: string[]) {
      const { subagent } = recording;
      for (const job of jobs) {
        if (subagent) handlers.onTool(`subagent: ${job}`);
        await (subagent ? spend(1100, subagent.start(job)) : use(job, 1400));
      }
      for (const job of jobs) await spend(900, subagent?.end(job));
    },
    async callIfAllowed(tool: string, question: string) {
      const { handOver, ask, answer, result } = recording;
      call(tool);
      await wait(500);
      send(ask?.(tool));
      if (handOver) close(handOver);
      if (!ask) run.ask(tool);
      const approved = await Promise.race([aborted, handlers.onApproval(question)]);
      if (!answer) run.answer(approved);
      // A tool that the server runs does so in the next stream, and one that the app runs does so before it.
      if (handOver && result) request();
      send(answer?.(tool, approved));
      await wait(approved ? 1800 : 700);
      if (!result) request();
      else if (approved) send(result(tool));
      return approved;
    },
  };
}
