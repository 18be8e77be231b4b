import { check, checkBoolean, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import { type ChartOptions, startChart } from './chart';
import { createMemory, readUnread } from './memory';
import { mismatch } from './mismatch';
import type { AgentRun, FollowOptions } from './run';
import { sharedBy } from './shared';
import { CANCEL, FAIL, isText, type Loose, type Protocol, START, STOPPED } from './signal';
import type { Tap } from './tap';
import { readTools } from './tools';
import { checkSource, tapSource } from './wrap';

export type { AgentRun, FollowOptions };

/** Anthropic's and OpenAI's abort errors are named `Error`, and a minifier renames their class. */
const isAbort = (error: Loose) =>
  error?.name === 'AbortError' ||
  (isText(error?.message) && /^(Request was aborted\.|Operation aborted|.* aborted by user)$/.test(error.message));

const isWork = (signal: Loose) => /^(start|think|text|tool|ask)$/.test(signal?.type);

function readOptions(pet: Pet, options: FollowOptions): ChartOptions {
  checkObject('options', options);
  const shared = sharedBy(pet);
  const {
    source = `agent:${shared.runs + 1}`,
    tools,
    label,
    celebrate = true,
    alertMs = 6000,
  } = options as FollowOptions;
  check(typeof source === 'string', 'options.source', 'a string', source);
  check(label === undefined || typeof label === 'string', 'options.label', 'a string', label);
  checkBoolean('options.celebrate', celebrate);
  check(typeof alertMs === 'number' && alertMs >= 0, 'options.alertMs', 'at least 0, or Infinity', alertMs);
  const poseOfTool = readTools(tools);
  shared.runs++;
  return { source, label, celebrate, alertMs, poseOfTool };
}

/** Makes a pet show what an agent is doing. */
export function followAgent<Event>(pet: Pet, protocol: Protocol<Event>, options: FollowOptions = {}): AgentRun<Event> {
  const port = portOf(pet);
  check(typeof protocol === 'function', 'protocol', 'a protocol such as aiSdk, or a function', protocol);
  const chart = startChart(pet, port, readOptions(pet, options));
  /** The one wrapped stream that is still heard. */
  let latest: object | undefined;
  let memory = createMemory();
  /** Whether an event of this stream has meant something; until then, its first event. */
  let understood: boolean | { first: unknown } = false;
  /** Whether the last stream has ended, so that any work is that of a new one. */
  let ended = false;

  function nextStream(hasEnded: boolean) {
    memory = createMemory();
    understood = false;
    ended = hasEnded;
  }

  function begin(tap?: object) {
    latest = tap;
    nextStream(false);
    chart.hear(START);
  }

  function push(event: Event) {
    try {
      const signals: Loose = readUnread(protocol(event, memory), memory);
      if (signals && signals.length !== 0) understood = true;
      else understood ||= { first: event };
      if (ended && [signals].flat().some(isWork)) {
        ended = false;
        if (chart.isClosed()) return chart.hear([START, signals].flat());
      }
      chart.hear(signals);
    } catch (error) {
      understood = true;
      port.report(error);
    }
  }

  function end(isWrapped: boolean) {
    const [heard, { closing }] = [understood, memory];
    nextStream(true);
    if (typeof heard === 'object' && chart.isStreaming()) {
      chart.hear(STOPPED);
      port.isolate(() => port.report(mismatch(heard.first)));
    } else if (closing && chart.isStreaming()) chart.hear(closing({ isWrapped }));
    else if (!heard && 'mayBeEmpty' in protocol && chart.isStreaming()) chart.hear(STOPPED);
    chart.send({ type: 'end' });
  }

  function wrap(stream: unknown) {
    checkSource(stream, true);
    const tap: Tap<Event> = {
      push: (event) => latest === tap && push(event),
      end: () => latest === tap && end(true),
      fail: (error) => latest === tap && run.fail(error),
      leave: () => latest === tap && chart.send({ type: 'leave' }),
      stop: () => latest === tap && chart.hear(CANCEL),
    };
    return tapSource(stream, tap, () => begin(tap));
  }

  const run: AgentRun<Event> = {
    push,
    start: () => begin(),
    end: () => end(false),
    fail(error) {
      nextStream(false);
      chart.hear(isAbort(error) ? CANCEL : FAIL);
    },
    cancel() {
      latest = undefined;
      ended = false;
      chart.hear(CANCEL);
      chart.send({ type: 'dismiss' });
    },
    ask(id = '') {
      check(typeof id === 'string', 'toolCallId', 'a string', id);
      chart.hear({ type: 'ask', id, tool: id });
    },
    answer(approved, id) {
      checkBoolean('approved', approved);
      check(id === undefined || typeof id === 'string', 'id', 'a string', id);
      chart.hear({ type: 'answer', id, approved });
    },
    wrap: wrap as AgentRun<Event>['wrap'],
  };
  return run;
}
