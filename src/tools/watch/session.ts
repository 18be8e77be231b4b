import { followAgent } from '../../adapters/sources/agents/follow';
import { hooks } from '../../adapters/sources/agents/protocols/hooks';
import { createPet } from '../../create-pet';
import type { StatusSource } from '../../ports/pet';
import type { HookEvent } from './hook-event';
import type { SessionView, Standing } from './session-view';

/** A killed agent sends no last event, so work that has been silent for this long is no longer shown as work. */
const SILENT_AFTER_MS = 10 * 60_000;
/** Long enough for a question to outlast a lunch and a meeting. */
const GONE_AFTER_MS = 4 * 60 * 60_000;

export interface Session {
  readonly view: SessionView;
  hear(event: HookEvent): void;
  dispose(): void;
}

function standingOf(source: StatusSource | undefined, isSilent: boolean): Standing {
  if (source?.status === 'waiting') return 'waiting';
  if (source?.status === 'alerting') return 'failed';
  if (source?.variant === 'done') return 'done';
  if (isSilent) return 'silent';
  return source ? 'busy' : 'ready';
}

/**
 * Follows one session on a pet that is never drawn. The state is kept here and not in the page, so that every tab
 * shows the same, whenever it was opened.
 */
export function startSession(id: string, label: string, onChange: () => void, onGone: () => void): Session {
  const pet = createPet({ sleepAfterMs: null });
  // A pet that cannot be seen keeps a finish as `done`, and does not spend it on a celebration.
  pet.input({ type: 'visibility', visible: false });
  const run = followAgent(pet, hooks, { alertMs: Infinity });
  let view: SessionView = { id, label, standing: 'ready', since: Date.now(), status: 'idle' };
  let heardAt = Date.now();
  let timers: ReturnType<typeof setTimeout>[] = [];
  let isSilent = false;
  let tool: string | undefined;

  function update() {
    const [source] = pet.getSources();
    const standing = standingOf(source, isSilent);
    const since = standing === view.standing ? view.since : standing === 'silent' ? heardAt : Date.now();
    const { status = 'idle', variant } = (standing !== 'silent' && source) || {};
    const next = { id, label, standing, since, status, variant, tool: standing === 'waiting' ? tool : undefined };
    if (JSON.stringify(next) === JSON.stringify(view)) return;
    view = next;
    onChange();
  }

  function fallSilent() {
    isSilent = view.standing === 'busy';
    update();
  }

  pet.onSources(update);
  return {
    get view() {
      return view;
    },
    hear(event) {
      heardAt = Date.now();
      isSilent = false;
      timers.forEach(clearTimeout);
      timers = [setTimeout(fallSilent, SILENT_AFTER_MS), setTimeout(onGone, GONE_AFTER_MS)];
      if (view.standing !== 'waiting' || event.hook_event_name === 'PermissionRequest') tool = event.tool_name;
      // That call is over. If the wait goes on, it is for another.
      else if (event.tool_name === tool) tool = undefined;
      run.push(event);
      update();
    },
    dispose() {
      timers.forEach(clearTimeout);
      pet.dispose();
    },
  };
}
