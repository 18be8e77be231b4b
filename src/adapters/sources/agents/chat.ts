import type { Pet } from '../../../ports/pet';
import { type FollowOptions, followAgent } from './follow';
import { closingOf } from './protocols/ai-sdk';
import { type ChatStream, sharedBy } from './shared';
import {
  type AgentSignal,
  answer,
  ask,
  CANCEL,
  GOES_ON,
  type Loose,
  MAY_GO_ON,
  START,
  STOPPED,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from './signal';

/** The part of the AI SDK's `useChat` result that the pet reads. */
export interface ChatLike {
  readonly id?: string;
  readonly status: string;
  readonly messages: readonly { readonly id?: string; readonly role: string; readonly parts: readonly unknown[] }[];
  readonly error?: unknown;
  stop(): unknown;
}

const isStreaming = (chat?: ChatLike) => chat?.status === 'submitted' || chat?.status === 'streaming';
const isAsking = (part: Loose) => part?.state === 'approval-requested' && !part.approval?.isAutomatic;
const isUnfinished = (part: Loose) => part?.state === 'streaming' || part?.state === 'input-streaming';
const isOver = (part: Loose) => /^output-/.test(part.state) && !part.preliminary;
const stateOf = (part: Loose) => `${part?.state} ${part?.preliminary}`;

function toolSignals(part: Loose): AgentSignal[] {
  const { toolCallId: id, approval } = part;
  if (isOver(part)) return toolResult(id, part.state !== 'output-available');
  if (approval?.approved === false) return [...answer(id, false), ...toolResult(id, true)];
  const open = tool(id, part.toolName ?? String(part.type).replace(/^tool-/, ''));
  return [...open, ...(isAsking(part) ? ask(id, id) : answer(id, true))];
}

/** Follows a chat by comparing its snapshots, which is all that `useChat` gives out. */
export function followChat(pet: Pet, options: FollowOptions) {
  const run = followAgent(pet, (signals: AgentSignal | AgentSignal[]) => signals, options);
  const { chatStreams } = sharedBy(pet);
  /** What was last said of each tool call. */
  const told = new Map<string, string>();
  let before: ChatLike | undefined;
  let settled: ChatStream | undefined;
  /** Whether a task is under way, as opposed to history. */
  let live = false;

  function cancel() {
    live = false;
    run.cancel();
  }

  function tell(parts: readonly Loose[]) {
    const signals = parts.flatMap((part) => {
      const state = stateOf(part);
      if (!part?.toolCallId || told.get(part.toolCallId) === state) return [];
      told.set(part.toolCallId, state);
      return toolSignals(part);
    });
    // A step that is reset, or a message that is edited, takes its calls back.
    for (const id of told.keys()) {
      if (!parts.some((part) => part?.toolCallId === id) && told.delete(id)) signals.push(...toolEnd(id));
    }
    if (signals.length) run.push(signals);
  }

  const partsOf = ({ messages }: ChatLike): readonly Loose[] => {
    const last = messages.at(-1);
    return last?.role === 'assistant' && Array.isArray(last.parts) ? last.parts : [];
  };

  /** Ends the turn. The approvals that the messages still hold can still be answered, so they go on waiting. */
  function stop() {
    const parts = before ? partsOf(before) : [];
    if (!parts.some(isAsking)) return cancel();
    live = true;
    for (const part of parts) if (part?.toolCallId) told.set(part.toolCallId, stateOf(part));
    run.push([CANCEL, START, ...parts.filter(isAsking).flatMap(toolSignals), GOES_ON]);
  }

  return {
    cancel,
    stop,
    update(chat: ChatLike) {
      const previous = before;
      before = chat;
      const parts = partsOf(chat);
      const begins =
        isStreaming(chat) &&
        (!isStreaming(previous) || (chat.status === 'submitted' && previous?.status !== 'submitted'));
      if (begins) {
        told.clear();
        run.start();
      }
      // A question that was open when the page loaded still needs its answer.
      live ||= begins || (chat.messages.at(-1)?.id !== previous?.messages.at(-1)?.id && parts.some(isAsking));
      if (chat.status === 'error') {
        if (previous && (previous.status !== 'error' || previous.error !== chat.error)) run.fail();
        live = false;
      } else if (previous?.status === 'error' && !live) stop();
      if (!live) return;
      tell(parts);
      const last = parts.at(-1);
      if (chat.status !== 'streaming') return;
      if (last?.type === 'text') run.push(TEXT);
      else if (last?.type === 'reasoning' || last?.type === 'step-start') run.push(THINK);
    },
    /**
     * For a chat that stays ready. Its messages do not say how its stream ended, so only a stream that went through
     * `petTransport` is known to be done. Unless `seesStops`, an unfinished answer may be one that the user stopped.
     */
    settle(chat: ChatLike, seesStops: boolean) {
      const parts = partsOf(chat);
      // The messages may show an approval only after the turn was stopped.
      if (!live) return void (parts.some(isAsking) && stop());
      if (!chat.messages.length) return cancel();
      const stream = chatStreams.get(chat.id);
      const asks = parts.some((part) => isAsking(part) || part?.state === 'approval-responded');
      live = parts.some((part) => part?.toolCallId && !isOver(part));
      if (stream) {
        // A chat settles again after each answer to an approval, and its stream ends only once.
        if (stream === settled) return void (live || run.push(MAY_GO_ON));
        settled = stream;
        const ending = stream.closing ? closingOf(stream.closing) : undefined;
        if (ending === CANCEL) stop();
        else if (ending) run.push(ending);
        else if (!asks) run.fail();
      } else if (asks) return;
      else if (parts.length && !parts.some(isUnfinished)) run.push(live ? MAY_GO_ON : STOPPED);
      else {
        live = false;
        if (seesStops) run.fail();
        else run.cancel();
      }
    },
  };
}
