import fc from 'fast-check';
import * as agents from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { RECORDINGS } from '../../../../src/tools/studio/app/chat/recordings';
import { follow } from './support';
import * as kinds from './types/events';

const SILENCE_MS = 600_000;
/** Their closing event says that every call of the turn is over, result or not. */
const DONE_ENDS_CALLS = ['anthropic', 'claudeAgent', 'codex', 'acp', 'hooks'];

/** Each thing that a protocol can report, as `[what, id, events]`. */
function momentsOf({ start, think, say, call, result, handOver, ask, answer, done, fail, retry, compact, subagent }) {
  const plain = Object.entries({ start, think, say: say('Hi'), handOver, done, fail, retry, compact, end: [] });
  return [
    ...plain.map(([what, events]) => [what, '', events]),
    ...['grep', 'edit'].flatMap((id) => [
      ['call', id, call(id)],
      ['result', id, result?.(id)],
    ]),
    ['ask', 'edit', ask?.('edit')],
    ...[true, false].map((approved) => ['answer', 'edit', answer?.('edit', approved)]),
    ...['one', 'two'].flatMap((id) => [
      ['delegate', id, subagent?.start(id)],
      ['return', id, subagent?.end(id)],
    ]),
  ].filter(([what, , events]) => events?.length || what === 'end');
}

/**
 * What is open, worked out apart from the chart. Events out of order can be read in more than one way, so it keeps
 * what is open by every reading, and what is open by any.
 */
function createOracle(name) {
  const [surely, possibly, ended] = [new Set(), new Set(), new Set()];
  let inTurn = false;
  const drop = (test) => [...surely].filter(test).map((key) => surely.delete(key));
  function hear(what, id) {
    const key = `${what === 'result' ? 'call' : what === 'return' ? 'delegate' : what} ${id}`;
    const isCall = (each) => !each.startsWith('delegate');
    if (what === 'call' || what === 'delegate' || what === 'ask') {
      possibly.add(key);
      if (inTurn && !ended.has(key)) surely.add(key);
    }
    if (what === 'result' || what === 'return') {
      for (const set of [surely, possibly]) set.delete(key);
      ended.add(key);
    }
    if (what === 'result' || what === 'answer' || what === 'start' || what === 'retry')
      drop((each) => each.startsWith('ask'));
    if (what === 'answer') surely.delete(`call ${id}`);
    // A graph starts its tool again after an approval.
    if (what === 'answer' && name === 'langGraph') possibly.add(`call ${id}`);
    if (what === 'start' || what === 'retry' || (what === 'done' && DONE_ENDS_CALLS.includes(name))) drop(isCall);
    // A `Stop` with no list of what still runs is Codex's, whose subagents may never report their end.
    if (what === 'fail' || what === 'end' || (what === 'done' && name === 'hooks')) surely.clear();
    // Where a stream has no opening event, any event after an ending begins the next.
    if (!inTurn && what !== 'done' && what !== 'handOver') drop(isCall);
    if (['start', 'handOver', 'done', 'fail', 'end'].includes(what)) inTurn = what === 'start';
  }
  return { surely, possibly, hear };
}

describe.each(Object.entries(RECORDINGS))('%s', (name, recording) => {
  it('is never busy with nothing open, and never celebrates with something open, in any order of events', {
    tags: 'slow',
  }, () => {
    const moments = momentsOf({ ...recording, start: recording.start.length ? recording.start : recording.think });
    const [start, done] = ['start', 'done'].map((kind) => moments.find(([what]) => what === kind));
    const seen = { celebrations: 0, heldBack: 0 };
    const { pet, driver, wait } = follow(recording.protocol);

    let run;
    const holds = (order, closes) => {
      run?.cancel();
      wait(5000);
      run = agents.followAgent(pet, recording.protocol);
      const { surely, possibly, hear } = createOracle(name);
      for (const [what, id, events] of [start, ...order, ...(closes ? [done, ['end', '', []]] : [])]) {
        const before = driver.trace.length;
        const wasCelebrating = driver.pose === 'celebrate';
        for (const event of events) run.push(event);
        if (what === 'end') run.end();
        const wasOpen = [...surely];
        hear(what, id);
        wait(400);
        const celebrates = !wasCelebrating && driver.trace.slice(before).some(({ pose }) => pose === 'celebrate');
        if (celebrates) expect(what === 'end' ? wasOpen : [...surely]).toEqual([]);
        seen.celebrations += celebrates;
        seen.heldBack += what === 'done' && surely.size > 0;
      }
      const wasClosed = closes && order.every(([what]) => what !== 'handOver');
      wait(wasClosed ? 7000 : SILENCE_MS);
      if (!possibly.size) expect(driver.state.base).toBe('idle');
      wait(6 * SILENCE_MS);
      expect(driver.state.base).toMatch(/^(idle|waiting)$/);
    };
    // A pet with still eyes sets few timers, which makes the long waits cheap.
    pet.configure({ reducedMotion: true });
    fc.assert(fc.property(fc.array(fc.constantFrom(...moments), { maxLength: 9, size: 'max' }), fc.boolean(), holds), {
      seed: 14,
      numRuns: 35,
    });
    expect(seen.celebrations).toBeGreaterThan(0);
    expect(seen.heldBack > 0 || (DONE_ENDS_CALLS.includes(name) && (!recording.subagent || name === 'hooks'))).toBe(
      true,
    );
    expect(driver.errors.filter(({ message }) => !message.includes('meant anything'))).toEqual([]);
  });
});

it('never throws or reports for an event of any kind with any field malformed', () => {
  const { anything, constantFrom } = fc;
  const everyKind = Object.values(kinds).flatMap((table) => Object.values(table).flat());
  const junk = fc.sample(anything({ maxDepth: 1, withNullPrototype: true, withBigInt: true }), {
    seed: 8,
    numRuns: 97,
  });
  const names = fc.sample(constantFrom(...everyKind, 'constructor'), { seed: 8, numRuns: 101 });
  let count = 0;
  /** Copies of a value, each with one field at any depth replaced. */
  function* damaged(value) {
    yield* [null, undefined, junk[++count % 97], junk[++count % 97], names[count % 101]];
    if (Object(value) !== value) return;
    for (const [key, field] of Object.entries(value))
      for (const other of damaged(field)) yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: other });
  }
  for (const recording of Object.values(RECORDINGS)) {
    const { run, driver } = follow(recording.protocol);
    for (const event of momentsOf(recording).flatMap(([, , events]) => events))
      for (const each of damaged(event)) run.push(each);
    for (const kind of everyKind)
      run.push({ type: kind, subtype: kind, event: kind, event_type: kind, hook_event_name: kind });
    expect(driver.errors).toEqual([]);
  }
});

it('rests, and says why once, when it is given the stream of another protocol', { tags: 'slow' }, () => {
  const wrong = Object.entries(RECORDINGS).flatMap(([name, { protocol }]) => {
    const { pet, driver, wait } = follow(protocol);
    return Object.entries(RECORDINGS).flatMap(([other, { start, think, say, call, done }]) => {
      // OpenAI's two APIs have events in common.
      if (other === name || [name, other].every((each) => each.startsWith('openAi'))) return [];
      const run = agents.followAgent(pet, protocol);
      run.start();
      for (const event of [start, think, call('grep'), say('Hi'), done].flat()) run.push(event);
      run.end();
      wait(1000);
      const isRight = driver.errors.splice(0).length === 1 && driver.state.base === 'idle';
      run.cancel();
      return isRight ? [] : [`${name} took ${other}`];
    });
  });
  expect(wrong).toEqual([]);
});
