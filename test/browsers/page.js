// The page that runs the cases, in any browser. `begin` and `resume` resolve to the next request, or to the outcome.
import { ASIDE } from './cases/aside.js';
import { DIALOGS } from './cases/dialogs.js';
import { DRAWING } from './cases/drawing.js';
import { FATE } from './cases/fate.js';
import { GESTURES } from './cases/gestures.js';
import { SOUND } from './cases/sound.js';
import { VIEWS } from './cases/views.js';
import { session } from './kit.js';

const CASES = { ...GESTURES, ...DRAWING, ...FATE, ...DIALOGS, ...VIEWS, ...ASIDE, ...SOUND };
const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
console.error = (...parts) => errors.push(parts.join(' '));

let tell;
let answer;
const nextMessage = () => new Promise((resolve) => (tell = resolve));
session.ask = (action, ...args) =>
  new Promise((resolve) => {
    answer = resolve;
    tell({ action, args });
  });

async function run(name) {
  try {
    await CASES[name]();
  } catch (error) {
    errors.push(error.message);
  }
  for (const cleanup of session.cleanups.splice(0).reverse()) cleanup();
  scrollTo(0, 0);
  tell({ errors: errors.splice(0) });
}

Object.assign(window, {
  listCases: () => Object.keys(CASES),
  begin: (name) => [nextMessage(), run(name)][0],
  resume: (reply) => [nextMessage(), answer(reply)][0],
});
