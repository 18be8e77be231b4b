import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, it } from 'vitest';
import { and, createMachine, not, or, raise, stateIn } from 'xstate';
import * as charts from '../../../scripts/diagrams/charts';
import { layOut } from '../../../scripts/diagrams/layout';
import { keyOf, pathText, regionsOf, transitionsOf } from '../../../src/tools/inspect/chart/describe';
import { Diagram } from '../../../src/tools/inspect/chart/diagram';
import { LAYOUTS } from '../../../src/tools/inspect/chart/layouts.generated';

const boxesIn = (box) => [box, ...box.children.flatMap(boxesIn)];
const nodesIn = (node) => [node, ...Object.values(node.states).flatMap(nodesIn)];
const apart = (a, b) => a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

/** Every state and transition is there, nothing lies on anything else, and all is inside its parent. */
function expectLegible(top, layout) {
  const boxes = boxesIn(layout);
  const lines = boxes.flatMap(({ notes, arrows }) => [...notes, ...arrows.flatMap((arrow) => arrow.lines)]);
  expect(boxes.map(({ path }) => path)).toEqual(nodesIn(top).map(pathText));
  expect(new Set(lines.flatMap(({ key }) => key ?? []))).toEqual(
    new Set(nodesIn(top).flatMap(transitionsOf).map(keyOf)),
  );
  for (const { children, arrows, width, height } of boxes) {
    const rects = [...children, ...arrows.map(({ label }) => label)];
    expect(rects.every((a, i) => rects.slice(0, i).every((b) => apart(a, b)))).toBe(true);
    expect(rects.every((r) => r.x > 0 && r.y > 0 && r.x + r.width < width && r.y + r.height < height)).toBe(true);
  }
}

const REGIONS = Object.values(charts).flatMap(({ root }) => regionsOf(root));

it.each(REGIONS.map((node) => [node.key, node]))(
  'draws all of %s, with no arrow behind a state, and small enough to be read when it is fitted',
  (_, node) => {
    expectLegible(node, LAYOUTS[node.id]);
    for (const { children, arrows } of boxesIn(LAYOUTS[node.id])) {
      const between = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t, width: 0, height: 0 });
      const along = arrows.flatMap(({ points }) =>
        points.slice(1).flatMap((to, i) => [0.25, 0.5, 0.75].map((t) => between(points[i], to, t))),
      );
      expect(children.filter((box) => along.some((point) => !apart(point, box))).map(({ name }) => name)).toEqual([]);
    }
    expect(LAYOUTS[node.id].width).toBeLessThan(1600);
  },
);

it('draws any machine', async () => {
  const anyLinks = fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.constantFrom('go', 'aRatherLongEventName')), {
    minLength: 6,
    maxLength: 14,
  });
  await fc.assert(
    fc.asyncProperty(anyLinks, async (links) => {
      const state = (i, rest = {}) => ({
        id: `s${i}`,
        on: Object.fromEntries(links.flatMap(([from, to, name], n) => (from === i ? [[name + n, `#s${to}`]] : []))),
        ...rest,
      });
      const states = {
        a: state(1, { initial: 'c', states: { c: state(2), d: state(3) } }),
        b: state(4, { type: 'parallel', states: { e: state(5), f: state(6) } }),
        g: state(7),
      };
      const { root } = createMachine(state(0, { initial: 'a', states }));
      expectLegible(root, await layOut(root));
    }),
    { seed: 1, numRuns: 3 },
  );
});

it('labels events, delays, composed guards and actions, as text', async () => {
  const on = {
    '<go>': [{ guard: and(['ready', not('late'), or(['a', stateIn('#x')])]), target: 'two' }, { target: 'two' }],
    ping: { actions: ['log', { type: 'say', params: 'hi' }, raise({ type: 'pong' })] },
  };
  const { root } = createMachine({ initial: 'one', states: { one: { on }, two: { id: 'x', after: { 300: 'one' } } } });
  const svg = render(h(Diagram, { box: await layOut(root) }));
  expect(svg).toContain('&lt;go> [ready &amp; !late &amp; (a | in #x)]</text>');
  expect(svg).toContain('&lt;go> [else]</text>');
  expect(svg).toContain('ping / log, say hi, raise pong</text>');
  expect(svg).toContain('after 300</text>');
  expect(svg).not.toContain('style');
});

it("keeps the inspector's layouts and the docs' diagrams in step with the machines", () => {
  const checked = spawnSync(process.execPath, ['scripts/diagrams.mjs', '--check'], { encoding: 'utf8' });
  expect(checked).toMatchObject({ stderr: '', status: 0 });
});
