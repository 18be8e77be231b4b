import { hooks } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { play } from './support';

/** `PreToolUse:Read:a` names a tool and a call, `Notification:kind` its kind, and `x/PreToolUse` comes from subagent x. */
function payload(word) {
  const [, agent_id, hook_event_name, detail, tool_use_id] = word.match(/^(?:(\w+)\/)?(\w+):?(\w+)?:?(\w+)?$/);
  const field = { Notification: 'notification_type', stop: 'status', PreCompact: 'trigger' }[hook_event_name];
  return { hook_event_name, session_id: 's', agent_id, [field ?? 'tool_name']: detail, tool_use_id };
}
const tells = (words, story) => expect(play(hooks, words.split(' ').map(payload))).toBe(story);

describe('Claude Code and Codex', () => {
  it.each([
    [
      'UserPromptSubmit PreToolUse:Read:a PostToolUse:Read:a MessageDisplay Stop SessionEnd',
      'thinking reading thinking composing celebrate idle',
    ],
    ['SessionStart Notification:idle_prompt Notification:auth_success SessionEnd', ''],
    ['PreToolUse:Grep:a', 'searching'],
    ['UserPromptSubmit PreToolUse:Bash:a Stop', 'thinking working celebrate idle'],
    ['UserPromptSubmit Stop MessageDisplay PostToolUse:Bash:a PostToolBatch', 'thinking celebrate idle'],
    ['UserPromptSubmit PreToolUse:Bash:a Interrupt PostToolUseFailure:Bash:a', 'thinking working idle'],
    ['UserPromptSubmit Notification:idle_prompt', 'thinking idle'],
    ['UserPromptSubmit StopFailure UserPromptSubmit', 'thinking alerting thinking'],
    ['UserPromptSubmit PreCompact:auto PostCompact Stop', 'thinking compacting thinking celebrate idle'],
    ['UserPromptSubmit Interrupt PreCompact:manual PostCompact', 'thinking idle compacting idle'],
    ['UserPromptSubmit PreToolUse:AskUserQuestion:a PreToolUse:Read:b', 'thinking waiting'],
    ['PreToolUse:Bash:a Elicitation Notification:elicitation_dialog ElicitationResult', 'working waiting working'],
  ])('%s', tells);

  it.each([
    ['Notification:permission_prompt', ''],
    ['PostToolUse:Read:b', ''],
    ['Notification:permission_prompt PostToolUse:Edit:a', ' reading'],
    ['PermissionDenied:Edit:a PostToolUse:Read:b', ' reading thinking'],
    ['PreToolUse:Grep:c', ' searching'],
    ['PostToolBatch', ' thinking'],
    ['UserPromptSubmit', ' thinking'],
    ['x/PreToolUse:Grep:c', ''],
    ['Interrupt', ' idle'],
  ])("waits for a permission until its call's end or the next step: %s", (words, story) =>
    tells(`PreToolUse:Edit:a PreToolUse:Read:b PermissionRequest:Edit ${words}`, `writing reading waiting${story}`),
  );

  it.each([
    ['Stop', ''],
    ['Stop x/PreToolUse:Read:a x/PostToolUse:Read:a x/SubagentStop', ' celebrate idle'],
    ['Stop UserPromptSubmit x/SubagentStop', ' thinking'],
    ['y/SubagentStart Stop x/SubagentStop z/SubagentStop', ''],
    ['x/PreToolUse:Bash:a x/PermissionRequest:Bash Stop x/PostToolUse:Bash:a', ' waiting delegating'],
    ['Interrupt', ' idle'],
    ['Interrupt x/PermissionRequest:Bash x/SubagentStop', ' idle waiting idle'],
    ['Stop SessionEnd', ' idle'],
  ])('is busy until a subagent ends: %s', (words, story) =>
    tells(`UserPromptSubmit x/SubagentStart ${words}`, `thinking delegating${story}`),
  );

  it('forgets a subagent whose stop was lost, when Claude Code says that nothing runs', () => {
    const events = [payload('x/SubagentStart'), { ...payload('Stop'), background_tasks: [] }];
    expect(play(hooks, events)).toBe('delegating celebrate idle');
  });
});

describe('Gemini CLI, whose calls have no ids', () => {
  it.each([
    [
      'BeforeAgent BeforeTool:read_file BeforeTool:read_file AfterTool:read_file AfterTool:read_file AfterModel AfterAgent',
      'thinking reading thinking composing celebrate idle',
    ],
    ['BeforeAgent BeforeTool:glob BeforeTool:glob AfterTool:glob', 'thinking searching'],
    [
      'BeforeAgent BeforeTool:replace Notification:ToolPermission AfterTool:replace',
      'thinking writing waiting thinking',
    ],
    ['BeforeAgent Notification:ToolPermission BeforeTool:replace', 'thinking waiting writing'],
    ['BeforeAgent BeforeTool:replace Notification:ToolPermission BeforeModel', 'thinking writing waiting thinking'],
  ])('%s', tells);
});

describe('Cursor', () => {
  it.each([
    [
      'beforeSubmitPrompt preToolUse:Read:a postToolUse:Read:a afterAgentResponse stop:completed',
      'thinking reading thinking composing celebrate idle',
    ],
    [
      'beforeSubmitPrompt subagentStart subagentStop stop:aborted afterAgentResponse',
      'thinking delegating thinking idle',
    ],
    ['beforeSubmitPrompt stop:error', 'thinking alerting idle'],
    ['beforeSubmitPrompt stop:something_new', 'thinking idle'],
  ])('%s', tells);
});
