import { distinctUntilChanged, from, map, Observable, type ObservableInput, type Subscription } from 'rxjs';
import type { Pet, PetEvent, PetState, StatusOptions } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import type { Pose, Status } from '../../vocabulary';

/** The current state, then each change. It completes when the pet is disposed. */
export const petState$ = (pet: Pet): Observable<PetState> => new Observable((subscriber) => pet.subscribe(subscriber));

/** The current pose, then each change. */
export const petPose$ = (pet: Pet): Observable<Pose> =>
  petState$(pet).pipe(
    map((state) => state.pose),
    distinctUntilChanged(),
  );

/** Discrete events, such as `tap`, `landed` and `woke`. */
export const petEvents$ = (pet: Pet): Observable<PetEvent> => new Observable((subscriber) => pet.onEvent(subscriber));

/** A status alone, or with its progress. */
export type StatusUpdate = Status | { status: Status; progress?: number | null };

/** The same with variants and labels. It is a type of its own because apps take `StatusUpdate` apart. */
type AnyUpdate =
  | StatusUpdate
  | PoseVariant<Status>
  | { status: Status | PoseVariant<Status>; progress?: number | null; label?: string };

/**
 * Sets the pet's status from a stream. When the stream completes or is unsubscribed, its source is cleared.
 * When it fails, the pet alerts until the subscription is unsubscribed or the source is set again.
 */
export function pipeStatus(
  pet: Pet,
  statuses: ObservableInput<AnyUpdate>,
  { source, label }: Pick<StatusOptions, 'source' | 'label'> = {},
): Subscription {
  return new Observable<never>((subscriber) => {
    const stream = from(statuses).subscribe({
      next(update) {
        const { status, ...options } = typeof update === 'string' || 'extends' in update ? { status: update } : update;
        pet.setStatus(status, { label, ...options, source });
      },
      error: () => pet.setStatus('alerting', { source, label }),
      complete: () => subscriber.complete(),
    });
    subscriber.add(stream);
    subscriber.add(pet.onEvent({ complete: () => subscriber.complete() }));
    return () => pet.setStatus('idle', { source });
  }).subscribe();
}
