/** What the watcher is told of one hook payload. It never holds a prompt, a tool's arguments or its output. */
export interface HookEvent {
  readonly hook_event_name: string;
  readonly session_id: string;
  readonly tool_name?: string;
  /** The name of the project's folder, without its path. */
  readonly project?: string;
}

/** Fields that say which kind of event this is. Each holds one word from a fixed list. */
const KINDS = ['hook_event_name', 'notification_type', 'status', 'source', 'trigger'];
const NAMES = ['session_id', 'tool_use_id', 'agent_id', 'subagent_id', 'elicitation_id', 'tool_name', 'project'];
const LONGEST_NAME = 200;

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** Keeps only the fields that may be passed on. It gives nothing for what is not an event of a session. */
export function readHookEvent(data: unknown): HookEvent | undefined {
  const given = Object(data) as Record<string, unknown>;
  const event: Record<string, unknown> = {};
  for (const key of KINDS) if (isText(given[key]) && /^\w{1,60}$/.test(given[key])) event[key] = given[key];
  for (const key of NAMES) if (isText(given[key])) event[key] = given[key].slice(0, LONGEST_NAME);
  if (given.is_interrupt === true) event.is_interrupt = true;
  // An empty list says that nothing still runs. A longer one describes the tasks, so it is left out.
  if (Array.isArray(given.background_tasks) && !given.background_tasks.length) event.background_tasks = [];
  return event.hook_event_name && event.session_id ? (event as unknown as HookEvent) : undefined;
}

/** Reads the payload of any of the agents. Cursor has names of its own for the session and the folder. */
export function summarizePayload(payload: unknown): HookEvent | undefined {
  const given = Object(payload) as Record<string, unknown>;
  const folder = [given.workspace_roots, given.cwd].flat().find(isText);
  return readHookEvent({
    ...given,
    session_id: given.conversation_id ?? given.session_id,
    project: folder?.split(/[\\/]/).findLast(isText),
  });
}
