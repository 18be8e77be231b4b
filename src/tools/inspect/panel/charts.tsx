import { useMemo, useState } from 'preact/hooks';
import type { AnyStateNode } from 'xstate';
import { actionsText, keyOf, regionsOf, transitionsOf, triggerText } from '../chart/describe';
import { Diagram } from '../chart/diagram';
import { LAYOUTS } from '../chart/layouts.generated';
import type { Chart } from '../journal';
import type { View } from '../session';
import { type ChartLights, chartsAt, lightsOf } from './lights';
import { useSheet } from './use-sheet';

const ZOOMS = [0.75, 1, 1.25, 1.5];

function Region({ node, lights }: { node: AnyStateNode; lights: ChartLights }) {
  const box = LAYOUTS[node.id];
  const lit = JSON.stringify([[...lights.active], [...lights.marks]]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the lights are a new object on every frame; `lit` is their content
  const diagram = useMemo(() => box && <Diagram box={box} lights={lights} />, [box, lit]);
  return diagram ?? <p class="muted">This release has no diagram of {node.id}.</p>;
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
  /** A region's id, or one of the two views. */
  const [picked, pick] = useState('Follow');
  /** 0 fits the pane. */
  const [zoom, setZoom] = useState(0);
  const charts = chartsAt(view).map((chart) => {
    const lights = lightsOf(chart, view);
    const regions = regionsOf(chart.machine.root).map((node) => {
      const name = node.parent ? node.key : chart.name;
      return { node, name, lights, id: `${chart.role} ${chart.name} ${name}` };
    });
    return { chart, regions, lights };
  });
  const all = charts.flatMap(({ regions }) => regions);
  const pinned = all.find(({ id }) => id === picked);
  const leading = pinned ?? all.find(({ name }) => name === charts[0]?.lights.leading) ?? all[0];
  const showsAll = picked === 'All';
  const visible = showsAll ? all : all.filter((region) => region === leading);
  const active = leading ? `${leading.id} ${activeText(leading.node, leading.lights)}` : '';
  const sheet = useSheet(zoom, visible.map(({ id }) => id).join(), active);

  return (
    <div class="charts">
      <div class="chips">
        <button
          type="button"
          title="Show the region that changed last"
          aria-pressed={!showsAll && !pinned}
          onClick={() => pick('Follow')}
        >
          Follow
        </button>
        <button type="button" aria-pressed={showsAll} onClick={() => pick('All')}>
          All
        </button>
        {all.map(({ node, name, id, lights }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === picked}
            data-moved={lights.moved.has(name) ? '' : undefined}
            onClick={() => pick(id)}
          >
            <small>{name}</small> {activeText(node, lights)}
          </button>
        ))}
      </div>
      <section
        ref={sheet}
        class={zoom ? 'sheet' : 'sheet fit'}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label="Statecharts"
      >
        {showsAll && charts[0] && <Heading {...charts[0]} />}
        {visible.map(({ node, id, lights }) => (
          <div key={id} data-leading={id === leading?.id ? '' : undefined}>
            <Region node={node} lights={lights} />
          </div>
        ))}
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
