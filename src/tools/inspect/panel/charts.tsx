import { useMemo, useState } from 'preact/hooks';
import type { AnyStateNode } from 'xstate';
import { actionsText, keyOf, regionsOf, transitionsOf, triggerText } from '../chart/describe';
import { Diagram } from '../chart/diagram';
import { layoutOf } from '../chart/layout';
import type { Chart } from '../journal';
import type { View } from '../session';
import { type ChartLights, chartsAt, lightsOf } from './lights';

const ZOOMS = [0.75, 1, 1.25, 1.5];

function Region({ node, lights, zoom }: { node: AnyStateNode; lights: ChartLights; zoom: number }) {
  const box = layoutOf(node);
  const lit = JSON.stringify([[...lights.active], [...lights.marks]]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the lights are a new object on every frame; `lit` is their content
  return useMemo(() => <Diagram box={box} lights={lights} zoom={zoom} />, [box, lit, zoom]);
}

/** A parallel machine's own transitions, which belong to none of its regions. */
function Heading({ chart: { name, machine }, lights }: { chart: Chart; lights: ChartLights }) {
  const parallel = machine.root.type === 'parallel';
  return (
    <p class="heading">
      <b>{name}</b>
      {parallel && <span>all regions run in parallel</span>}
      {parallel &&
        transitionsOf(machine.root).map((transition) => (
          <span key={keyOf(transition)} class="line" data-mark={lights.marks.get(keyOf(transition))}>
            {triggerText(transition)} / {actionsText(transition.actions)}
          </span>
        ))}
    </p>
  );
}

/** The deepest active states of a region, by their paths within it. */
function activeText(node: AnyStateNode, { active }: ChartLights): string {
  const prefix = node.path.map((key) => `${key}.`).join('');
  const paths = [...active].filter((path) => path.startsWith(prefix));
  const leaves = paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`)));
  return leaves.map((path) => path.slice(prefix.length)).join(', ');
}

export function Charts({ view }: { view: View }) {
  const [picked, pick] = useState<string | null>(null);
  /** 0 fits the pane. */
  const [zoom, setZoom] = useState(0);
  const charts = chartsAt(view).map((chart) => {
    const regions = regionsOf(chart.machine.root).map((node) => {
      const name = node.parent ? node.key : chart.name;
      return { node, name, id: `${chart.role} ${chart.name} ${name}` };
    });
    return { chart, regions, lights: lightsOf(chart, view) };
  });
  const focus = charts.some(({ regions }) => regions.some(({ id }) => id === picked)) ? picked : null;

  return (
    <div class="charts">
      <div class="chips">
        <button type="button" aria-pressed={!focus} onClick={() => pick(null)}>
          All
        </button>
        {charts.flatMap(({ regions, lights }) =>
          regions.map(({ node, name, id }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === focus}
              data-moved={lights.moved.has(name) ? '' : undefined}
              onClick={() => pick(id)}
            >
              <small>{name}</small> {activeText(node, lights)}
            </button>
          )),
        )}
      </div>
      <section
        key={focus}
        class={`sheet ${zoom ? '' : focus ? 'fit single' : 'fit'}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Statecharts"
      >
        {charts.map(({ chart, regions, lights }) => {
          const shown = regions.filter(({ id }) => !focus || id === focus);
          return (
            shown.length > 0 && (
              <div key={shown[0]?.id} class="machine">
                {!focus && chart.role !== 'eyes' && <Heading chart={chart} lights={lights} />}
                {shown.map(({ node, id }) => (
                  <Region key={id} node={node} lights={lights} zoom={zoom || 1} />
                ))}
              </div>
            )
          );
        })}
      </section>
      <div class="legend">
        <span class="is-active">active</span>
        <span data-mark="last">last transition</span>
        <span data-mark="earlier">this region’s last</span>
        <span>• initial</span>
        <span>↻ re-enters</span>
        <select aria-label="Zoom" value={zoom} onChange={(event) => setZoom(+event.currentTarget.value)}>
          {[0, ...ZOOMS].map((value) => (
            <option key={value} value={value}>
              {value ? `${value * 100}%` : 'Fit'}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
