import type { FxKind } from '../../ports/face';
import { isBusy } from '../../vocabulary';
import { baseTraits, shownTraits } from '../poses';
import type { Situation } from '../situation';

/** The pose's effect, unless work has one to show. Appearing and vanishing show both. */
export function effectsOf(situation: Situation): FxKind[] {
  const { effect: own, fades } = shownTraits(situation);
  const work = isBusy(situation.base) ? baseTraits(situation).effect : null;
  return (fades ? [own, work] : [work ?? own]).filter((kind) => kind !== null);
}
