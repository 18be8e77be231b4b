import { changeMotion, hearBeat, motionMode } from '../../engine/motion/state';
import type { ChartEvent, Policy } from '../../machines/types';
import { replanAround } from '../world/flight-plan';
import { type Model, reducesMotion } from '../world/model';
import { restage } from '../world/travel';
import { hearVoice } from '../world/voice';
import type { Command, World } from '../world/world';
import { cancel, move, press, pressKey, release, watch } from './gestures';
import { place, walk } from './moves';

export function policyOf(model: Model): Policy {
  const reducedMotion = reducesMotion(model);
  const { peek } = model.settings;
  const sleepAfterMs = model.staysAwake ? null : model.settings.sleepAfterMs;
  const { visible, stage } = model;
  return { sleepAfterMs, reducedMotion, visible, peeks: peek && visible && !reducedMotion, fixed: stage.fixed };
}

export { differs } from '../differs';

function updatePolicy({ model, chart }: World): void {
  const policy = policyOf(model);
  const { context } = chart.getSnapshot();
  if ((Object.keys(policy) as (keyof Policy)[]).every((key) => policy[key] === context[key])) return;
  chart.send({ type: 'policy', policy });
  if (policy.sleepAfterMs !== context.sleepAfterMs) chart.send({ type: 'stir' });
}

function endClip({ model, chart, timeline, clips }: World, run: number, outcome: string): void {
  model.taken = model.taken.filter((id) => id !== run);
  const overdue = !timeline.pending.some(({ label }) => label === `clip ${run}`);
  if (outcome === 'taken') clips.has(run) && model.taken.push(run);
  else if (outcome === 'done' || overdue) chart.send({ type: 'clip.done', run });
}

/** Carries out one command at the timeline's present. */
export function apply(world: World, command: Command): void {
  const { model, chart, timeline } = world;
  const { type } = command;
  if (type === 'pointerdown') press(world, command.id, command);
  else if (type === 'pointermove') move(world, command.id, command);
  else if (type === 'pointerup') release(world, command.id, command);
  else if (type === 'pointercancel') cancel(world, command.id);
  else if (type === 'key') pressKey(world, command.key, !!command.shift);
  else if (type === 'gaze') watch(world, command.x === undefined ? null : { x: command.x, y: command.y ?? 0 });
  else if (type === 'place') place(world, command.at);
  else if (type === 'walk') walk(world, command.to, !!command.stroll);
  else if (type === 'duck') model.ducked = command.ducked;
  else if (type === 'voice') hearVoice(world, { level: command.level, shape: command.shape ?? 0 });
  else if (type === 'clip') endClip(world, command.run, command.outcome);
  else if (type === 'beat') model.motion = hearBeat(model.motion, command.bpm, timeline.now);
  else if (type === 'motion') {
    model.motion = changeMotion(model.motion, command.patch, timeline.now);
    chart.send({ type: `motion.${motionMode(model.motion)}` });
  } else if (type === 'stage') {
    const { type: _, ...changes } = command;
    if (changes.fixed && !model.stage.fixed) cancel(world);
    replanAround(world, () => restage(model, { ...model.stage, ...changes }));
  } else if (type === 'visibility') {
    model.visible = command.visible;
    model.staysAwake = !!command.staysAwake;
    if (!command.visible) cancel(world);
  } else if (type === 'reducedMotion')
    replanAround(world, () => Object.assign(model, { systemReducesMotion: command.reduced }));
  else if (type === 'configure')
    replanAround(world, () => Object.assign(model, { settings: { ...model.settings, ...command.settings } }));
  else chart.send(command as ChartEvent);
  updatePolicy(world);
}
