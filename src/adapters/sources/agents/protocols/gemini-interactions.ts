import {
  CANCEL,
  DONE,
  FAIL,
  GOES_ON,
  isText,
  type Loose,
  type Protocol,
  START,
  TEXT,
  THINK,
  tool,
  toolResult,
} from '../signal';

function stepStarted(step: Loose) {
  const kind = isText(step?.type) ? step.type : '';
  if (kind === 'thought') return THINK;
  if (kind === 'model_output') return TEXT;
  if (kind.endsWith('_call')) return tool(step.id, step.name ?? kind);
  return kind.endsWith('_result') ? toolResult(step.call_id, step.is_error) : null;
}

const isUnderWay = (status: unknown) => status === 'in_progress' || status === 'queued';

function ended(status: unknown) {
  if (status === 'completed') return DONE;
  if (status === 'requires_action' || status === 'requires_continuation' || isUnderWay(status)) return GOES_ON;
  return status === 'failed' ? FAIL : CANCEL;
}

/** The events of Gemini's Interactions API. */
export const readInteractionEvent: Protocol = (event: Loose) => {
  switch (event.event_type) {
    case 'interaction.created':
      return START;
    case 'step.start':
      return stepStarted(event.step);
    case 'step.delta':
      return event.delta?.type === 'text' ? TEXT : event.delta?.type === 'thought_summary' ? THINK : null;
    case 'interaction.status_update':
      return isUnderWay(event.status) ? null : ended(event.status);
    case 'interaction.completed':
      return ended(event.interaction?.status);
    case 'error':
      return FAIL;
  }
};
