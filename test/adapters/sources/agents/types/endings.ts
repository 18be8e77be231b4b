// What the pet does at each ending that a provider's types allow. `decisions.test.ts` plays every one.
import type { RunFinishedOutcome } from '@ag-ui/core';
import type * as Acp from '@agentclientprotocol/sdk';
import type * as Acp2 from '@agentclientprotocol/sdk/experimental/v2';
import type * as Claude from '@anthropic-ai/claude-agent-sdk';
import type * as BetaMessages from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type * as Sessions from '@anthropic-ai/sdk/resources/beta/sessions/events';
import type * as Messages from '@anthropic-ai/sdk/resources/messages/messages';
import type * as Gemini from '@google/genai';
import type * as LangChain from '@langchain/protocol';
import type * as Ai6 from 'ai';
import type * as Ai7 from 'ai7';
import type { ChatCompletionChunk as Chunk6 } from 'openai/resources/chat/completions';
import type * as Responses6 from 'openai/resources/responses/responses';
import type { ChatCompletionChunk as Chunk7 } from 'openai7/resources/chat/completions';
import type * as Realtime from 'openai7/resources/realtime/realtime';
import type * as Responses7 from 'openai7/resources/responses/responses';
import { decide, type Kinds, type Known } from './decide';

export const aiSdk = decide<Ai6.FinishReason | Ai7.FinishReason>()({
  celebrates: ['stop'],
  goesOn: ['tool-calls'],
  rests: ['length', 'content-filter', 'interrupted', 'other'],
  alerts: ['error'],
});

export const agUi = decide<Kinds<RunFinishedOutcome>>()({
  celebrates: ['success'],
  waits: ['interrupt'],
  rests: ['cancelled'],
});

export const anthropic = decide<Messages.StopReason | BetaMessages.BetaStopReason>()({
  celebrates: ['end_turn', 'stop_sequence'],
  goesOn: ['tool_use', 'pause_turn', 'compaction', 'server_timeout'],
  rests: ['max_tokens', 'refusal', 'model_context_window_exceeded'],
  alerts: ['schema_enforcement_failed'],
});

export const anthropicSession = decide<Kinds<Sessions.BetaManagedAgentsSessionStatusIdleEvent['stop_reason']>>()({
  celebrates: ['end_turn'],
  goesOn: ['requires_action'],
  rests: ['budget_reached', 'refusal'],
  alerts: ['retries_exhausted'],
});

export const anthropicSessionError = decide<
  Kinds<Sessions.BetaManagedAgentsSessionErrorEvent['error']['retry_status']>
>()({
  goesOn: ['retrying'],
  alerts: ['exhausted', 'terminal'],
});

export const openAi = decide<Responses6.ResponseStatus | Responses7.ResponseStatus>()({
  celebrates: ['completed'],
  rests: ['cancelled', 'incomplete', 'in_progress', 'queued'],
  alerts: ['failed'],
});

export const openAiIncomplete = decide<Known<Responses7.Response.IncompleteDetails['reason']>>()({
  rests: ['max_output_tokens', 'max_messages', 'content_filter', 'steered', 'reasoning_deadline_exceeded'],
});

export const chatCompletions = decide<Known<(Chunk6 | Chunk7)['choices'][number]['finish_reason']>>()({
  celebrates: ['stop'],
  goesOn: ['tool_calls', 'function_call'],
  rests: ['length', 'content_filter'],
});

export const gemini = decide<Known<Gemini.FinishReason>>()({
  celebrates: ['STOP'],
  goesOn: ['CONTINUATION', 'FINISH_REASON_UNSPECIFIED'],
  rests: [
    'MAX_TOKENS',
    'SAFETY',
    'RECITATION',
    'LANGUAGE',
    'OTHER',
    'BLOCKLIST',
    'PROHIBITED_CONTENT',
    'SPII',
    'IMAGE_SAFETY',
    'IMAGE_PROHIBITED_CONTENT',
    'IMAGE_OTHER',
    'NO_IMAGE',
    'IMAGE_RECITATION',
    'ESCALATION',
    'PUP_LIMITED_DISABLED',
    'MODEL_ARMOR',
  ],
  alerts: [
    'MALFORMED_FUNCTION_CALL',
    'MALFORMED_RESPONSE',
    'UNEXPECTED_TOOL_CALL',
    'TOO_MANY_TOOL_CALLS',
    'MISSING_THOUGHT_SIGNATURE',
  ],
});

