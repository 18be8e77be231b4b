import { restingPoint } from '../../engine/stage';
import { selectState } from '../../machines/select';
import { differs } from '../differs';
import { reducesMotion } from '../world/model';
import { anchorOf, standingPoint, strideAt, walkDuration } from '../world/on-foot';
import type { World } from '../world/world';

/** Stands the pet at a place along its platform, at once. */
export function place({ model, chart }: World, at: number | null): void {
  if (model.stride) chart.send({ type: 'place' });
  model.stride = null;
  model.anchor = anchorOf(model.stage, at);
}

/** Asks the chart for a walk. The chart takes it only while the pet is grounded. */
export function walk(world: World, to: number | null, stroll: boolean): void {
  const { model, chart, timeline } = world;
  const { body } = selectState(chart.getSnapshot());
  const anchor = anchorOf(model.stage, to);
  const dx = restingPoint(model.stage, anchor).x - standingPoint(model, timeline.now).x;
  const duration = walkDuration(model.stage, Math.abs(dx), stroll);
  const stride = strideAt(model, timeline.now);
  // A host may repeat itself. A walk that is already going there, and no slower, goes on.
  if (stride && !differs(anchor, model.anchor) && stride.until <= timeline.now + duration + 1) return;

  const isInstant = body === 'away' || (body === 'grounded' && (reducesMotion(model) || Math.abs(dx) < 1));
  if (isInstant) place(world, to);
  else chart.send({ type: 'walk', to, side: dx < 0 ? 'left' : 'right', duration, stroll });
}
