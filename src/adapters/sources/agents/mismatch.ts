import { quote } from '../../../check';
import type { Loose } from './signal';

/** The fields in which protocols name an event's kind. No other value is quoted, as it may be the user's own words. */
const KINDS = ['type', 'event', 'event_type', 'hook_event_name', 'method', 'object'];

function shapeOf(event: Loose): string {
  if (Array.isArray(event)) return `an array of ${event.length}`;
  if (Object(event) !== event) return event == null ? String(event) : `a ${typeof event}`;
  const kind = KINDS.find((key) => typeof event[key] === 'string');
  const keys = Object.keys(event).slice(0, 8);
  const fields = keys.length ? `the keys ${keys.map((key) => quote(key, 30)).join(', ')}` : 'no keys';
  return `an object with ${kind ? `${kind} ${quote(event[kind], 60)} and ` : ''}${fields}`;
}

/** The error for a stream in which no event meant anything to its protocol. */
export function mismatch(first: unknown): Error {
  const isBytes = ArrayBuffer.isView(first) || first instanceof ArrayBuffer;
  const remedy =
    isBytes || typeof first === 'string'
      ? "Follow the parsed events, such as the stream that the provider's client returns, and not a response's body or its text."
      : 'Give followAgent the protocol of this stream: aiSdk, agUi, anthropic, openAi (Responses), chatCompletions, gemini, langGraph, claudeAgent, codex, acp, openAiRealtime, hooks or your own.';
  const shape = isBytes ? 'raw bytes' : shapeOf(first);
  return new TypeError(
    `statepet: no event of a stream meant anything to its protocol; the first was ${shape}. ${remedy}`,
  );
}
