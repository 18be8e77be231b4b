import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Line } from '../../src/tools/inspect/chart/box';
import { actionsText, keyOf, pathText, transitionsOf, triggerText } from '../../src/tools/inspect/chart/describe';

/** All transitions from one state, or from inside it, to a sibling or into that. */
export interface Link {
  /** Null when they start from the parent itself. */
  readonly from: AnyStateNode | null;
  readonly to: AnyStateNode;
  readonly lines: Line[];
}

/** How a chart shows each transition: as an arrow inside some state, or as a line in its source's box. */
export interface Wiring {
  readonly links: Map<AnyStateNode, Link[]>;
  readonly notes: Map<AnyStateNode, Line[]>;
}

const lineage = (node: AnyStateNode): AnyStateNode[] => (node.parent ? [...lineage(node.parent), node] : [node]);

function add<T>(map: Map<AnyStateNode, T[]>, node: AnyStateNode, item: T): T {
  map.set(node, [...(map.get(node) ?? []), item]);
  return item;
}

function lineOf(transition: AnyTransitionDefinition, text: string): Line {
  const actions = actionsText(transition.actions);
  const targets = transition.target?.map(pathText).join(', ');
  const hint = `${pathText(transition.source)}${targets ? ` → ${targets}` : ''}: ${triggerText(transition)}`;
  return { text, key: keyOf(transition), hint: actions ? `${hint} / ${actions}` : hint };
}

function wire({ links, notes }: Wiring, top: AnyStateNode, transition: AnyTransitionDefinition): void {
  const { source, target: targets = [] } = transition;
  const trigger = triggerText(transition);
  const note = (text: string) => add(notes, source, lineOf(transition, text));
  if (!targets.length) note([trigger, actionsText(transition.actions)].filter(Boolean).join(' / '));

  for (const target of targets) {
    const [up, down] = [lineage(source), lineage(target)];
    const depth = down.findIndex((node, i) => node !== up[i]);
    const [holder, from = null, to] = [down[depth - 1], up[depth], down[depth]];
    if (target === source) note(`↻ ${trigger}`);
    // No arrow can reach a state's own ancestor, or another region.
    else if (!to || !holder || holder.type === 'parallel' || !lineage(holder).includes(top)) {
      note(`${trigger} → ${pathText(target)}`);
    } else {
      const link =
        links.get(holder)?.find((other) => other.from === from && other.to === to) ??
        add(links, holder, { from, to, lines: [] });
      const start = from && from !== source ? `${source.key}: ` : '';
      link.lines.push(lineOf(transition, start + trigger + (to === target ? '' : ` → ${target.key}`)));
    }
  }
}

/** Sorts the transitions of `top` and of all states inside it. */
export function wiringOf(top: AnyStateNode): Wiring {
  const wiring: Wiring = { links: new Map(), notes: new Map() };
  const visit = (node: AnyStateNode) => {
    for (const { src } of node.invoke)
      add(wiring.notes, node, { text: `invoke ${typeof src === 'string' ? src : '…'}` });
    for (const transition of transitionsOf(node)) wire(wiring, top, transition);
    Object.values(node.states).forEach(visit);
  };
  visit(top);
  return wiring;
}
