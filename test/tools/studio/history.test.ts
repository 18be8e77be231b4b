import { expect, it } from 'vitest';
import { createHistory } from '../../../src/tools/studio/app/model/history';

function start() {
  const history = createHistory({ a: 0, b: 0 });
  /** Every state that undoing passes through. */
  function unwind() {
    const states = [];
    while (history.canUndo()) {
      history.undo();
      states.push(history.get());
    }
    return states;
  }
  return { history, unwind };
}

it('makes one step of a drag, and none of a drag that is interrupted', () => {
  const { history, unwind } = start();
  for (const a of [1, 2]) history.edit({ a }, { ongoing: true });
  history.settle();
  for (const a of [3, 4]) history.edit({ a }, { ongoing: true });
  history.interrupt();
  expect([history.get(), ...unwind()]).toEqual([
    { a: 2, b: 0 },
    { a: 0, b: 0 },
  ]);
  history.redo();
  expect([history.get(), history.canRedo()]).toEqual([{ a: 2, b: 0 }, false]);
});

it.each([
  [
    'squash',
    [
      { a: 2, b: 1 },
      { a: 0, b: 1 },
      { a: 0, b: 0 },
    ],
  ],
  [
    'discard',
    [
      { a: 0, b: 1 },
      { a: 0, b: 0 },
    ],
  ],
])('can %s the steps of a scope, and leaves a step between them alone', (action, states) => {
  const { history, unwind } = start();
  const scope = {};
  history.edit({ a: 1 }, { scope });
  history.edit({ b: 1 });
  history.edit({ a: 2 }, { scope });
  history[action](scope);
  expect([history.get(), ...unwind()]).toEqual(states);
});