export const geminiInteraction = decide<
  Known<Gemini.Interactions.InteractionCompletedEvent['interaction']['status']>
>()({
  celebrates: ['completed'],
  goesOn: ['in_progress', 'queued', 'requires_action', 'requires_continuation'],
  rests: ['cancelled', 'incomplete', 'budget_exceeded', 'idle'],
  alerts: ['failed'],
});

export const geminiLive = decide<Known<Gemini.TurnCompleteReason>>()({
  celebrates: ['TURN_COMPLETE_REASON_UNSPECIFIED'],
  rests: [
    'BLOCKLIST',
    'GENERATED_AUDIO_SAFETY',
    'GENERATED_CONTENT_BLOCKLIST',
    'GENERATED_CONTENT_PROHIBITED',
    'GENERATED_CONTENT_SAFETY',
    'GENERATED_IMAGE_CELEBRITY',
    'GENERATED_IMAGE_IDENTIFIABLE_PEOPLE',
    'GENERATED_IMAGE_MINORS',
    'GENERATED_IMAGE_PROHIBITED',
    'GENERATED_IMAGE_PROMINENT_PEOPLE_DETECTED_BY_REWRITER',
    'GENERATED_IMAGE_SAFETY',
    'GENERATED_OTHER',
    'GENERATED_VIDEO_SAFETY',
    'IMAGE_PROHIBITED_INPUT_CONTENT',
    'INPUT_IMAGE_CELEBRITY',
    'INPUT_IMAGE_PHOTO_REALISTIC_CHILD_PROHIBITED',
    'INPUT_IP_PROHIBITED',
    'INPUT_OTHER',
    'INPUT_TEXT_CONTAIN_PROMINENT_PERSON_PROHIBITED',
    'INPUT_TEXT_NCII_PROHIBITED',
    'MAX_REGENERATION_REACHED',
    'NEED_MORE_INPUT',
    'OUTPUT_IMAGE_IP_PROHIBITED',
    'PROHIBITED_INPUT_CONTENT',
    'RESPONSE_REJECTED',
    'UNSAFE_PROMPT_FOR_IMAGE_GENERATION',
  ],
  alerts: ['MALFORMED_FUNCTION_CALL'],
});

export const langGraph = decide<LangChain.AgentStatus>()({
  celebrates: ['started', 'running', 'completed'],
  waits: ['interrupted'],
  alerts: ['failed'],
});

export const claudeAgent = decide<Kinds<Claude.SDKResultMessage, 'subtype'>>()({
  celebrates: ['success'],
  alerts: ['error_during_execution', 'error_max_turns', 'error_max_budget_usd', 'error_max_structured_output_retries'],
});

/** For a result that is not marked as an error. */
export const claudeAgentTerminal = decide<Claude.TerminalReason>()({
  celebrates: ['completed'],
  rests: [
    'blocking_limit',
    'rapid_refill_breaker',
    'prompt_too_long',
    'image_error',
    'model_error',
    'api_error',
    'malformed_tool_use_exhausted',
    'aborted_streaming',
    'aborted_tools',
    'stop_hook_prevented',
    'hook_stopped',
    'tool_deferred',
    'max_turns',
    'background_requested',
    'conversation_ended',
    'budget_exhausted',
    'five_hour_line_reached',
    'structured_output_retry_exhausted',
    'tool_deferred_unavailable',
    'turn_setup_failed',
  ],
});

export const acp = decide<Acp.StopReason>()({
  celebrates: ['end_turn'],
  rests: ['max_tokens', 'max_turn_requests', 'refusal', 'cancelled'],
});

export const acp2 = decide<Kinds<Acp2.IdleStateUpdate, 'stopReason'>>()({
  celebrates: ['end_turn'],
  rests: ['max_tokens', 'max_turn_requests', 'refusal', 'cancelled'],
  alerts: ['error'],
});

export const openAiRealtime = decide<Known<Realtime.RealtimeResponse['status']>>()({
  celebrates: ['completed'],
  rests: ['cancelled', 'incomplete', 'in_progress'],
  alerts: ['failed'],
});
