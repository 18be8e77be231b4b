/** A time on the pet's timeline, as `m:ss.mmm`. */
export function clockText(ms: number): string {
  const whole = Math.floor(ms);
  return `${Math.floor(whole / 60_000)}:${((whole % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}

export const spanText = (ms: number): string => (ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);
