import { createTurn } from '../../voice/turn-machine';
import type { Memory } from '../memory';
import {
  type AgentSignal,
  DONE,
  END_TOOLS,
  FAIL,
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

const createSession = () => ({ turn: createTurn(), awaitsResults: false });
type Session = ReturnType<typeof createSession>;

/** With an API key, the client passes the server's own field `type` on without renaming it. */
function readVoice({ turn }: Session, activity: Loose): AgentSignal[] {
  const kind = activity?.voiceActivityType ?? activity?.type;
  if (kind === 'ACTIVITY_START') {
    turn.send('userSpeaks');
    return [START, LISTEN];
  }
  if (kind !== 'ACTIVITY_END' || !turn.userHolds) return [];
  turn.send('userEnds');
  return turn.agentHolds ? [THINK] : [THINK, MAY_GO_ON];
}

const readSpoken = (part: Loose) => (part?.inlineData ? [SPEAK] : readPart(part));

function readOutput(session: Session, parts: AgentSignal[], calls: AgentSignal[]): AgentSignal[] {
  const { turn, awaitsResults } = session;
  // Sound that was on its way when the user cut in is not played.
  if (!calls.length && (!parts.length || turn.state === 'interrupted')) return [];
  const begins = !turn.agentHolds;
  // Not every session reports the end of the user's speech, but an answer shows it.
  turn.send('userEnds');
  turn.send(parts.includes(SPEAK) ? 'agentSpeaks' : 'agentThinks');
  session.awaitsResults = calls.length > 0;
  if (begins) return [START, ...parts, ...calls];
  // The server does not repeat a function's result, but the model speaks again only once it has it.
  return [...(awaitsResults && !calls.length ? [END_TOOLS] : []), ...parts, ...calls];
}

function readEnding({ turn }: Session, content: Loose): AgentSignal[] {
  const { turnComplete, interrupted, turnCompleteReason: reason, interactionStatus: status } = content ?? {};
  // `REQUIRES_ACTION` is the former name of `IDLE`.
  if (!turnComplete && !interrupted && status !== 'IDLE' && status !== 'REQUIRES_ACTION') return [];
  const { agentHolds, userHolds } = turn;
  const isCutShort = interrupted || (reason && reason !== 'TURN_COMPLETE_REASON_UNSPECIFIED');
  if (status === 'IN_PROGRESS' && !isCutShort) {
    if (userHolds) return [];
    turn.send('agentThinks');
    return agentHolds ? [THINK] : [START];
  }
  turn.send('agentEnds');
  // A call that is malformed may be all that the model gave, so no turn need have begun.
  if (reason === 'MALFORMED_FUNCTION_CALL') return [START, FAIL];
  // An interruption is followed by a `turnComplete` of its own, when the turn is no longer the model's.
  if (!agentHolds || userHolds) return [];
  return [isCutShort ? STOPPED : DONE];
}

/** The messages of Gemini's Live API. */
export function readLiveMessage(message: Loose, memory: Memory): AgentSignal[] {
  const session = memory.recall(createSession);
  const content = message?.serverContent;
  return [
    ...readVoice(session, message?.voiceActivity),
    ...readOutput(
      session,
      listOf(content?.modelTurn?.parts).flatMap(readSpoken),
      listOf(message?.toolCall?.functionCalls).flatMap(readFunctionCall),
    ),
    ...listOf(message?.toolCallCancellation?.ids).flatMap(toolEnd),
    ...listOf(message?.toolResponse?.functionResponses).flatMap(readFunctionResponse),
    ...readEnding(session, content),
  ];
}
