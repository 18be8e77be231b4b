import { recall } from '../memory';
import {
  type AgentSignal,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  LISTEN,
  type Loose,
  listOf,
  MAY_GO_ON,
  SPEAK,
  START,
  STOPPED,
  THINK,
  toolEnd,
} from '../signal';
import { readFunctionCall, readFunctionResponse, readPart } from './gemini-parts';

const createTurn = () => ({ holder: 'nobody' as 'nobody' | 'user' | 'model' | 'tools' });

function turnEnded({ interrupted, turnCompleteReason: reason, interactionStatus: status }: Loose): AgentSignal {
  if (reason === 'MALFORMED_FUNCTION_CALL') return FAIL;
  if (interrupted || (reason && reason !== 'TURN_COMPLETE_REASON_UNSPECIFIED')) return STOPPED;
  return status === 'IN_PROGRESS' || status === 'REQUIRES_ACTION' ? GOES_ON : DONE;
}

const readSpoken = (part: Loose) => (part?.inlineData ? [SPEAK] : readPart(part));

/** The messages of Gemini's Live API. */
export function readLiveMessage(message: Loose): AgentSignal[] {
  const turn = recall(createTurn);
  const content = message?.serverContent;
  const voice = message?.voiceActivity?.voiceActivityType;
  const signals: AgentSignal[] = [];
  function giveTo(holder: typeof turn.holder) {
    if (turn.holder === 'nobody' || (turn.holder === 'user') !== (holder === 'user')) signals.push(START);
    // The server does not repeat a function's result, but the model speaks again only once it has it.
    else if (turn.holder === 'tools' && holder === 'model') signals.push(END_TOOLS);
    turn.holder = holder;
  }

  if (voice === 'ACTIVITY_START') {
    giveTo('user');
    signals.push(LISTEN);
  } else if (voice === 'ACTIVITY_END' && turn.holder === 'user') {
    turn.holder = 'nobody';
    signals.push(THINK, MAY_GO_ON);
  }
  const parts = listOf(content?.modelTurn?.parts).flatMap(readSpoken);
  const calls = listOf(message?.toolCall?.functionCalls).flatMap(readFunctionCall);
  if (parts.length || calls.length) giveTo(calls.length ? 'tools' : 'model');
  signals.push(
    ...parts,
    ...calls,
    ...listOf(message?.toolCallCancellation?.ids).flatMap(toolEnd),
    ...listOf(message?.toolResponse?.functionResponses).flatMap(readFunctionResponse),
  );
  // An interruption is followed by a `turnComplete` of its own, when the turn is no longer the model's.
  if ((content?.turnComplete || content?.interrupted) && (turn.holder === 'model' || turn.holder === 'tools')) {
    turn.holder = 'nobody';
    signals.push(turnEnded(content));
  }
  return signals;
}
