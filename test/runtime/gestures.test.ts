import { describe, expect, it } from 'vitest';
import { drive, SHELF } from '../support/driver';

const ORDINARY = ['happy', 'love', 'cool', 'humming', 'speechless', 'worried'];

describe('taps', () => {
  it('never repeats a reaction, and draws each rare one about 1% of the time', { tags: 'slow' }, () => {
    const d = drive();
    const poses = Array.from({ length: 3000 }, () => {
      d.key('Enter');
      return d.pose;
    });
    expect(poses.filter((pose, i) => pose === poses[i - 1])).toEqual([]);
    expect(new Set(poses)).toEqual(new Set([...ORDINARY, 'playful', 'chatter']));
    for (const rare of ['playful', 'chatter']) {
      const count = poses.filter((pose) => pose === rare).length;
      expect(count).toBeGreaterThan(15);
      expect(count).toBeLessThan(45);
    }
  });

  it('gives the same reactions whatever the eyes did meanwhile', () => {
    const reactions = (pause) => {
      const d = drive({ sleepAfterMs: Infinity });
      return Array.from({ length: 10 }, () => {
        d.wait(pause);
        d.tap();
        return d.pose;
      });
    };
    expect(reactions(40_000)).toEqual(reactions(1));
  });

  it('turns toward the press as it reacts', () => {
    const d = drive();
    d.tap(-10);
    expect(d.trace.find(({ pose }) => pose !== 'idle').facing).toBe('left');
    d.tap(10);
    expect(d.state.facing).toBe('right');
  });

  it('only squashes while busy', () => {
    const [touched, alone] = [drive(), drive()];
    for (const d of [touched, alone]) d.pet.setStatus('working');
    touched.tap();
    for (const d of [touched, alone]) d.wait(80);
    expect(touched.poses).toEqual(['idle', 'working']);
    expect(touched.pet.getFrame().joints).not.toEqual(alone.pet.getFrame().joints);
    for (const d of [touched, alone]) d.wait(2000);
    expect(touched.pet.getFrame().joints).toEqual(alone.pet.getFrame().joints);
  });

  it.each([
    ['a tap', (d) => d.tap(-10)],
    ['a drag', (d) => d.drop(-50, -50)],
    ['Enter', (d) => d.key('Enter')],
    ['an arrow', (d) => d.key('ArrowLeft', true)],
  ])('%s on a sleeping pet wakes it and does nothing else', (_, act) => {
    const d = drive();
    const { position } = d;
    d.wait(20_000);
    act(d);
    d.wait(880);
    expect([d.poses.slice(3), d.events, d.position, d.state.facing]).toEqual([
      ['waking', 'idle'],
      ['slept', 'woke'],
      position,
      'right',
    ]);
  });
});

describe('drags', () => {
  it('begins at 2 px and never ends in a tap, even back where it began', () => {
    const d = drive();
    d.press();
    d.move(1, -1);
    expect(d.state).toMatchObject({ gesture: 'pressed', body: 'grounded' });
    d.move(-1, -1);
    expect(d.state).toMatchObject({ gesture: 'dragging', pose: 'held' });
    d.move(0, 2);
    d.release();
    d.wait(2000);
    expect([d.poses, d.events]).toEqual([
      ['idle', 'held', 'airborne', 'splat', 'idle'],
      ['grabbed', 'dropped', 'landed'],
    ]);
  });

  it('follows only the pointer that owns it, and ignores keys', () => {
    const d = drive();
    const { x, y } = d.position;
    d.press();
    d.move(-30, -40);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])
      d.pet.input({ type, id: 2, x: 0, y: 0 });
    for (const key of ['Enter', 'ArrowLeft']) d.key(key);
    expect([d.pose, d.position, d.events]).toEqual(['held', { x: x - 30, y: y - 40 }, ['grabbed']]);
  });

  it('stays in bounds', () => {
    const d = drive();
    d.press();
    d.move(-5000, -5000);
    expect(d.position).toEqual({ x: 24, y: 48 });
  });

  it('slides along the platform unless pulled well through it', () => {
    const d = drive();
    d.pet.input(SHELF);
    d.press();
    d.move(-100, 20);
    expect(d.position).toEqual({ x: 444, y: 400 });
    d.move(0, 10);
    expect(d.position.y).toBe(430);
  });

  it.each([
    ['a cancel', { type: 'pointercancel', id: 1 }],
    ['a cancel with no id', { type: 'pointercancel' }],
    ['a hidden page', { type: 'visibility', visible: false }],
    ['a second press, when the release was lost', { type: 'pointerdown', id: 1, x: 0, y: 0 }],
  ])('drops with no velocity on %s', (_, input) => {
    const d = drive();
    d.press();
    d.wait(16);
    d.move(-200, -100);
    const { x } = d.position;
    d.pet.input(input);
    d.until('idle');
    expect([d.position, d.events]).toEqual([{ x, y: 600 }, ['grabbed', 'dropped', 'landed']]);
  });

  it('cannot catch a flying pet', () => {
    const d = drive();
    d.key('ArrowLeft', true);
    d.drop(-50, -50);
    d.key('Enter');
    d.key('ArrowRight');
    d.until('idle');
    expect(d.events).toEqual(['thrown', 'landed']);
  });

  it('cannot move a fixed pet, and forgives a wobbly tap on it', () => {
    const d = drive();
    d.pet.input({ type: 'stage', fixed: true });
    d.drop(50, -50);
    d.key('ArrowLeft');
    d.key('ArrowLeft', true);
    expect([d.poses, d.position]).toEqual([['idle'], { x: 400, y: 600 }]);
    d.drop(4, 4);
    expect(d.events).toEqual(['tap']);
  });
});

