import { afterEach, describe, expect, it, vi } from 'vitest';
import { askAgent, PROMPTS } from '../../src/tools/studio/app/chat/agent';
import { RECORDINGS } from '../../src/tools/studio/app/chat/recordings';
import { PROTOCOLS, storyOf } from '../adapters/sources/agents/support';
import { drive } from '../support/driver';

afterEach(() => vi.useRealTimers());

const [HELLO, TOOLS, APPROVAL, FAILURE, TRIP] = PROMPTS;

async function chat(protocol, prompt, answer?) {
  vi.useFakeTimers();
  const driver = drive({ clock: undefined, sleepAfterMs: Infinity });
  const onApproval = async () => (answer === 'stop' ? new Promise(() => asked.stop()) : answer);
  const asked = askAgent(driver.pet, prompt, { onText() {}, onTool() {}, onApproval }, protocol);
  await vi.advanceTimersByTimeAsync(30_000);
  await asked.done;
  expect(driver.errors).toEqual([]);
  return storyOf(driver);
}

it('has a recording of every protocol', () => {
  expect(Object.fromEntries(Object.entries(RECORDINGS).map(([name, { protocol }]) => [name, protocol]))).toEqual(
    PROTOCOLS,
  );
});

describe.each(Object.keys(RECORDINGS))('%s', (protocol) => {
  const answers = protocol === 'openAiRealtime' ? 'speaking' : 'composing';
  // No hook reports a granted permission.
  const allowed = protocol === 'hooks' ? '' : '(thinking )?working ';

  it.each([
    [HELLO, null, `thinking ${answers} celebrate idle`],
    [TOOLS, null, `thinking searching thinking reading thinking writing thinking ${answers} celebrate idle`],
    [APPROVAL, true, `thinking working waiting ${allowed}(thinking )?${answers} celebrate idle`],
    [APPROVAL, false, `thinking working waiting thinking ${answers} idle`],
    [APPROVAL, 'stop', 'thinking working waiting idle'],
    [FAILURE, null, `thinking ${answers} (retrying )?alerting idle`],
    [TRIP, null, `thinking (delegating thinking |(searching thinking ){3})(compacting )?${answers} celebrate idle`],
  ])('plays "%s" (%s)', async (prompt, answer, story) =>
    expect(await chat(protocol, prompt, answer)).toMatch(new RegExp(`^${story}$`)),
  );
});
