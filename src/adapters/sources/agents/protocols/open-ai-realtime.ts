import { createTurn } from '../../voice/turn-machine';
import { withMemory } from '../memory';
import {
  type AgentSignal,
  answer,
  ask,
  DONE,
  FAIL,
  LISTEN,
  type Loose,
  MAY_GO_ON,
  type Protocol,
  SPEAK,
  START,
  STOPPED,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

const createSession = () => ({
  turn: createTurn(),
  /** Whether the response has made a call, so that another response is likely to follow it. */
  called: false,
  /** Over WebRTC and SIP, the sound plays on after its response is done. */
  plays: false,
  heldEnding: undefined as AgentSignal | undefined,
  /** The signals of calls and approvals that are open. They outlive their response, and the user's speech. */
  open: new Map<unknown, AgentSignal[]>(),
  functionCalls: new Set<unknown>(),
});
type Session = ReturnType<typeof createSession>;

const begin = (session: Session) => [START, ...[...session.open.values()].flat()];

function opened(session: Session, id: unknown, signals: AgentSignal[]) {
  session.called = true;
  session.open.set(id, signals);
  return signals;
}

function closed(session: Session, id: unknown, signals = toolEnd(id)) {
  if (!session.open.delete(id)) return null;
  // It is up to the app whether a response follows a result.
  return session.turn.state !== 'quiet' ? signals : [...signals, MAY_GO_ON];
}

function itemAdded(session: Session, item: Loose) {
  switch (item?.type) {
    case 'function_call':
      session.functionCalls.add(item.call_id);
      return opened(session, item.call_id, tool(item.call_id, item.name));
    case 'mcp_call':
      return opened(session, item.id, tool(item.id, item.name));
    case 'mcp_approval_request':
      return opened(session, item.id, ask(item.id));
  }
}

function responseEnded(session: Session, status: unknown) {
  session.turn.send('agentEnds');
  if (status !== 'completed')
    for (const [id, [signal]] of session.open) if (signal?.type !== 'ask') session.open.delete(id);
  if (status === 'failed') return FAIL;
  // The user has cut in, and the pet goes on listening.
  if (session.turn.userHolds) return [...begin(session), LISTEN];
  if (status !== 'completed') return session.open.size ? [...begin(session), MAY_GO_ON] : STOPPED;
  const ending = session.called || session.open.size ? MAY_GO_ON : DONE;
  if (!session.plays) return ending;
  session.heldEnding = ending;
}

function soundEnded(session: Session, wasCut: boolean) {
  const ending = session.heldEnding;
  Object.assign(session, { plays: false, heldEnding: undefined });
  return wasCut && ending === DONE ? STOPPED : ending;
}

/** The server events of OpenAI's Realtime API. */
export const openAiRealtime: Protocol = withMemory((event, memory) => {
  const session = memory.recall(createSession);
  const { turn } = session;
  const answers = turn.agentHolds && !turn.userHolds;
  switch (event?.type) {
    case 'response.output_audio.delta':
    case 'response.output_audio_transcript.delta':
      if (answers) turn.send('agentSpeaks');
      return answers ? SPEAK : null;
    case 'response.output_text.delta':
      return answers ? TEXT : null;
    case 'output_audio_buffer.started':
      session.plays = true;
      return answers ? SPEAK : null;
    case 'output_audio_buffer.stopped':
    case 'output_audio_buffer.cleared':
      return soundEnded(session, event.type === 'output_audio_buffer.cleared');

    case 'input_audio_buffer.speech_started':
      turn.send('userSpeaks');
      session.heldEnding = undefined;
      return [...begin(session), LISTEN];
    case 'input_audio_buffer.speech_stopped':
      if (!turn.userHolds) return null;
      turn.send('userEnds');
      return turn.agentHolds ? THINK : [THINK, MAY_GO_ON];

    case 'response.created':
      for (const id of session.functionCalls) session.open.delete(id);
      session.functionCalls.clear();
      turn.send('agentThinks');
      Object.assign(session, { called: false, heldEnding: undefined });
      return [...begin(session), turn.userHolds ? LISTEN : THINK];
    case 'response.output_item.added':
      return itemAdded(session, event.item);
    case 'response.mcp_call.completed':
    case 'response.mcp_call.failed':
      return closed(session, event.item_id, toolResult(event.item_id, event.type.endsWith('failed')));
    case 'conversation.item.added':
    case 'conversation.item.created':
    case 'conversation.item.done': {
      const { type, id, call_id, approval_request_id: request, approve } = event.item ?? {};
      if (type === 'function_call_output') return closed(session, call_id);
      if (type === 'mcp_approval_response') return closed(session, request, answer(request, !!approve));
      const isNewRequest = type === 'mcp_approval_request' && event.type !== 'conversation.item.done';
      return isNewRequest && !session.open.has(id)
        ? [...(turn.agentHolds ? [] : begin(session)), ...opened(session, id, ask(id))]
        : null;
    }
    case 'response.done':
      return responseEnded(session, event.response?.status);
    case 'error':
      // The session stays open after most errors, which are about one request of the app's.
      return event.error?.type === 'server_error' && !turn.agentHolds ? FAIL : null;
  }
});
