import { traitsOf } from '../../engine/poses';
import type { ChartEvent, Run } from '../../machines/types';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

/** The label of the timer that ends a clip. */
export const clipTimer = (run: number): string => `clip ${run}`;

/** Under reduced motion a fade shows only as a still, so it takes half as long. */
export function clipLength(model: Model, { pose, variant }: Omit<Run, 'run'>): number {
  const { duration, fades } = traitsOf(pose, variant, model.settings.character);
  return fades && reducesMotion(model) ? duration / 2 : duration;
}

/** Times a phase's clip, and sends its completion unless a renderer has taken it over. Returns a function that stops it. */
export function playClip({ model, timeline, clips }: World, input: Run, send: (event: ChartEvent) => void) {
  const { run, pose, variant } = input;
  const duration = clipLength(model, input);
  const { core: corePose } = traitsOf(pose, variant, model.settings.character);
  clips.set(run, { id: run, pose, ...(variant && { variant: variant.name }), corePose, duration });
  timeline.after(duration, 'phase', clipTimer(run), () => {
    if (!model.taken.includes(run)) send({ type: 'clip.done', run });
  });
  return () => {
    timeline.cancel(clipTimer(run));
    clips.delete(run);
    model.taken = model.taken.filter((id) => id !== run);
  };
}

/** Renderers took a clip over, finished it, or gave it back. One that comes back after its time ends at once. */
export function handOverClip({ model, chart, timeline, clips }: World, run: number, outcome: string): void {
  model.taken = model.taken.filter((id) => id !== run);
  if (outcome === 'taken') clips.has(run) && model.taken.push(run);
  else if (outcome === 'done' || !timeline.find(clipTimer(run))) chart.send({ type: 'clip.done', run });
}
