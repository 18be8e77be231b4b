import { VARIANTS } from 'statepet';
import { catCharacter, defaultCharacter } from 'statepet/characters';
import { connectInspector } from 'statepet/inspect';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { drive, SHELF } from '../support/driver';

/** What is done to a pet, and how long to wait after it. */
const STORY = [
  [({ pet }) => pet.setStatus('thinking'), 140],
  [({ pet }) => pet.setStatus('working'), 1400],
  [({ pet }) => pet.setStatus('waiting'), 12_600],
  [({ pet }) => pet.setStatus(VARIANTS.done), 350],
  [({ pet }) => pet.input({ type: 'gaze', x: 20, y: 20 }), 210],
  [({ key }) => key('ArrowLeft', true), 280],
  [({ pet }) => pet.input({ ...SHELF, size: 64 }), 2100],
  [({ pet }) => pet.setMotion('autodance'), 700],
  [({ pet }) => pet.input({ type: 'beat', bpm: 96 }), 147],
  [({ pet }) => pet.input({ type: 'voice', level: 0.7 }), 70],
  [({ press, move }) => [press(), move(30, -90)], 490],
  [({ release }) => release(), 3500],
];

describe('drawing only reads', () => {
  it.each([defaultCharacter, catCharacter])(
    '$name is the same if it is asked every 7 ms, or never',
    { tags: 'slow' },
    (character) => {
      // Each telling stops one step later, so that the quiet pet is asked for only the one frame at its end.
      const tell = (steps, wait) => {
        const driver = drive({ character });
        driver.pet.input(SHELF);
        const frames = STORY.slice(0, steps).map(([act, ms], step) => {
          act(driver);
          return wait(driver, ms, step === steps - 1);
        });
        return { frames, trace: driver.trace, errors: driver.errors };
      };
      const asked = tell(STORY.length, ({ pet, wait }, ms) =>
        Array.from({ length: ms / 7 }, () => [wait(7), pet.getFrame()][1]).at(-1),
      );
      expect(asked.errors).toEqual([]);
      for (let steps = 1; steps <= STORY.length; steps++) {
        const quiet = tell(steps, ({ pet, wait }, ms, isLast) => [wait(ms), isLast && pet.getFrame()][1]);
        expect(quiet.frames.at(-1), `after step ${steps}`).toEqual(asked.frames[steps - 1]);
        expect(quiet.trace).toEqual(asked.trace.slice(0, quiet.trace.length));
      }
    },
  );

  it('gives the bare figure for a frame without props and effects', () => {
    const frame = posePreview('working', { time: 900 });
    const bare = { ...frame, props: [], fx: [] };
    const kindsIn = (shown) => new Set(toShapes(shown).map(({ key }) => key.split(':')[0]));
    expect(kindsIn(frame)).toContain('prop');
    expect([...kindsIn(bare)].sort()).toEqual(['face', 'part', 'shadow']);
    expect(toSvg(bare).length).toBeLessThan(toSvg(frame).length);
  });
});

describe('the charts of motion', () => {
  /** A pet, and the states that one of its charts goes through. */
  function inspected(id, read) {
    const values = [];
    const inspect = ({ type, snapshot }) => {
      const value = type === '@xstate.snapshot' && snapshot.machine?.id === id && JSON.stringify(read(snapshot.value));
      if (value && value !== values.at(-1)) values.push(value);
    };
    return { inspect, states: () => values.map((value) => JSON.parse(value)) };
  }

  it('hold the mode in a region, and lock a dance to a beat within it', () => {
    const { inspect, states } = inspected('pet', ({ motion }) => motion);
    const { pet } = drive({ inspect });
    const beat = () => pet.input({ type: 'beat', bpm: 100 });
    for (const act of [beat, () => pet.setMotion('autodance'), beat, () => pet.setMotion('off'), beat]) act();
    expect(states()).toEqual(['idle', { autodance: 'tempo' }, { autodance: 'locked' }, 'off']);
    expect(pet.getState().motion).toBe('off');
  });

  it('take a drawn pet from the opening of a pose to its loop, and a throw straight to its journey', () => {
    const { inspect, states } = inspected('playback', (value) => value);
    const { pet, wait, key } = drive({ sleepAfterMs: Infinity });
    pet.input(SHELF);
    pet.attach({ draw() {} });
    wait(3000);
    connectInspector(pet, inspect);
    pet.setStatus('thinking');
    wait(3000);
    expect(states()).toEqual(['looping', 'opening', 'travelling', 'looping']);
    key('ArrowLeft', true);
    wait(50);
    expect(states().at(-1)).toBe('travelling');
    pet.configure({ reducedMotion: true });
    wait(6000);
    expect(states().at(-1)).toBe('still');
  });
});
