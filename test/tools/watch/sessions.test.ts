import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { readHookEvent } from '../../../src/tools/watch/hook/event';
import { agentNamed } from '../../../src/tools/watch/install/agents';
import { newSession } from '../../../src/tools/watch/session';
import { sessionMachine } from '../../../src/tools/watch/session-machine';
import { createSessions } from '../../../src/tools/watch/sessions';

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

const letter = (hook_event_name, more = {}) => ({
  version: 1,
  at: Date.now(),
  event: readHookEvent({ hook_event_name, session_id: 'a', cwd: '/home/me/shop', ...more }),
});

/** Sends a payload as `statepet hook` would, and gives what its session shows a second later. */
function send(hook_event_name, more = {}) {
  const { event } = letter(hook_event_name, more);
  sessions.hear(letter(hook_event_name, more));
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
    ['SessionEnd', {}, 'failed'],
  ],
  codex: [
    ['PreToolUse', bash, 'working'],
    ['PermissionRequest', { tool_name: 'Bash' }, 'waiting'],
    ['PreToolUse', { tool_name: 'apply_patch', tool_use_id: 't2' }, 'waiting'],
    ['Interrupt', {}, 'ready'],
    ['PreCompact', { trigger: 'manual' }, 'compacting'],
    ['PostCompact', {}, 'ready'],
    ['SessionEnd', {}, undefined],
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
    ['sessionEnd', cursor, 'done'],
  ],
};

it.each(Object.keys(TURNS))('follows a session of %s, by the events that its settings ask for', (agent) => {
  for (const [event, more, shows] of TURNS[agent]) {
    expect(agentNamed('', agent).events).toContain(event);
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
  expect(sessions.list().map(({ id }) => id)).toEqual(['c']);
});

it('keeps at most 100 sessions, and never drops a wait for a quiet one', () => {
  send('PermissionRequest');
  for (let i = 0; i < 101; i++) sessions.hear(letter('SessionStart', { session_id: `s${i}` }));
  expect(sessions.list()).toHaveLength(100);
  expect(sessions.list()[0].id).toBe('a');
});

it.each([
  ['Stop', 'done'],
  ['StopFailure', 'failed'],
])('keeps the result of %s until it is seen, also once the agent has quit', (ending, standing) => {
  for (const event of ['UserPromptSubmit', ending, 'SessionEnd']) send(event);
  vi.advanceTimersByTime(7 * 24 * 60 * MINUTE);
  expect(sessions.list()).toMatchObject([{ standing, unseen: true, closed: true }]);
  sessions.send('a', { type: 'seen' });
  vi.advanceTimersByTime(9 * MINUTE);
  expect(sessions.list()).toMatchObject([{ standing, unseen: false }]);
  vi.advanceTimersByTime(2 * MINUTE);
  expect(sessions.list()).toEqual([]);
});

it('is done once, after the turn that takes up the result of a subagent', () => {
  send('SubagentStart', { agent_id: 'x' });
  expect([
    send('Stop', { background_tasks: [{ id: 'x', type: 'subagent' }] }),
    send('SubagentStop', { agent_id: 'x' }),
    send('UserPromptSubmit'),
    send('Stop', { background_tasks: [{ id: 'dev', type: 'shell' }] }),
  ]).toEqual(['delegating', 'delegating', 'thinking', 'done']);
  expect(sessions.list()[0].running).toBe(1);
});

it('brings a dismissed card back on undo or on news, and not on a mere notice', () => {
  send('PermissionRequest', { tool_name: 'Bash' });
  const before = sessions.list();
  sessions.send('a', { type: 'dismiss' });
  expect(send('Notification', { notification_type: 'permission_prompt' })).toBeUndefined();
  sessions.send('a', { type: 'restore' });
  expect(sessions.list()).toEqual(before);
  sessions.send('a', { type: 'dismiss' });
  expect(send('UserPromptSubmit')).toBe('thinking');
});

it('reaches every state of its chart, and on no path is done without a Stop', () => {
  const hook = (...args) => ({ type: 'hook', letter: letter(...args) });
  const events = [
    ...['UserPromptSubmit', 'PermissionRequest', 'StopFailure', 'Interrupt', 'SessionEnd', 'Stop'].map((name) =>
      hook(name),
    ),
    hook('Stop', { background_tasks: [{ id: 'x', type: 'subagent' }] }),
    hook('SubagentStop', { agent_id: 'x' }),
    { type: 'evidence', evidence: { type: 'died' } },
    { type: 'dismiss' },
  ];
  const paths = getShortestPaths(sessionMachine, {
    input: newSession('a', 'shop', Date.now()),
    events: ({ _nodes }) => [
      ...events,
      ..._nodes.flatMap(({ after }) => after.map(({ eventType }) => ({ type: eventType }))),
    ],
    filterEvents: ({ status }, event) =>
      status === 'active' && (events.includes(event) || event.type.startsWith('xstate.after')),
    serializeState: ({ value, context }) => JSON.stringify([value, context.record.turn, context.record.subagents]),
  });
  const reached = paths.map(({ state }) => state.value);
  expect(
    getStateNodes(sessionMachine)
      .map(({ key }) => key)
      .filter((key) => !reached.includes(key)),
  ).toEqual(['deciding']);
  for (const { steps } of paths.filter(({ state }) => state.matches('done')))
    expect(steps.map(({ event }) => event.letter?.event.hook_event_name)).toContain('Stop');
});
