import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { summarizePayload } from '../../../src/tools/watch/hook-event';
import { createSessions } from '../../../src/tools/watch/sessions';
import { hookCommandLine, setupText } from '../../../src/tools/watch/setup';

const MINUTE = 60_000;
let sessions;
beforeEach(() => {
  vi.useFakeTimers();
  sessions = createSessions();
});
afterEach(() => {
  sessions.dispose();
  vi.useRealTimers();
});

/** Sends a payload as `statepet hook` would, and gives what its session shows a second later. */
function send(hook_event_name, more = {}) {
  const event = summarizePayload({ hook_event_name, session_id: 'a', cwd: '/home/me/shop', ...more });
  sessions.hear(event);
  vi.advanceTimersByTime(1000);
  const view = sessions.list().find(({ id }) => id === event.session_id);
  return view?.standing === 'busy' ? (view.variant ?? view.status) : view?.standing;
}

const bash = { tool_name: 'Bash', tool_use_id: 't1' };
const cursor = { session_id: undefined, cwd: undefined, conversation_id: 'c', workspace_roots: ['C:\\code\\shop\\'] };
const TURNS = {
  claude: [
    ['SessionStart', { source: 'startup' }, 'ready'],
    ['UserPromptSubmit', {}, 'thinking'],
    ['PreToolUse', bash, 'working'],
    ['PermissionRequest', { tool_name: 'Bash' }, 'waiting'],
    ['Notification', { notification_type: 'permission_prompt' }, 'waiting'],
    ['PostToolUse', bash, 'thinking'],
    ['SubagentStart', { agent_id: 's' }, 'delegating'],
    ['Stop', { background_tasks: [] }, 'done'],
    ['Notification', { notification_type: 'idle_prompt' }, 'done'],
    ['UserPromptSubmit', {}, 'thinking'],
    ['StopFailure', {}, 'failed'],
    ['SessionEnd', {}, undefined],
  ],
  codex: [
    ['PreToolUse', bash, 'working'],
    ['PermissionRequest', { tool_name: 'Bash' }, 'waiting'],
    ['PreToolUse', { tool_name: 'apply_patch', tool_use_id: 't2' }, 'waiting'],
    ['Interrupt', {}, 'ready'],
  ],
  gemini: [
    ['BeforeAgent', {}, 'thinking'],
    ['BeforeTool', { tool_name: 'read_file' }, 'reading'],
    ['Notification', { notification_type: 'ToolPermission' }, 'waiting'],
    ['BeforeModel', {}, 'thinking'],
    ['AfterAgent', {}, 'done'],
  ],
  cursor: [
    ['beforeSubmitPrompt', cursor, 'thinking'],
    ['stop', { ...cursor, status: 'aborted' }, 'ready'],
    ['beforeSubmitPrompt', cursor, 'thinking'],
    ['stop', { ...cursor, status: 'completed' }, 'done'],
    ['sessionEnd', cursor, undefined],
  ],
};

it.each(Object.keys(TURNS))('follows a session of %s, by the events that its settings ask for', (agent) => {
  const text = setupText(agent, 'statepet hook');
  const { hooks } = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  for (const [event, more, shows] of TURNS[agent]) {
    expect(JSON.stringify(hooks[event])).toContain('"command":"statepet hook"');
    expect([event, send(event, more)]).toEqual([event, shows]);
    for (const { label } of sessions.list()) expect(label).toBe('shop');
  }
});

it('lists the longest wait first, then failures, and tells sessions of one project apart', () => {
  for (const session_id of ['a', 'b', 'c', 'd']) send('UserPromptSubmit', { session_id });
  send('StopFailure', { session_id: 'b' });
  const askedAt = Date.now();
  send('PermissionRequest', { session_id: 'd', tool_name: 'Edit' });
  send('PermissionRequest', { session_id: 'c', cwd: '/home/me/shop/src' });
  send('Notification', { session_id: 'd', notification_type: 'permission_prompt' });
  expect(sessions.list().map(({ label }) => label)).toEqual(['shop (4)', 'shop (3)', 'shop (2)', 'shop']);
  expect(sessions.list()[0]).toMatchObject({ since: askedAt, tool: 'Edit' });
});

it('does not show a killed agent as busy for good, and takes a slow one back', () => {
  send('PreToolUse', bash);
  send('UserPromptSubmit', { session_id: 'b' });
  send('PermissionRequest', { session_id: 'c' });
  vi.advanceTimersByTime(11 * MINUTE);
  expect(sessions.list().map(({ standing, status }) => [standing, status])).toEqual([
    ['waiting', 'waiting'],
    ['silent', 'idle'],
    ['silent', 'idle'],
  ]);
  expect(send('PostToolUse', bash)).toBe('thinking');
  vi.advanceTimersByTime(240 * MINUTE);
  expect(sessions.list()).toEqual([]);
});

it('keeps at most 100 sessions, and never drops a wait for a quiet one', () => {
  send('PermissionRequest');
  for (let i = 0; i < 101; i++) sessions.hear({ hook_event_name: 'SessionStart', session_id: `s${i}` });
  expect(sessions.list()).toHaveLength(100);
  expect(sessions.list()[0].id).toBe('a');
});

it('quotes the paths in the command for the shell', () => {
  const line = (platform, script) => hookCommandLine({ platform, execPath: '/bin/node', argv: ['', script] });
  expect(line('linux', '/app/.bin/statepet')).toBe('/bin/node /app/.bin/statepet hook');
  expect(line('darwin', "/Users/o'neil/my $app/statepet")).toBe("/bin/node '/Users/o'\\''neil/my $app/statepet' hook");
  expect(line('win32', 'C:\\My Apps\\cli.js')).toBe('node "C:/My Apps/cli.js" hook');
  expect(() => setupText('vim', '')).toThrow('one of claude, codex, gemini, cursor');
});
