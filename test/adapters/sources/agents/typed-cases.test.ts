import * as agents from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { play } from './support';
import * as cases from './types/cases';

describe.each(Object.entries(cases))('%s', (protocol, turns) => {
  it.each(turns)('follows %s', (_, events, story) => expect(play(agents[protocol], events)).toBe(story));
});
