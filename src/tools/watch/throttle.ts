/** Gathers all calls of `soon` within `ms` into one call of `act`, at the end of that time. */
export function throttle(ms: number, act: () => void): { soon(): void; cancel(): void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function cancel() {
    clearTimeout(timer);
    timer = undefined;
  }
  return {
    cancel,
    soon() {
      timer ??= setTimeout(() => {
        cancel();
        act();
      }, ms);
    },
  };
}
