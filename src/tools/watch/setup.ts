import { checkOneOf } from '../../check';

interface Agent {
  readonly name: string;
  /** In the user's home folder for all projects, or in one project's folder. */
  readonly file: string;
  /** None that is sent for each piece of streamed text, since every event starts a process. */
  readonly events: readonly string[];
  settings(events: readonly string[], command: string): object;
  readonly note?: string;
}

const forEach = (events: readonly string[], entry: object) =>
  Object.fromEntries(events.map((event) => [event, [entry]]));

const withTimeout = (timeout: number) => (events: readonly string[], command: string) => ({
  hooks: forEach(events, { hooks: [{ type: 'command', command, timeout }] }),
});

const CODEX_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreCompact',
  'SubagentStart',
  'SubagentStop',
  'Stop',
  'Interrupt',
  'SessionEnd',
];

const AGENTS = {
  claude: {
    name: 'Claude Code',
    file: '.claude/settings.json',
    events: [
      ...CODEX_EVENTS,
      'PostToolUseFailure',
      'PostToolBatch',
      'PermissionDenied',
      'Notification',
      'Elicitation',
      'ElicitationResult',
      'PostCompact',
      'StopFailure',
    ],
    settings: withTimeout(5),
    note: 'If an older Claude Code does not know one of these events, take that one out.',
  },
  codex: {
    name: 'Codex',
    file: '.codex/hooks.json',
    events: CODEX_EVENTS,
    settings: withTimeout(5),
    note: 'Codex runs a hook only once you have trusted it.',
  },
  gemini: {
    name: 'Gemini CLI',
    file: '.gemini/settings.json',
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
    settings: withTimeout(5000),
  },
  cursor: {
    name: 'Cursor',
    file: '.cursor/hooks.json',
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
    settings: (events, command) => ({ version: 1, hooks: forEach(events, { command }) }),
    note: 'No hook of Cursor tells when it waits for you.',
  },
} satisfies Record<string, Agent>;

export const AGENT_NAMES = Object.keys(AGENTS) as (keyof typeof AGENTS)[];

/** Runs this very copy of the command. `npx statepet hook` would look it up again at every step of the agent. */
export function hookCommandLine({ platform, execPath, argv: [, script = ''] }: NodeJS.Process): string {
  // PowerShell cannot start a program whose name is in quotes, and Git Bash takes a backslash for an escape.
  if (platform === 'win32') return `node "${script.replaceAll('\\', '/')}" hook`;
  const quote = (path: string) => (/^[\w@./+-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);
  return `${quote(execPath)} ${quote(script)} hook`;
}

export function setupText(agentName: string, command: string): string {
  const key = agentName.toLowerCase();
  checkOneOf('--setup', key, AGENT_NAMES);
  const { name, file, events, settings, note }: Agent = AGENTS[key];
  return [
    `Add these hooks to ~/${file}, or to ${file} in one project. Keep what the file holds already.\n`,
    JSON.stringify(settings(events, command), null, 2),
    `\nThen start ${name} again, and run: npx statepet watch`,
    ...(note ? [note] : []),
    "The hooks name this copy of statepet and of Node. Print them again if you move either, or clear npm's cache.",
  ].join('\n');
}
