import { afterEach, expect, it, vi } from 'vitest';
import { askAgent, PROMPTS } from '../../src/tools/studio/app/chat/agent';
import { storyOf } from '../adapters/sources/agents/support';
import { drive } from '../support/driver';

afterEach(() => vi.useRealTimers());

const [HELLO, TOOLS, APPROVAL, FAILURE] = PROMPTS;

it.each([
  [HELLO, null, 'thinking composing celebrate idle'],
  [TOOLS, null, 'thinking searching thinking reading thinking writing thinking composing celebrate idle'],
  [APPROVAL, true, 'thinking working waiting thinking working thinking composing celebrate idle'],
  [APPROVAL, false, 'thinking working waiting thinking composing celebrate idle'],
  [APPROVAL, 'stop', 'thinking working waiting idle'],
  [FAILURE, null, 'thinking composing alerting idle'],
])('plays "%s" (%s)', async (prompt, answer, story) => {
  vi.useFakeTimers();
  const driver = drive({ clock: undefined, sleepAfterMs: Infinity });
  const onApproval = async () => (answer === 'stop' ? new Promise(() => asked.stop()) : answer);
  const asked = askAgent(driver.pet, prompt, { onText() {}, onTool() {}, onApproval });
  await vi.advanceTimersByTimeAsync(30_000);
  await asked.done;
  expect(storyOf(driver)).toBe(story);
});
