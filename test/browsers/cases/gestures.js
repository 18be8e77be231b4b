import { $, equal, frames, newPet, pass, perch, setPage, until, user } from '../kit.js';

const HOME = [544, 400];

const perched = (run) => async () => {
  setPage();
  const shown = await perch({ pet: newPet({ sleepAfterMs: 20_000 }) });
  equal(shown.feet(), HOME);
  await run(shown);
};

export const GESTURES = {
  'a click is a tap, and leaves focus in the text box': perched(async ({ belly, events }) => {
    await user.click(300, 430);
    await user.click(...belly());
    equal([events, document.activeElement.id], [['tap'], 'composer']);
  }),
  'a touch is one tap': perched(async ({ belly, events }) => {
    if (!(await user.touch(...belly()))) return;
    await frames(10);
    equal(events, ['tap']);
  }),
  'a drag never also reacts': perched(async ({ carry, events, feet }) => {
    await carry(-100, -120);
    equal(feet(), [444, 280]);
    await user.up();
    pass(2000);
    equal(events, ['grabbed', 'dropped', 'landed']);
    equal(feet(), [444, 400]);
  }),
  'a press on a sleeping pet only wakes it': perched(async ({ belly, events }) => {
    pass(21_000);
    await user.click(...belly());
    equal(events, ['slept', 'woke']);
  }),
  'a throw hits the wall and lands': perched(async ({ belly, carry, events }) => {
    await carry(0, -200);
    const [x, y] = belly();
    for (const step of [1, 2, 3]) {
      pass(10);
      await user.move(x + 22 * step, y - 5 * step);
      await frames(1);
    }
    await user.up();
    pass(5000);
    equal([...events.slice(0, 3), events.at(-1)], ['grabbed', 'thrown', 'impact', 'landed']);
  }),
  'a miss respawns': perched(async ({ carry, events, feet }) => {
    await carry(150, -50);
    await user.up();
    pass(5000);
    equal([events, feet()], [['grabbed', 'dropped', 'missed', 'respawned', 'landed'], HOME]);
  }),
  'keys tap, hop and throw, and never reach the composer': perched(async ({ pet, view, events, feet }) => {
    $('#chat').addEventListener('keydown', ({ key }) => key === 'Shift' || events.push(key));
    view.element.focus();
    for (const key of ['Enter', ' ', 'ArrowLeft']) await user.press(key);
    pass(1000);
    equal(events, ['tap', 'tap', 'hopped']);
    equal(feet(), [520, 400]);
    await user.press('Shift', 'ArrowLeft');
    equal([pet.getState().body, document.activeElement === view.element], ['airborne', true]);
  }),
  'lost capture drops it': perched(async ({ carry, events, feet }) => {
    let captured;
    $('#chat').addEventListener('gotpointercapture', (event) => (captured = event));
    await carry(-100, -120);
    captured.target.releasePointerCapture(captured.pointerId);
    await user.move(300, 200);
    await user.up();
    pass(2000);
    equal(events, ['grabbed', 'dropped', 'landed']);
    equal(feet(), [444, 400]);
  }),
  'waving the pointer across it makes it dizzy': perched(async ({ events }) => {
    for (let wave = 0; wave < 12; wave++) {
      await user.move(wave % 2 ? 500 : 590, 300);
      await frames(1);
    }
    equal(events, ['dizzy']);
  }),
  'it follows its platform': perched(async ({ feet }) => {
    $('#chat').before(Object.assign(document.createElement('i'), { id: 'banner' }));
    document.adoptedStyleSheets.at(-1).insertRule('#banner + #chat { top: 330px }');
    await until(feet, [544, 330]);
  }),
};
