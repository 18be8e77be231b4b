import type { Pet } from 'statepet';
import { aiSdk, followAgent } from 'statepet/agents';

export const PROMPTS = ['Say hello', 'Research penguins', 'Delete my drafts', 'Make it fail'];

export interface AgentHandlers {
  onText(delta: string): void;
  onTool(name: string): void;
  onApproval(question: string): Promise<boolean>;
}

/** A chunk as the Vercel AI SDK sends it, or a pause in milliseconds. */
type Step = number | { type: string; delta?: string; toolName?: string; toolCallId?: string; approvalId?: string };

const think = (ms: number): Step[] => [{ type: 'reasoning-start' }, ms];
const say = (text: string): Step[] => text.split(/(?<= )/).flatMap((delta) => [{ type: 'text-delta', delta }, 70]);
const call = (toolName: string): Step => ({ type: 'tool-input-available', toolCallId: toolName, toolName });
const result = (toolCallId: string): Step => ({ type: 'tool-output-available', toolCallId });
const finish: Step = { type: 'finish' };

function scriptFor(prompt: string): Step[] {
  if (/fail|error|break|crash/i.test(prompt)) {
    return [...think(1000), ...say('Of course. The answer you are looking for is '), 500, { type: 'error' }];
  }
  if (/delete|remove|approv/i.test(prompt)) {
    const request = { type: 'tool-approval-request', approvalId: 'approval', toolCallId: 'delete_drafts' };
    return [...think(1200), call('delete_drafts'), request, finish];
  }
  if (/search|find|look|tool/i.test(prompt)) {
    return [
      ...think(1200),
      ...['web_search', 'read_page', 'write_notes'].flatMap((name) => [call(name), 1900, result(name)]),
      ...say('Emperor penguins can dive 500 metres deep, and take turns at the warm middle of the huddle.'),
      finish,
    ];
  }
  return [
    ...think(1400),
    ...say('Hello! I am a scripted agent. The pet knows nothing about me: it only follows the events in my stream.'),
    finish,
  ];
}

const APPROVED = [1800, result('delete_drafts'), ...say('Done. Three imaginary drafts are gone.'), finish];
const DENIED = [
  { type: 'tool-output-denied', toolCallId: 'delete_drafts' },
  700,
  ...say('All right, I left them as they are.'),
  finish,
];

async function* play(script: Step[], signal: AbortSignal) {
  for (const step of [{ type: 'start' }, ...script]) {
    if (signal.aborted) return;
    if (typeof step === 'number') await new Promise((resolve) => setTimeout(resolve, step));
    else yield step;
  }
}

/** Answers from a script, through the adapter that a real agent would use. */
export function askAgent(pet: Pet, prompt: string, handlers: AgentHandlers): { done: Promise<void>; stop(): void } {
  const run = followAgent(pet, aiSdk);
  const controller = new AbortController();
  const { signal } = controller;
  const stopped = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));

  async function turn(script: Step[]): Promise<void> {
    let asked = false;
    for await (const { type, delta, toolName } of run.wrap(play(script, signal))) {
      if (delta) handlers.onText(delta);
      if (toolName) handlers.onTool(toolName);
      if (type === 'error') handlers.onText('… (the connection was lost, as scripted)');
      asked ||= type === 'tool-approval-request';
    }
    if (!asked || signal.aborted) return;
    const approved = await handlers.onApproval('Delete 3 drafts?');
    if (!signal.aborted) await turn(approved ? APPROVED : DENIED);
  }

  return {
    done: Promise.race([turn(scriptFor(prompt)), stopped]),
    stop() {
      controller.abort();
      run.cancel();
    },
  };
}
