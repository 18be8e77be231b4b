import { firstValueFrom, Subject, toArray } from 'rxjs';
import { petEvents$, petPose$, petState$, pipeStatus } from 'statepet/rxjs';
import { expect, it } from 'vitest';
import { drive } from '../../support/driver';

const all = (stream) => firstValueFrom(stream.pipe(toArray()));

it('streams states, poses and events to a late subscriber until the pet is disposed', async () => {
  const d = drive();
  d.pet.setStatus('working');
  const [states, poses, events] = [petState$, petPose$, petEvents$].map((stream) => all(stream(d.pet)));
  d.wait(10);
  d.tap();
  d.pet.setStatus('idle');
  d.pet.dispose();
  expect((await states).map(({ gesture }) => gesture)).toEqual(['idle', 'pressed', 'idle', 'idle']);
  expect([await poses, await events]).toEqual([['working', 'idle'], [{ type: 'tap', time: 10 }]]);
  expect(await all(petState$(d.pet))).toEqual([]);
});

it.each([
  ['completes', (statuses) => statuses.complete(), 'typing'],
  ['is unsubscribed', (_, subscription) => subscription.unsubscribe(), 'typing'],
  ['fails', (statuses) => statuses.error(new Error('offline')), 'alerting'],
])('pipes statuses in until the stream %s', (_, end, base) => {
  const d = drive();
  const statuses = new Subject();
  d.pet.setStatus('typing');
  const subscription = pipeStatus(d.pet, statuses, { source: 'upload' });
  statuses.next('loading');
  statuses.next({ status: 'progress', progress: 0.5 });
  expect(d.state).toMatchObject({ base: 'progress', progress: 0.5 });
  end(statuses, subscription);
  expect(d.state.base).toBe(base);
});

it('lets go of a piped stream when the pet is disposed', () => {
  const d = drive();
  const statuses = new Subject();
  pipeStatus(d.pet, statuses);
  d.pet.dispose();
  expect(statuses.observed).toBe(false);
});
