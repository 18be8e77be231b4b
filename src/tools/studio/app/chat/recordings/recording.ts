import type { Protocol } from 'statepet/agents';

type Events = readonly unknown[];

/** The events that one protocol sends at each moment of a task, cut down to the fields that say what they are. */
export interface Recording {
  readonly title: string;
  readonly protocol: Protocol;
  readonly start: Events;
  readonly think: Events;
  say(text: string): Events;
  /** A tool's name is also the id of its call. */
  call(name: string): Events;
  /** Left out where the app runs the tool between two streams. */
  result?(name: string): Events;
  /** Closes a stream so that the app can take over. Left out where one stream lasts for the whole turn. */
  readonly handOver?: Events;
  /** Left out where the approval is the app's own. */
  ask?(name: string): Events;
  answer?(name: string, approved: boolean): Events;
  readonly done: Events;
  /** Left out where a failure is thrown. */
  readonly fail?: Events;
  readonly retry?: Events;
  readonly compact?: Events;
  readonly subagent?: { start(id: string): Events; end(id: string): Events };
}
