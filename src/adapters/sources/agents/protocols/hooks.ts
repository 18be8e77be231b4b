import { type Call, MAIN, waits } from '../hooks/calls';
import { factsOf } from '../hooks/payload';
import { type HookRecord, isDone, isOver, NO_RECORD, recordEvent } from '../hooks/record';
import { withMemory } from '../memory';
import {
  type AgentSignal,
  answer,
  ask,
  COMPACT,
  FAIL,
  GOES_ON,
  ownedBy,
  type Protocol,
  START,
  STOPPED,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
} from '../signal';

const createSession = () => ({ record: NO_RECORD });

const DOING: Partial<Record<HookRecord['turn'], AgentSignal>> = {
  thinking: THINK,
  writing: TEXT,
  compacting: COMPACT,
  tidying: COMPACT,
};

/** The calls that show. A subagent's own calls do not, and a question that has no call is no tool. */
const toolsOf = ({ calls }: HookRecord) => calls.filter(({ agent, asked }) => agent === MAIN && asked !== 'only');
const asksOf = ({ calls }: HookRecord) => calls.filter(waits);
const missingFrom = (others: readonly Call[], calls: readonly Call[]) =>
  calls.filter(({ id }) => !others.some((other) => other.id === id));

const isAtRest = (record: HookRecord) => isOver(record) && !record.subagents.length;

function endingOf(record: HookRecord): AgentSignal {
  const { turn, quiet, subagents } = record;
  if (turn === 'done' || turn === 'nearlyDone') return { type: 'finish', outcome: turn, quiet };
  // A run that has stopped or failed hears nothing more, so that is said only once the last subagent has ended.
  if (subagents.length) return GOES_ON;
  return turn === 'failed' ? FAIL : STOPPED;
}

/** The signals that take a run from one record to the next. */
function signalsBetween(before: HookRecord, after: HookRecord): AgentSignal[] {
  if (isAtRest(before) && isAtRest(after) && before.turns === after.turns)
    return after.turn === 'failed' && before.turn !== 'failed' ? [START, FAIL] : [];
  const begins = after.turns !== before.turns || isAtRest(before);
  const known = begins ? NO_RECORD : before;
  const doing = DOING[after.turn];
  const ended = missingFrom(toolsOf(after), toolsOf(before));
  return [
    // What closes below must not finish a run that was done, now that it has stopped or goes on.
    ...(isDone(before) && !isDone(after) && before.subagents.length ? [GOES_ON] : []),
    ...(begins ? [START] : []),
    ...missingFrom(asksOf(after), asksOf(before)).flatMap(({ id }) => answer(id, true)),
    ...ended.flatMap(({ id }) => toolEnd(id)),
    ...before.subagents.filter((id) => !after.subagents.includes(id)).flatMap(toolEnd),
    ...after.subagents.filter((id) => !known.subagents.includes(id)).flatMap((id) => subagent(id)),
    ...missingFrom(toolsOf(known), toolsOf(after)).flatMap(({ id, name }) => tool(id, name)),
    ...missingFrom(asksOf(known), asksOf(after)).flatMap(({ id, agent }) => ownedBy(agent || undefined, ask(id, id))),
    ...(doing && (after.turn !== known.turn || ended.length) ? [doing] : []),
    ...(isOver(after) ? [endingOf(after)] : []),
  ];
}

/** The hook payloads of one session of Claude Code, Codex, Gemini CLI or Cursor. */
export const hooks: Protocol = withMemory((payload, memory) => {
  const session = memory.recall(createSession);
  const before = session.record;
  if (before.turn === 'writing' && payload?.hook_event_name === 'MessageDisplay') return TEXT;
  const facts = factsOf(payload);
  if (facts) session.record = recordEvent(before, facts);
  return session.record === before ? null : signalsBetween(before, session.record);
});
