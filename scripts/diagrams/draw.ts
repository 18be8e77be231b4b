import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { regionsOf } from '../../src/tools/inspect/chart/describe';
import { Diagram } from '../../src/tools/inspect/chart/diagram';
import * as charts from './charts';
import { layOut } from './layout';

/** The text of each generated file, by its path in the repository. */
export async function draw(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const rows: string[] = [];
  for (const node of Object.values(charts).flatMap(({ root }) => regionsOf(root))) {
    const path = `docs/diagrams/${node.id.replace(/^pet\./, '').replaceAll('.', '-')}.svg`;
    if (files.has(path)) throw new Error(`Two charts would be drawn to ${path}. Give each machine an id of its own.`);
    const box = await layOut(node);
    files.set(path, `${render(h(Diagram, { box })).replaceAll('<g ', '\n<g ')}\n`);
    rows.push(`  '${node.id}': ${JSON.stringify(box)},\n`);
  }
  const layouts = `// Written by \`node scripts/diagrams.mjs\`.
import type { Box } from './box';

/** The layout of each chart, or of each region of a parallel one, by its state's id. */
export const LAYOUTS: Readonly<Record<string, Box>> = {
${rows.join('')}};
`;
  return files.set('src/tools/inspect/chart/layouts.generated.ts', layouts);
}
