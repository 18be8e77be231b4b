import { isText, type Loose, listOf } from '../signal';
import { checksum } from './checksum';

/** What a hook payload says of a session's work. It holds no prompt, no argument and no output. */
export interface HookFacts {
  readonly hook_event_name: string;
  readonly agent_id?: string;
  /** Whether the agent has a type, which the hidden ones lack, such as the one that compacts. */
  readonly is_subagent?: boolean;
  readonly tool_name?: string;
  /** The id of a call, or of a question. */
  readonly tool_use_id?: string;
  /** Pairs a permission request with its call, since the request has no id. */
  readonly input_mark?: number;
  /** The one word that says which kind of notice, stop, start or compaction this is. */
  readonly kind?: string;
  /** Whether a call has failed, or a turn has ended with no answer. */
  readonly failed?: boolean;
  readonly is_interrupt?: boolean;
  /** What still runs at the end of a turn. Only Claude Code tells. */
  readonly background_tasks?: readonly { readonly id: string; readonly type?: string }[];
}

/** What Gemini CLI gives as the answer of a turn that has none, as after an error of the API. */
const NO_ANSWER = '[no response text]';
/** Gemini CLI tells of a command that has failed only in the lines that it adds after the output. */
const BAD_EXIT = /\nExit Code: -?[1-9]\d*(\n(Signal|Background PIDs|Process Group PGID|<\/untrusted_context>).*)*\s*$/;
const LONGEST_NAME = 200;
const MOST_TASKS = 50;

export const nameOf = (value: unknown): string | undefined =>
  isText(value) && value ? value.slice(0, LONGEST_NAME) : undefined;

const wordOf = (value: unknown) => (isText(value) && /^\w{1,60}$/.test(value) ? value : undefined);

/** A request adds fields of its own to the call's input, so a command or a file stands for the whole. */
function markOf(input: Loose): number | undefined {
  if (Object(input) !== input) return;
  const subject = input.command ?? input.file_path ?? input.filePath;
  const plain = (key: string) => (Object(input[key]) === input[key] ? '' : String(input[key]));
  return checksum(isText(subject) ? subject : Object.keys(input).sort().map(plain).join());
}

/** Reads the payload of any of the agents, or facts that were read before. It gives nothing for what is not a hook's payload. */
export function factsOf(payload: Loose): HookFacts | undefined {
  const hook_event_name = wordOf(payload?.hook_event_name);
  if (!hook_event_name) return;
  const { tool_response: response, prompt_response: answer, background_tasks: tasks, details } = payload;
  const failed =
    payload.failed === true ||
    response?.error ||
    response?.isError ||
    response?.is_error ||
    (payload.tool_name === 'run_shell_command' &&
      isText(response?.llmContent) &&
      BAD_EXIT.test(response.llmContent.slice(-500))) ||
    answer === NO_ANSWER ||
    answer === '';
  return {
    hook_event_name,
    agent_id: nameOf(payload.agent_id ?? payload.subagent_id),
    is_subagent: nameOf(payload.agent_type) || payload.is_subagent === true ? true : undefined,
    tool_name: nameOf(payload.tool_name),
    tool_use_id: nameOf(payload.tool_use_id ?? payload.elicitation_id),
    input_mark: Number.isInteger(payload.input_mark) ? payload.input_mark : markOf(payload.tool_input ?? details),
    kind: wordOf(payload.notification_type ?? payload.trigger ?? payload.status ?? payload.source ?? payload.kind),
    failed: failed ? true : undefined,
    is_interrupt: payload.is_interrupt === true || undefined,
    background_tasks: Array.isArray(tasks)
      ? listOf(tasks)
          .slice(0, MOST_TASKS)
          .map((task, index) => ({ id: nameOf(task?.id) ?? `#${index}`, type: wordOf(task?.type) }))
      : undefined,
  };
}
