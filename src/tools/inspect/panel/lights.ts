import { activePaths } from '../chart/describe';
import type { Lights } from '../chart/diagram';
import type { Chart } from '../journal';
import type { View } from '../session';

export interface ChartLights extends Lights {
  /** The regions that moved in the last step. */
  readonly moved: ReadonlySet<string>;
  /** The region whose state changed last. If the body's changed in the same turn, that one, since it decides the pose. */
  readonly leading: string | undefined;
}

/** What is lit in a chart at the time on show. Only the pet's own charts are replayed, so another's past comes from the journal. */
export function lightsOf(chart: Chart, { journal: { entries }, time, probe }: View): ChartLights {
  const own = { ...probe.charts, other: null }[chart.role];
  let value: unknown = own?.getSnapshot().value;
  const marks = new Map<string, 'last' | 'earlier'>();
  /** The turn in which each region last moved. */
  const turns = new Map<string, number>();
  let lastTurn: number | undefined;
  let leading: { region: string; turn: number } | undefined;

  for (let i = entries.findLastIndex((entry) => entry.time <= time); i >= 0; i--) {
    const step = entries[i]?.step;
    if (step?.chart !== chart) continue;
    value ??= step.value;
    for (const { key, region, moves } of step.taken) {
      if (moves && (!leading || (region === 'body' && step.turn === leading.turn)))
        leading = { region, turn: step.turn };
      lastTurn ??= step.turn;
      if (!turns.has(region)) turns.set(region, step.turn);
      if (turns.get(region) === step.turn) marks.set(key, step.turn === lastTurn ? 'last' : 'earlier');
    }
  }
  const moved = [...turns.keys()].filter((region) => turns.get(region) === lastTurn);
  return { active: new Set(activePaths(value)), marks, moved: new Set(moved), leading: leading?.region };
}

/** Apps start an agent for each request, so of those that have left only the latest is shown. */
export function chartsAt({ journal, time }: View): Chart[] {
  const joined = journal.charts.filter(({ joinedAt }) => joinedAt <= time);
  const present = joined.filter(({ leftAt }) => leftAt > time);
  const gone = joined.findLast(({ leftAt }) => leftAt <= time);
  return gone && !present.some(({ name }) => name === gone.name) ? [...present, gone] : present;
}
