import { hooks } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, play } from './support';

/**
 * `PreToolUse:Read:a` names a tool and a call, and `=ls` adds its command. `Notification:kind` names its kind, and
 * `x/PreToolUse` comes from subagent x. `Stop:xy` is Claude Code's, which lists that subagents x and y still run.
 */
function payload(word) {
  const [, agent_id, hook_event_name, detail, tool_use_id, command] = word.match(
    /^(?:(\w+)\/)?(\w+):?(\w+)?:?(\w+)?(?:=(\w+))?$/,
  );
  if (word.startsWith('Stop:'))
    return { hook_event_name, background_tasks: [...(detail ?? '')].map((id) => ({ id, type: 'subagent' })) };
  const field = { Notification: 'notification_type', stop: 'status', PreCompact: 'trigger' }[hook_event_name];
  return {
    hook_event_name,
    session_id: 's',
    agent_id,
    [field ?? 'tool_name']: detail,
    tool_use_id,
    tool_input: command && { command },
  };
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
    ['UserPromptSubmit PreToolUse:Bash:a Stop', 'thinking working idle'],
    ['PreToolUse:Bash:a PreToolUse:Bash:b PostToolUse:Bash:b Stop', 'working celebrate idle'],
    ['PreToolUse:Bash:a PostToolUseFailure:Bash:a PostToolBatch Stop', 'working thinking idle'],
    ['PreToolUse:Bash:a PermissionRequest:Bash PostToolBatch Stop', 'working waiting thinking idle'],
    [
      'PreToolUse:Bash:a PermissionDenied:Bash:a Stop UserPromptSubmit Stop',
      'working thinking idle thinking celebrate idle',
    ],
    ['UserPromptSubmit Stop Stop Notification:idle_prompt', 'thinking celebrate idle'],
    ['UserPromptSubmit Interrupt Stop', 'thinking idle'],
    ['PreCompact:manual hidden/StopFailure', 'compacting idle'],
    ['PreCompact:manual Interrupt', 'compacting idle'],
    ['PreCompact:manual Notification:idle_prompt', 'compacting idle'],
    ['UserPromptSubmit PreCompact:auto hidden/StopFailure', 'thinking compacting thinking'],
    ['UserPromptSubmit Stop: hidden/PreToolUse:Read:a hidden/SubagentStop', 'thinking celebrate idle'],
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
    ['PreToolUse:Grep:c', ''],
    ['PreToolUse:Edit:c PostToolUse:Edit:c MessageDisplay', ''],
    ['PostToolBatch', ' thinking'],
    ['UserPromptSubmit', ' thinking'],
    ['x/PreToolUse:Grep:c', ''],
    ['Interrupt', ' idle'],
  ])('waits for a permission until its call or its turn ends: %s', (words, story) =>
    tells(`PreToolUse:Edit:a PreToolUse:Read:b PermissionRequest:Edit ${words}`, `writing reading waiting${story}`),
  );

  it.each([
    ['Stop:x', ''],
    ['Stop:x x/PreToolUse:Read:a x/PostToolUse:Read:a x/SubagentStop', ' celebrate idle'],
    ['Stop:x UserPromptSubmit x/SubagentStop', ' thinking'],
    ['Stop:x x/SubagentStop UserPromptSubmit Stop:', ' thinking celebrate idle'],
    ['x/SubagentStop Stop: UserPromptSubmit Stop:', ' thinking delegating thinking celebrate idle'],
    ['Stop:x x/StopFailure', ' idle'],
    ['y/SubagentStart Stop:xy x/SubagentStop z/SubagentStop', ''],
    ['y/SubagentStart x/Interrupt', ''],
    ['y/SubagentStart x/PermissionRequest:Bash x/StopFailure', ' waiting delegating'],
    ['y/SubagentStart x/PermissionRequest:Bash y/Interrupt Stop:x UserPromptSubmit', ' waiting'],
    ['x/PermissionRequest:Bash StopFailure x/SubagentStop', ' waiting alerting idle'],
    ['Stop UserPromptSubmit x/SubagentStop', ' celebrate thinking'],
    ['x/PreToolUse:Bash:a x/PermissionRequest:Bash Stop x/PostToolUse:Bash:a', ' waiting delegating'],
    ['Interrupt', ' idle'],
    ['Interrupt x/PermissionRequest:Bash x/SubagentStop', ' idle waiting idle'],
    ['Stop:x SessionEnd', ' idle'],
  ])('is busy until a subagent ends: %s', (words, story) =>
    tells(`UserPromptSubmit x/SubagentStart ${words}`, `thinking delegating${story}`),
  );

  it.each([
    ['PermissionRequest:Bash=rm PostToolUse:Bash:b', ''],
    ['PermissionRequest:Bash=rm PostToolUse:Bash:a', ' working'],
    ['PermissionRequest:Bash PostToolUse:Bash:b', ''],
    ['PermissionRequest:Bash PostToolUse:Bash:b PostToolUse:Bash:a', ' thinking'],
    ['PermissionRequest:Bash=rm PermissionRequest:Bash=ls PostToolUse:Bash:a', ''],
  ])('tells two calls of one tool apart by their input, or else waits for both: %s', (words, story) =>
    tells(`PreToolUse:Bash:a=rm PreToolUse:Bash:b=ls ${words}`, `working waiting${story}`),
  );

  it('rests three minutes into a compaction of which nothing more is heard', () => {
    const { run, wait, base } = follow(hooks);
    run.push(payload('PreCompact:manual'));
    wait(180_000);
    expect(base()).toBe('idle');
  });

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
    ['BeforeAgent Notification:ToolPermission BeforeTool:replace AfterTool:replace', 'thinking waiting thinking'],
    ['BeforeTool:sh=rm BeforeTool:sh=ls Notification:ToolPermission=rm AfterTool:sh=ls', 'working waiting'],
    ['BeforeTool:sh Notification:ToolPermission BeforeModel AfterAgent', 'working waiting thinking idle'],
    ['BeforeAgent BeforeTool:replace Notification:ToolPermission BeforeModel', 'thinking writing waiting thinking'],
  ])('%s', tells);

  it('is not done with no answer', () => {
    const ending = { hook_event_name: 'AfterAgent', prompt_response: '[no response text]' };
    expect(play(hooks, [payload('BeforeAgent'), ending])).toBe('thinking idle');
  });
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
