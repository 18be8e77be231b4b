/** A clock whose time jumps past its timers, as a sleeping laptop's does, or even back. It may have display frames. */
export function jumpClock({ frames = false } = {}) {
  const timers = new Map();
  let time = 0;
  let count = 0;
  const setTimeout = (callback, ms) => {
    timers.set(++count, { callback, due: time + ms });
    return count;
  };
  const clearTimeout = (id) => timers.delete(id);
  return {
    now: () => time,
    setTimeout,
    clearTimeout,
    ...(frames && { requestFrame: (callback) => setTimeout(callback, 0), cancelFrame: clearTimeout }),
    pending: () => timers.size,
    jump(ms) {
      time += ms;
      for (const [id, { callback, due }] of [...timers]) if (due <= time && timers.delete(id)) callback();
    },
  };
}