describe('hops', () => {
  it('takes the latest direction, in one move that is over at 300 ms', () => {
    const d = drive();
    const { x } = d.position;
    d.key('ArrowLeft');
    d.wait(100);
    d.key('ArrowRight');
    d.wait(200);
    expect([d.position.x - x, d.state.facing, d.events]).toEqual([24, 'right', ['hopped']]);
  });

  it('keeps hopping while a key repeats, up to the end of the platform', () => {
    const d = drive();
    d.pet.input(SHELF);
    for (let i = 0; i < 200; i++, d.wait(30)) d.key('ArrowLeft');
    d.until('idle');
    expect([d.position, d.poses]).toEqual([{ x: 224, y: 400 }, ['idle', 'hopping', 'idle']]);
  });
});

describe('dizziness', () => {
  const sides = (count) => Array.from({ length: count }, (_, i) => (i % 2 ? 1 : -1));
  const sweep = (d, side) => d.pet.input({ type: 'gaze', x: d.position.x + side * 30, y: 500 });
  const arrow = (d, side) => d.key(side < 0 ? 'ArrowLeft' : 'ArrowRight');

  it.each([sweep, arrow])('comes on the eighth quick reversal, which does nothing else (%#)', (reverse) => {
    const d = drive();
    for (const side of sides(8)) {
      reverse(d, side);
      d.wait(600);
    }
    const { position } = d;
    expect(d.poses).not.toContain('dizzy');
    reverse(d, -1);
    expect(d.state).toMatchObject({ pose: 'dizzy', facing: 'right' });
    arrow(d, -1);
    expect([d.until('idle'), d.position]).toEqual([2200, position]);
  });

  it('does not come from slow reversals', () => {
    const d = drive({ sleepAfterMs: Infinity });
    for (const side of sides(30)) {
      sweep(d, side);
      d.wait(601);
    }
    expect(d.poses).toEqual(['idle']);
  });

  it('waits for the landing when a held pet is shaken', () => {
    const d = drive();
    d.press();
    d.move(-100, -100);
    for (const side of sides(10)) d.move(side * 40, 0);
    expect(d.pose).toBe('held');
    d.release();
    d.until('idle');
    expect(d.poses.slice(-3)).toEqual(['splat', 'dizzy', 'idle']);
  });

  it('never hides work', () => {
    const d = drive();
    for (const side of sides(9)) sweep(d, side);
    d.pet.setStatus('working');
    for (const side of sides(20)) arrow(d, side);
    d.wait(1000);
    d.pet.setStatus('idle');
    expect(d.poses).toEqual(['idle', 'dizzy', 'working', 'hopping', 'working', 'idle']);
  });

  it('turns to the pointer only when idle', () => {
    const d = drive();
    d.pet.setStatus('reading');
    sweep(d, -1);
    expect(d.state.facing).toBe('right');
    d.pet.setStatus('idle');
    sweep(d, -1);
    d.wait(500);
    expect(d.state.facing).toBe('left');
    expect(d.pet.getFrame().face.gaze.x).toBeLessThan(-0.2);
  });
});

describe('away', () => {
  it.each([
    ['a tap', (d) => d.tap()],
    ['Enter', (d) => d.key('Enter')],
    ['the app', (d) => d.pet.setAway(false)],
  ])('ignores drags and arrows, and comes back for %s', (_, recall) => {
    const d = drive();
    d.pet.setAway(true);
    d.drop(-50, -50);
    d.key('ArrowLeft');
    d.wait(60_000);
    recall(d);
    expect([d.poses, d.events]).toEqual([
      ['idle', 'away', 'idle'],
      ['left', 'returned'],
    ]);
  });

  it('leaves only once it has landed', () => {
    const d = drive();
    d.key('ArrowLeft', true);
    d.pet.setAway(true);
    d.wait(3000);
    expect(d.poses).toEqual(['idle', 'airborne', 'splat', 'away']);
  });

  it('peeks for 2 s in every 10 when asked, and never under reduced motion', () => {
    const d = drive({ peek: true });
    d.pet.setAway(true);
    expect([d.until('peeking'), d.until('away'), d.until('peeking')]).toEqual([8000, 2000, 8000]);
    d.pet.configure({ reducedMotion: true });
    d.wait(60_000);
    expect(d.poses).toEqual(['idle', 'away', 'peeking', 'away', 'peeking', 'away']);
  });

  it.each([
    ['away', (d) => d.pet.setAway(true)],
    ['held', (d) => [d.press(), d.move(0, -50)]],
    ['airborne', (d) => d.key('ArrowLeft', true)],
    ['hopping', (d) => d.key('ArrowLeft')],
  ])('keeps showing the status effect while %s', (pose, act) => {
    const d = drive();
    d.pet.setStatus('alerting');
    act(d);
    d.wait(250);
    expect(d.pose).toBe(pose);
    expect(d.pet.getFrame().fx.map(({ kind }) => kind)).toContain('bang');
  });
});
