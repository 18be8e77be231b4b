import type { Pet } from 'statepet';
import { type AgentHandlers, createPlayer } from './player';
import type { ProtocolName } from './recordings';

export const PROMPTS = ['Say hello', 'Research penguins', 'Delete my drafts', 'Make it fail', 'Plan a trip'];

async function answer(agent: ReturnType<typeof createPlayer>, prompt: string): Promise<void> {
  agent.request();
  await agent.think(1200);
  if (/fail|error|break|crash/i.test(prompt)) {
    await agent.say('Of course. The answer you are looking for is … (the connection was lost, as scripted)');
    await agent.retry(2000);
    return agent.fail();
  }
  if (/delete|remove|approv/i.test(prompt)) {
    const approved = await agent.callIfAllowed('delete_drafts', 'Delete 3 drafts?');
    await agent.say(approved ? 'Done. Three imaginary drafts are gone.' : 'All right, I left them as they are.');
  } else if (/plan|trip|agent|team/i.test(prompt)) {
    await agent.delegate(['find_flights', 'find_hotels', 'find_penguins']);
    await agent.compact(2200);
    await agent.say('Fly to Ushuaia, sleep by the harbour, and take the morning boat to the penguins.');
  } else if (/search|find|look|tool/i.test(prompt)) {
    for (const tool of ['web_search', 'read_page', 'write_notes']) await agent.use(tool, 1900);
    await agent.say('Emperor penguins can dive 500 metres deep, and take turns at the warm middle of the huddle.');
  } else {
    await agent.say(
      'Hello! I am a scripted agent. The pet knows nothing about me: it only follows the events in my stream.',
    );
  }
  agent.finish();
}

/** Answers from a script, through the protocol that a real agent would use. */
export function askAgent(pet: Pet, prompt: string, handlers: AgentHandlers, protocol: ProtocolName = 'aiSdk') {
  const controller = new AbortController();
  const done = answer(createPlayer(pet, protocol, handlers, controller.signal), prompt).catch((error) => {
    if (!controller.signal.aborted) throw error;
  });
  return { done, stop: () => controller.abort() };
}
