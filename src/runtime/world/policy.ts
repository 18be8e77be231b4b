import type { Policy } from '../../machines/types';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

export function policyOf(model: Model): Policy {
  const { settings, visible, stage } = model;
  const reducedMotion = reducesMotion(model);
  return {
    sleepAfterMs: model.staysAwake ? null : settings.sleepAfterMs,
    peeks: settings.peek && visible && !reducedMotion,
    reducedMotion,
    fixed: stage.fixed,
    visible,
  };
}

/** Tells the chart of any change in what its guards and delays read. */
export function updatePolicy({ model, chart }: World): void {
  const policy = policyOf(model);
  const { context } = chart.getSnapshot();
  if ((Object.keys(policy) as (keyof Policy)[]).every((key) => policy[key] === context[key])) return;
  chart.send({ type: 'policy', policy });
  // The countdown to sleep starts again with its new length.
  if (policy.sleepAfterMs !== context.sleepAfterMs) chart.send({ type: 'stir' });
}
