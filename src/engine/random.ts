const mix = (hash: number, value: number): number => {
  let h = Math.imul(hash ^ value, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  return h ^ (h >>> 13);
};

/** A number in [0, 1) that depends on its arguments alone, so one stream's draws never shift another's. */
export function random(seed: number, stream: string, counter: number): number {
  let hash = 0x2f6b1d37;
  for (const letter of `${seed}/${stream}/${counter}`) hash = mix(hash, letter.charCodeAt(0));
  return (mix(hash, hash >>> 16) >>> 0) / 2 ** 32;
}
