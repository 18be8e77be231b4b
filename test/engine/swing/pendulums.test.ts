import fc from 'fast-check';
import { STATUSES } from 'statepet';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { toPixels } from 'statepet/pixel';
import { toShapes } from 'statepet/render';
import { putSwing } from 'statepet/swing';
import { describe, expect, it } from 'vitest';
import { advanceSwings, startSwings } from '../../../src/engine/swing/state';
import { drive, SHELF } from '../../support/driver';

const largest = (values) => Math.max(...Object.values(values).map(Math.abs));

function watched(options) {
  const driver = drive({ sleepAfterMs: Infinity, ...options });
  driver.pet.input(SHELF);
  const frames = [];
  driver.pet.attach({ draw: (frame) => frames.push(frame) });
  /** The frames drawn in the next `ms`. */
  const film = (ms) => {
    frames.length = 0;
    driver.wait(ms);
    return [...frames];
  };
  return Object.assign(driver, { film });
}

describe.each([defaultCharacter, catCharacter, robotCharacter, ghostCharacter])('$name', (character) => {
  const roots = character.swings.map(({ motions }) => motions[0].parameters[0]);
  const peaks = (frames) => roots.map((name) => Math.max(...frames.map(({ swings }) => Math.abs(swings[name]))));

  it.each([1, -1])('trails behind a drag in direction %s, and is drawn bent', (direction) => {
    const pet = watched({ character });
    pet.press();
    pet.move(0, -150);
    pet.wait(2000);
    let lean = 0;
    for (let i = 0; i < 40; i++) {
      pet.wait(16);
      pet.move(4 * direction, 0);
      const { swings, facing } = pet.pet.getFrame();
      lean += (swings[roots[0]] * (facing === 'left' ? -1 : 1)) / 40;
    }
    // Hanging from the hand already bends Pip's ear about 0.25 to one side.
    expect(lean * direction).toBeLessThan(-0.15);
    const part = character.parts.find(({ id }) => id === character.swings[0].targets[0]);
    const pathIn = (frame) => toShapes(frame).find(({ key }) => key === `part:${part.id}`).path;
    expect(pathIn(pet.pet.getFrame())).not.toBe(part.path);
    expect(pathIn({ ...pet.pet.getFrame(), swings: {} })).toBe(part.path);
    expect(toPixels(pet.pet.getFrame())).not.toEqual(toPixels({ ...pet.pet.getFrame(), swings: {} }));
  });

  it('whips on landing, then settles to a slight swing', () => {
    const pet = watched({ character });
    pet.press();
    pet.move(0, -60);
    pet.wait(2000);
    pet.release();
    while (pet.state.body === 'airborne') pet.wait(4);
    expect(Math.min(...peaks(pet.film(600)))).toBeGreaterThan(0.3);
    pet.wait(4000);
    expect(Math.max(...peaks(pet.film(4000)))).toBeLessThan(0.12);
  });

  it('swings everything in the dance', () => {
    const pet = watched({ character });
    pet.pet.setMotion('autodance');
    pet.wait(1000);
    expect(Math.min(...peaks(pet.film(4000)))).toBeGreaterThan(0.3);
  });

  it('settles into a loop as long as the dance', () => {
    const pet = watched({ character });
    pet.pet.setMotion('autodance');
    const [first, second] = [12_000, 4000].map((ms) => {
      pet.wait(ms);
      return pet.pet.getFrame().swings;
    });
    for (const name in first) expect(second[name]).toBeCloseTo(first[name], 2);
  });
});

describe('on a pet', () => {
  it('comes back to the same loop as a pet that was left alone', () => {
    const [thrown, alone] = [watched(), watched()];
    thrown.drop(0, -40);
    alone.wait(200);
    for (const pet of [thrown, alone]) pet.wait(15_000);
    const [a, b] = [thrown, alone].map(({ pet }) => pet.getFrame().swings);
    for (const name in a) expect(a[name]).toBeCloseTo(b[name], 2);
  });

  it('changes no state and no timing', () => {
    const traces = [defaultCharacter, { ...defaultCharacter, swings: [] }].map((character) => {
      const pet = watched({ character });
      pet.fling(-900, -500);
      pet.wait(6000);
      return pet.trace;
    });
    expect(traces[0]).toEqual(traces[1]);
  });

  it('costs no extra frames in any held status', { tags: 'slow' }, () => {
    for (const status of STATUSES) {
      const [swinging, stiff] = [defaultCharacter, { ...defaultCharacter, swings: [] }].map((character) => {
        const pet = watched({ character });
        pet.pet.setStatus(status);
        pet.wait(3500);
        return pet.film(2000).length;
      });
      expect(swinging, status).toBeLessThanOrEqual(stiff + 3);
    }
  });

  it('is at rest when it spawns somewhere else, and under reduced motion', () => {
    const pet = watched();
    pet.drop(200, -50);
    pet.until('spawning');
    expect(largest(pet.pet.getFrame().swings)).toBe(0);
    const still = watched({ reducedMotion: true });
    still.pet.setMotion('autodance');
    still.drop(-50, -50);
    expect(largest(still.pet.getFrame().swings)).toBe(0);
  });
});

describe('the steps', () => {
  const swingValues = ({ values }) => values;
  const STILL = { rig: {}, position: { x: 0, y: 0 }, size: 48, rotation: 0, facing: 'right' };
  const shaken = (time) => ({ ...STILL, position: { x: 60 * Math.sin(time / 90), y: 0 } });
  const stepped = (character, driver, times) => {
    let swings = startSwings(character, 0);
    for (const time of times) swings = advanceSwings(JSON.parse(JSON.stringify(swings)), character, driver, time);
    return swings;
  };

  it('do not depend on the frame rate, or on a trip through JSON', () => {
    const at = (fps) =>
      swingValues(
        stepped(
          defaultCharacter,
          shaken,
          Array.from({ length: fps }, (_, i) => ((i + 1) * 1000) / fps),
        ),
      );
    expect(largest(at(1))).toBeGreaterThan(0.1);
    expect(at(30)).toEqual(at(1));
    expect(at(144)).toEqual(at(1));
  });

  it('feed a fall sideways into a vertical swing, which lags above', () => {
    const character = putSwing(defaultCharacter, { id: 'bob', targets: ['bulb'], kind: 'vertical' });
    const swings = stepped(character, (time) => ({ ...STILL, position: { x: 0, y: time / 4 } }), [2000]);
    expect(swingValues(swings).ParamSwingbob).toBeLessThan(-0.2);
  });

  it('stay in range under any handling, and always die away', { tags: 'slow' }, () => {
    const wild = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    const carriage = fc.record({
      rig: fc.record({ head: fc.record({ x: wild, rotation: wild }) }),
      position: fc.record({ x: wild, y: wild }),
      size: fc.constant(48),
      rotation: wild,
      facing: fc.constantFrom('left', 'right'),
    });
    const property = fc.property(fc.array(carriage, { minLength: 2, maxLength: 30 }), (moves) => {
      const driver = (time) => moves[Math.floor(time / 50)] ?? STILL;
      expect(largest(swingValues(stepped(catCharacter, driver, [moves.length * 50])))).toBeLessThanOrEqual(1);
      const settled = stepped(catCharacter, driver, [10_000]);
      expect(largest(swingValues(settled))).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
