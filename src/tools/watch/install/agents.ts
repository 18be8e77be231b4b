import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { checkOneOf } from '../../../check';

export interface Agent {
  readonly name: string;
  /** The user's own settings, which hold for all projects. */
  file(): string;
  /** None that is sent for each piece of streamed text, since every event starts a process. */
  readonly events: readonly string[];
  /** What goes in an event's list of hooks. */
  entry(event: string, command: string): object;
  /** What the file must hold beside its hooks. */
  readonly fields?: object;
  readonly note?: string;
}

const inGroup = (command: string, timeout: number) => ({ hooks: [{ type: 'command', command, timeout }] });

const CODEX_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreCompact',
  'PostCompact',
  'SubagentStart',
  'SubagentStop',
  'Stop',
  'Interrupt',
  'SessionEnd',
];

const AGENTS = {
  claude: {
    name: 'Claude Code',
    file: () => resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
    events: [
      ...CODEX_EVENTS,
      'PostToolUseFailure',
      'PostToolBatch',
      'PermissionDenied',
      'Notification',
      'Elicitation',
      'ElicitationResult',
      'StopFailure',
    ],
    entry: (_, command) => inGroup(command, 5),
    note: 'If an older Claude Code does not know one of these events, take that one out.',
  },
  codex: {
    name: 'Codex',
    file: () => resolve(process.env.CODEX_HOME || join(homedir(), '.codex'), 'hooks.json'),
    events: CODEX_EVENTS,
    // Codex warns at every start if one of these two may take over 3 s.
    entry: (event, command) => inGroup(command, event === 'SessionEnd' || event === 'Interrupt' ? 3 : 5),
    note: 'Codex runs a hook only once you have trusted it.',
  },
  gemini: {
    name: 'Gemini CLI',
    file: () => resolve(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json'),
    events: [
      'SessionStart',
      'BeforeAgent',
      'BeforeModel',
      'BeforeTool',
      'Notification',
      'AfterTool',
      'AfterAgent',
      'SessionEnd',
    ],
    // Gemini counts in milliseconds, and the others in seconds.
    entry: (_, command) => inGroup(command, 5000),
  },
  cursor: {
    name: 'Cursor',
    file: () => resolve(homedir(), '.cursor', 'hooks.json'),
    events: [
      'sessionStart',
      'beforeSubmitPrompt',
      'afterAgentThought',
      'preToolUse',
      'postToolUse',
      'postToolUseFailure',
      'subagentStart',
      'subagentStop',
      'stop',
      'sessionEnd',
    ],
    entry: (_, command) => ({ command }),
    fields: { version: 1 },
    note: 'No hook of Cursor tells when it waits for you.',
  },
} satisfies Record<string, Agent>;

export const AGENT_NAMES = Object.keys(AGENTS) as (keyof typeof AGENTS)[];

export function agentNamed(option: string, name: string): Agent {
  const key = name.toLowerCase();
  checkOneOf(option, key, AGENT_NAMES);
  return AGENTS[key];
}
