import { useEffect, useState } from 'preact/hooks';

const queue = new Map<object, () => void>();
let isRunning = false;

function runNext() {
  const [next] = queue;
  isRunning = !!next;
  if (!next) return;
  queue.delete(next[0]);
  next[1]();
  requestAnimationFrame(runNext);
}

/**
 * Gives `value` once it is this component's turn, and until then the one before. One component has its turn in each
 * frame, because a hundred pets that start or change together would block the page. `undefined` needs no turn.
 */
export function useInTurn<Value>(value: Value): Value | undefined {
  const [given, give] = useState<Value>();
  useEffect(() => () => void queue.delete(give), []);
  useEffect(() => {
    if (value === undefined) {
      queue.delete(give);
      return give(undefined);
    }
    queue.set(give, () => give(value));
    if (!isRunning) runNext();
  }, [value]);
  return given;
}
