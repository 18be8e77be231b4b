import { type Memory, withMemory } from '../memory';
import {
  type AgentSignal,
  answer,
  ask,
  FAIL,
  isText,
  type Loose,
  listOf,
  ownedBy,
  type Protocol,
  START,
  STOPPED,
  THINK,
  toolEnd,
} from '../signal';
import { type Connection, createConnection, endTurn, readUpdate, stopped } from './acp-updates';

const PROMPT = 'session/prompt';
const PERMISSION = 'session/request_permission';
const ELICITATION = 'elicitation/create';
const REPLAYS = ['session/load', 'session/resume'];
/** JSON-RPC's code for a request that its sender has cancelled. */
const CANCELLED = -32800;

const callOf = (params: Loose) => (params?.toolCall ?? params?.subject?.toolCall)?.toolCallId;
/** The subagent that a request is about, if any. */
const ownerOf = ({ subagents }: Connection, params: Loose) => subagents.has(params?.sessionId) && params.sessionId;
const questionOf = ({ id, params }: Loose): string => {
  const call = callOf(params);
  return isText(call) ? call : `#${isText(id) || typeof id === 'number' ? id : ''}`;
};

function readRequest(connection: Connection, message: Loose): AgentSignal[] {
  const { id, method, params } = message;
  if (id !== undefined) connection.requests.push(message);
  switch (method) {
    case PROMPT:
      if (ownerOf(connection, params)) return [];
      Object.assign(connection, { seesPrompts: true, inTurn: true, endedCalls: new Set() });
      return [START];
    case 'session/cancel':
    case 'session/close':
      return ownerOf(connection, params) ? toolEnd(params.sessionId) : endTurn(connection, STOPPED);
    case PERMISSION:
    case ELICITATION:
      return ownedBy(ownerOf(connection, params), ask(questionOf(message), callOf(params)));
    case 'session/update':
      return connection.requests.some((request) => REPLAYS.includes(request.method))
        ? []
        : readUpdate(connection, params);
    default:
      return [];
  }
}

/** Each side numbers its own requests, so an id may be open twice. The response's shape decides, or else the later. */
function takeRequest({ requests }: Connection, { id, result }: Loose): Loose {
  const method = result?.stopReason ? PROMPT : result?.outcome ? PERMISSION : undefined;
  const request = requests.filter((each) => each.id === id && each.method === (method ?? each.method)).at(-1);
  if (request) requests.splice(requests.indexOf(request), 1);
  return request;
}

function readResponse(connection: Connection, message: Loose): AgentSignal[] {
  const { result, error } = message;
  const request = takeRequest(connection, message);
  if (request?.method === ELICITATION) return answer(questionOf(request), true);
  if (request?.method === PERMISSION) {
    const chosen = listOf(request.params?.options).find((option) => option?.optionId === result?.outcome?.optionId);
    const approved = result?.outcome?.outcome === 'selected' && isText(chosen?.kind) && chosen.kind.startsWith('allow');
    // The agent hears of a denial, and goes on.
    return [...answer(questionOf(request), approved), ...(!approved && connection.inTurn ? [THINK] : [])];
  }
  if (request?.method === PROMPT && ownerOf(connection, request.params)) return [];
  const isPrompts = request ? request.method === PROMPT : !connection.seesPrompts;
  // A prompt that replaces a cancelled one may be sent before that one is answered.
  if (!isPrompts || connection.requests.some(({ method, params }) => method === PROMPT && !ownerOf(connection, params)))
    return [];
  if (error) return endTurn(connection, error.code === CANCELLED ? STOPPED : FAIL);
  // In version 2 the response only confirms the prompt, and a `state_update` ends the turn.
  return result?.stopReason ? endTurn(connection, stopped(result.stopReason)) : [];
}

function read(message: Loose, memory: Memory): AgentSignal[] {
  const connection = memory.recall(createConnection);
  if (isText(message?.method)) return readRequest(connection, message);
  return message?.id !== undefined && (message.error || 'result' in message) ? readResponse(connection, message) : [];
}

/** The JSON-RPC messages of the Agent Client Protocol, in both directions, for one session at a time. */
export const acp: Protocol = withMemory((message, memory) =>
  Array.isArray(message) ? message.flatMap((each) => read(each, memory)) : read(message, memory),
);
