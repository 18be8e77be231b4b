import type { ToolStatuses } from './tools';

export interface FollowOptions {
  /** The status source that the run holds. Default: one of its own. */
  source?: string;
  /** What the run is called where the pet lists its sources. */
  label?: string;
  tools?: ToolStatuses;
  /** Whether the pet celebrates a task that is done. Default: true. */
  celebrate?: boolean;
  /** For how long a failure shows while the pet is visible. `Infinity` is until new work or a tap. Default: 6000. */
  alertMs?: number;
}

type Followed<Stream> = Stream extends ReadableStream<infer Event> ? Stream & AsyncIterable<Event> : Stream;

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
  /** Ends the wait now; otherwise the next stream does. `id` is the question's or its call's; without it, all are answered. */
  answer(approved: boolean, id?: string): void;
  /** Follows a stream as it is read. The result works as the stream does, with every event and error untouched. */
  wrap<Stream extends ReadableStream<Event> | AsyncIterable<Event>>(stream: Stream): Followed<Stream>;
  /** Given the request itself, it also shows the wait for the response, and a request that fails. */
  wrap<Request extends PromiseLike<ReadableStream<Event> | AsyncIterable<Event>>>(
    request: Request,
  ): Promise<Followed<Awaited<Request>>> & Pick<Request, keyof Request & 'withResponse'>;
  // These serve callers that name the type of the events.
  wrap<T extends Event>(stream: ReadableStream<T>): ReadableStream<T> & AsyncIterable<T>;
  wrap<T extends Event>(stream: AsyncIterable<T>): AsyncIterable<T>;
  wrap<T extends Event>(request: PromiseLike<ReadableStream<T>>): Promise<ReadableStream<T> & AsyncIterable<T>>;
  wrap<T extends Event>(request: PromiseLike<AsyncIterable<T>>): Promise<AsyncIterable<T>>;
}
