import { VARIANTS } from '../../../engine/poses/variants';
import type { Pet } from '../../../ports/pet';
import type { PetPort } from '../../../runtime/probe';
import { runningTool, subagentsOf } from './ledger';
import type { RunSnapshot } from './machine';
import { isAtRest, type Showing } from './pace';
import { sharedBy } from './shared';
import type { StatusPose } from './signal';
import { statusOfPose } from './tools';

export interface ShowOptions {
  readonly source: string;
  readonly label: string | undefined;
  readonly celebrate: boolean;
}

/** One object for each number of companions, since the pet tells variants apart by identity. */
const DELEGATING = [1, 2, 3].map((companions) => ({ ...VARIANTS.delegating, companions }));

export function showingOf(snapshot: RunSnapshot): Showing {
  const { context } = snapshot;
  if (snapshot.hasTag('alert')) return 'alerting';
  if (snapshot.hasTag('done')) return context.quiet ? 'finishedQuietly' : 'finished';
  if (snapshot.hasTag('needsUser') && context.asks.length) return 'waiting';
  if (!snapshot.hasTag('busy')) return 'idle';
  const running = runningTool(context)?.pose;
  if (running === VARIANTS.delegating) return DELEGATING[Math.min(subagentsOf(context).length, 3) - 1] ?? running;
  if (snapshot.matches({ active: 'finishing' })) return DELEGATING[0] ?? 'thinking';
  return running ?? context.pose ?? (snapshot.matches({ active: 'composing' }) ? 'composing' : 'thinking');
}

/** Holds a run's source on the pet. A finish that nobody can see is kept as `done` until somebody can. */
export function createShow(pet: Pet, port: PetPort, { source, label, celebrate }: ShowOptions) {
  const { holders } = sharedBy(pet);
  let stopWaiting: (() => void) | undefined;

  function hold(pose: StatusPose) {
    holders.set(source, show);
    // A variant with a faulty trait is reported, and the status that it extends is still true.
    if (!port.isolate(() => pet.setStatus(pose, { source, label })))
      pet.setStatus(statusOfPose(pose), { source, label });
  }

  function show(showing: Showing) {
    stopWaiting?.();
    stopWaiting = undefined;
    if (!isAtRest(showing)) return hold(showing);
    if ((holders.get(source) ?? show) !== show) return;
    if (showing !== 'idle' && !port.visible) {
      stopWaiting = port.onVisible(() => show(holders.get(source) === show ? showing : 'idle'));
      return hold(VARIANTS.done);
    }
    holders.delete(source);
    pet.setStatus('idle', { source });
    // The pet refuses this if another source is busy.
    if (showing === 'finished' && celebrate) pet.react('celebrate');
  }
  return show;
}
