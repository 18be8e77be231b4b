import { withMemory } from '../memory';
import {
  type AgentSignal,
  ask,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  isText,
  type Loose,
  type Protocol,
  START,
  STOPPED,
} from '../signal';
import { readCallback, readChannel } from './lang-graph-events';
import { createGraphRun, type GraphRun, interrupted, readMessage, readWords } from './lang-graph-messages';

const MODE = /^(values|updates|messages|tools|tasks|checkpoints|custom|debug)$/;

/** A graph's state may have any shape, so all that can be told is that an event is another protocol's. */
const isForeign = (event: Loose) =>
  ArrayBuffer.isView(event) ||
  event instanceof ArrayBuffer ||
  (!event.messages &&
    !(event.payload && 'step' in event) &&
    (isText(event.type ?? event.event_type ?? event.jsonrpc ?? event.hook_event_name) ||
      Array.isArray(event.choices ?? event.candidates)));

function closingOf(run: GraphRun): AgentSignal[] {
  // A tool that was interrupted starts again when the graph is resumed.
  if (run.isInterrupted || run.hasNext) return [END_TOOLS, ...(run.hasAsked ? [] : ask('interrupt')), GOES_ON];
  const isWhole = !run.isCutShort && !run.awaitsResults && !run.calls.size;
  return isWhole && run.showsPauses && !run.mayBeCustom ? [END_TOOLS, DONE] : [STOPPED];
}

/** A chunk of the modes that report state: `values`, `updates`, `tasks`, `checkpoints` or `debug`. */
function readState(run: GraphRun, chunk: Loose): AgentSignal[] {
  if (Object(chunk) !== chunk) return [];
  if (chunk.__interrupt__) return interrupted(run, chunk.__interrupt__);
  if (chunk.payload && 'step' in chunk) return readState(run, chunk.payload);
  if ('result' in chunk && Array.isArray(chunk.interrupts))
    return chunk.interrupts.length ? interrupted(run, chunk.interrupts) : readState(run, { task: chunk.result });
  if (Array.isArray(chunk.next) && chunk.values) {
    Object.assign(run, { showsPauses: true, hasNext: chunk.next.length > 0 });
    return [];
  }
  if (Array.isArray(chunk.messages)) {
    // The whole history, whose last result stands for those that came with it.
    const signals = readMessage(run, chunk.messages.at(-1));
    if (signals[0]?.type !== 'toolEnd') return signals;
    run.calls.clear();
    return [END_TOOLS, ...signals];
  }
  const updates = Object.values(chunk).flat() as Loose[];
  return updates.flatMap((update) => update?.messages ?? []).flatMap((message) => readMessage(run, message));
}

/** With no mode's name, only a chunk's shape tells whether it is one of `values` or `updates`, which report pauses. */
function noteMode(run: GraphRun, mode: unknown, chunk: Loose): void {
  const isTaskOrCheckpoint = Array.isArray(chunk.interrupts ?? chunk.next) || (chunk.payload && 'step' in chunk);
  if (isText(mode)) run.showsPauses ||= mode === 'values' || mode === 'updates';
  else if (Array.isArray(chunk.messages) || Object.values(chunk).every((update) => typeof (update ?? {}) === 'object'))
    run.showsPauses = true;
  else if (!isTaskOrCheckpoint) run.mayBeCustom = true;
}

function readChunk(run: GraphRun, mode: unknown, chunk: Loose): AgentSignal[] {
  if (mode === 'custom' || Object(chunk) !== chunk) return [];
  if (Array.isArray(chunk)) return [...readWords(chunk[0]), ...readMessage(run, chunk[0])];
  const isCallback = isText(chunk.event) && chunk.event.startsWith('on_');
  if (isCallback) return readCallback(run, chunk);
  noteMode(run, mode, chunk);
  return readState(run, chunk);
}

function read(run: GraphRun, event: Loose): AgentSignal[] | undefined {
  if (Array.isArray(event)) {
    // With subgraphs a namespace comes first, and with several modes the mode's name.
    const [first, second] = Array.isArray(event[0]) ? event.slice(1) : event;
    if (isText(first)) return MODE.test(first) ? readChunk(run, first, second) : undefined;
    return readChunk(run, undefined, second ? [first, second] : first);
  }
  if (Object(event) !== event) return;
  if (event.type === 'event' && isText(event.method)) return readChannel(run, event.method, event.params ?? {});
  // LangGraph's client for a deployed graph names the mode in `event`.
  if (isText(event.event) && 'data' in event && !event.event.startsWith('on_'))
    return event.event === 'error' ? [FAIL] : readChunk(run, event.event.split('|')[0], event.data);
  return isForeign(event) ? undefined : readChunk(run, undefined, event);
}

const readGraph = withMemory((event, memory) => {
  const run = memory.recall(createGraphRun);
  const signals = read(run, event);
  if (!signals || run.hasBegun) return signals;
  run.hasBegun = true;
  memory.closing = () => closingOf(run);
  return [START, ...signals];
});

/**
 * LangGraph's stream modes, and LangChain's `streamEvents`. They have no closing event: the stream's end is the task's.
 * A stream of a mode such as `tools` may have no events at all.
 */
export const langGraph: Protocol = Object.assign(readGraph, { mayBeEmpty: true });
