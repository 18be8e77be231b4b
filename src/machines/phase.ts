import type { Pose } from '../vocabulary';
import { chart, notify } from './setup';
import type { Context, Notice, Region } from './types';

/**
 * A finite phase: it takes a fresh run id, plays its clip, and leaves on the completion that carries that id,
 * or on the watchdog. With no pose it plays the chosen emotion.
 */
export function phase(region: Region, pose: Pose | null, target: string, notice?: Notice['type']) {
  const leave = { target, actions: notice && notify(notice) };
  return chart.createStateConfig({
    entry: { type: 'startRun', params: { region, pose } },
    invoke: { src: 'clip', input: ({ context }: { context: Context }) => context.runs[region] },
    on: { 'clip.done': { guard: `${region}Run`, ...leave } },
    after: { [`${region}Watchdog`]: leave },
  });
}
