import { MAIN } from '../../adapters/sources/agents/hooks/calls';
import { statusOfPose } from '../../adapters/sources/agents/tools';
import { VARIANTS, type VariantName } from '../../engine/poses/variants';
import { poseOfTool, questionsOf, type Session } from './session';
import type { SessionSnapshot } from './session-machine';
import type { SessionView } from './session-view';

type Pose = Pick<SessionView, 'status' | 'variant'>;

const variantPose = (variant: VariantName): Pose => ({ status: VARIANTS[variant].extends, variant });

function workOf({ record: { calls, subagents, turn } }: Session): Pose {
  if (subagents.length || turn === 'nearlyDone') return variantPose('delegating');
  const call = calls.findLast(({ agent }) => agent === MAIN);
  if (call) return { status: statusOfPose(poseOfTool(call.name ?? '')) };
  if (turn === 'compacting' || turn === 'tidying') return variantPose('compacting');
  return { status: turn === 'writing' ? 'composing' : 'thinking' };
}

export function viewOf(snapshot: SessionSnapshot): SessionView {
  const session = snapshot.context;
  const { id, label, standing, since, record, seenAt, closed } = session;
  const view: SessionView = {
    ...{ id, label, standing, since, status: 'idle' },
    ...(snapshot.hasTag('result') && { unseen: seenAt === undefined, closed: !!closed }),
  };
  switch (standing) {
    case 'waiting': {
      const [question] = questionsOf(session);
      const askedAt = session.asks.find((ask) => ask.id === question?.id)?.at;
      return { ...view, status: 'waiting', tool: question?.name, since: askedAt ?? since };
    }
    case 'failed':
      return { ...view, status: 'alerting' };
    case 'done':
      return { ...view, ...variantPose('done'), quiet: record.quiet, running: record.background.length };
    case 'busy':
      return { ...view, ...workOf(session) };
    default:
      return view;
  }
}
