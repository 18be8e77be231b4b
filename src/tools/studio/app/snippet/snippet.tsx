import { useMemo } from 'preact/hooks';
import { createStore, useStore } from '../model/store';
import type { SectionProps } from '../section';
import { Code } from '../ui/code';
import { LAYOUTS } from './layouts';
import { recipeFor } from './recipe';

type Kind = keyof typeof LAYOUTS;

/** Shared by the tabs, as a visitor's app is of one kind. */
const chosenKind = createStore<Kind>('Script');

/** A whole program that shows the pet as it is on the stage. */
export function Snippet({ studio, doc }: SectionProps) {
  const kind = useStore(chosenKind);
  const tried = useStore(studio.trial);
  const { size } = useStore(studio.preferences);
  const code = useMemo(() => LAYOUTS[kind](recipeFor(doc, tried), size).join('\n'), [kind, doc, tried, size]);
  const tools = (Object.keys(LAYOUTS) as Kind[]).map((each) => (
    <button key={each} type="button" aria-pressed={each === kind} onClick={() => chosenKind.set(each)}>
      {each}
    </button>
  ));
  return <Code tools={tools}>{code}</Code>;
}
