import { describe, expect, it } from 'vitest';
import { PROTOCOLS, play } from './support';
import * as cases from './types/cases';

describe.each(Object.entries(cases))('%s', (protocol, turns) => {
  it.each(turns)('follows %s', (_, events, story) => expect(play(PROTOCOLS[protocol], events)).toBe(story));
});
