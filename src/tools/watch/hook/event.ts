import { factsOf, type HookFacts, nameOf } from '../../../adapters/sources/agents/hooks/payload';
import { isText, type Loose } from '../../../adapters/sources/agents/signal';
import { type CommandMark, markCommand } from '../evidence/command-mark';

/** What the watcher is told of one hook payload. It never holds a prompt, a tool's arguments or its output. */
export interface HookEvent extends HookFacts {
  readonly session_id: string;
  /** The name of the project's folder, without its path. */
  readonly project?: string;
  /** For a permission request, what its command is known by once it runs. */
  readonly command?: CommandMark;
}

const folderName = ({ workspace_roots, cwd }: Loose) =>
  [workspace_roots, cwd].flat().find(nameOf)?.split(/[\\/]/).findLast(nameOf);

/**
 * Reads the payload of any of the agents, or an event that was read before. It gives nothing for what is not an event
 * of a session. Cursor has names of its own for the session and the folder.
 */
export function readHookEvent(payload: Loose): HookEvent | undefined {
  const facts = factsOf(payload);
  const session_id = nameOf(payload?.conversation_id ?? payload?.session_id);
  if (!facts || !session_id) return;
  const asked = facts.hook_event_name === 'PermissionRequest' ? payload.tool_input : payload.details;
  return {
    ...facts,
    session_id,
    project: nameOf(folderName(payload) ?? payload.project),
    command: isText(asked?.command) ? markCommand(asked.command) : undefined,
  };
}
