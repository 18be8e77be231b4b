import { check, checkBoolean, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { runtimeOf } from '../../../runtime/probe';
import { startChart } from './chart';
import { CANCEL, FAIL, type Loose, type Protocol, START } from './signal';
import { readTools, type ToolStatuses } from './tools';
import { checkSource, passThrough, type Source, type Tap } from './wrap';

export interface FollowOptions {
  /** The status source that the run holds. Default: one of its own. */
  source?: string;
  tools?: ToolStatuses;
}

/** One task of an agent, which may span several streams. It can be used again for the next task. */
export interface AgentRun<Event = unknown> {
  /** Takes one event. It never throws. */
  push(event: Event): void;
  /** Says that a request is on its way, so that the pet thinks before the first event. */
  start(): void;
  /** Marks the end of one stream. With no closing event before it, that is a failure. */
  end(): void;
  /** An abort error counts as `cancel`. */
  fail(error?: unknown): void;
  /** Clears the status with no celebration. Events are ignored until a new stream starts. */
  cancel(): void;
  /** Waits for the user, where the approval is the app's own. With no id it is about all open tools. */
  ask(toolCallId?: string): void;
  /** Ends the wait now; otherwise the next stream does. With no id it answers every question. */
  answer(approved: boolean, id?: string): void;
  /** Follows a stream as it is read, and passes on every event and error untouched. */
  wrap<T extends Event>(stream: ReadableStream<T>): ReadableStream<T> & AsyncIterable<T>;
  wrap<T extends Event>(stream: AsyncIterable<T>): AsyncIterable<T>;
  /** Given the request itself, it also shows the wait for the response, and a request that fails. */
  wrap<T extends Event>(request: PromiseLike<ReadableStream<T>>): Promise<ReadableStream<T> & AsyncIterable<T>>;
  wrap<T extends Event>(request: PromiseLike<AsyncIterable<T>>): Promise<AsyncIterable<T>>;
}

/** Anthropic's and OpenAI's abort errors are named `Error`, and a minifier renames their class. */
const isAbort = (error: Loose) => error?.name === 'AbortError' || error?.message === 'Request was aborted.';

const counts = /* @__PURE__ */ new WeakMap<Pet, number>();

/** Makes a pet show what an agent is doing. */
export function followAgent<Event>(pet: Pet, protocol: Protocol<Event>, options: FollowOptions = {}): AgentRun<Event> {
  const { isolate } = runtimeOf(pet);
  check(typeof protocol === 'function', 'protocol', 'aiSdk, agUi, anthropic, openAi or a function', protocol);
  checkObject('options', options);
  const count = (counts.get(pet) ?? 0) + 1;
  const { source = `agent:${count}`, tools } = options as FollowOptions;
  check(typeof source === 'string', 'options.source', 'a string', source);
  const chart = startChart(pet, source, readTools(tools));
  counts.set(pet, count);
  /** The one wrapped stream that is still heard. */
  let latest: object | undefined;

  function push(event: Event) {
    try {
      chart.hear(protocol(event));
    } catch (error) {
      isolate(() => {
        throw error;
      });
    }
  }

  function wrap(stream: Source<Event> | PromiseLike<Source<Event>>) {
    const isRequest = typeof (stream as Loose)?.then === 'function';
    if (!isRequest) checkSource(stream);
    const tap: Tap<Event> = {
      push: (event) => latest === tap && push(event),
      end: () => latest === tap && run.end(),
      fail: (error) => latest === tap && run.fail(error),
      leave: () => latest === tap && chart.send({ type: 'leave' }),
    };
    const follow = (ready: Source<Event>) => {
      checkSource(ready);
      return passThrough(ready, tap);
    };
    const failed = (error: unknown) => {
      tap.fail(error);
      throw error;
    };
    const wrapped = isRequest ? Promise.resolve(stream).then(follow).catch(failed) : follow(stream as Source<Event>);
    latest = tap;
    chart.hear(START);
    return wrapped;
  }

  const run: AgentRun<Event> = {
    push,
    start() {
      latest = undefined;
      chart.hear(START);
    },
    end: () => void chart.send({ type: 'end' }),
    fail: (error) => chart.hear(isAbort(error) ? CANCEL : FAIL),
    cancel() {
      latest = undefined;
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
