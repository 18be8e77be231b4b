// biome-ignore-all lint/correctness/noComponentHookFactories: each case defines its components once
import { DialogPanel, Dialog as HeadlessDialog } from '@headlessui/react';
import * as Radix from '@radix-ui/react-dialog';
import { createElement as h, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Pet } from 'statepet/react';
import {
  $,
  afterwards,
  COMPOSER,
  equal,
  frames,
  handle,
  newPet,
  pass,
  perch,
  setPage,
  standsOn,
  until,
  user,
} from '../kit.js';

/** As these libraries' own examples style a panel: centred by a transform, with round corners. */
const PANEL = `.overlay { position: fixed; inset: 0; background: #0004 }
  .panel { position: fixed; left: 50%; top: 50%; transform: translate(-50%, -50%); overflow: hidden; border-radius: 12px; background: white; padding: 8px }`;

export function render(App) {
  const root = createRoot($('#app'));
  afterwards(() => root.unmount());
  flushSync(() => root.render(h(App)));
}

const inReactDialog = (Dialog) => async () => {
  setPage('<div id="app"></div>', PANEL);
  const pet = newPet();
  let shown;
  function Composer() {
    const composer = useRef(null);
    const onView = (view) => {
      shown = handle(pet, view);
    };
    return h(
      'div',
      null,
      h('textarea', { id: 'composer', ref: composer }),
      h('button', { type: 'button' }, 'Send'),
      h(Pet, { pet, perch: composer, size: 48, onView }),
    );
  }
  render(() => {
    const [open, setOpen] = useState(true);
    return h(Dialog, { open, close: () => setOpen(false) }, h(Composer));
  });
  await until(() => !!shown, true);
  await standsOn(shown);
  await user.click(...shown.belly());
  await shown.carry(-100, -80);
  await user.up();
  pass(2000);
  await frames();
  equal([shown.events, !!$('#composer')], [['tap', 'grabbed', 'dropped', 'landed'], true]);
  $('#composer').focus();
  await user.press('Tab');
  equal(document.activeElement === shown.view.element, true, 'Following the composer in the tab order');
  await user.click(20, 20);
  await until(() => !!$('#composer'), false, 'The dialog is open after a click outside');
};

const inNativeDialog = (css) => async () => {
  setPage(`<dialog>${COMPOSER}</dialog>`, css);
  const shown = await perch();
  $('dialog').showModal();
  await Promise.all(
    $('dialog')
      .getAnimations()
      .map(({ finished }) => finished),
  );
  await standsOn(shown);
  await user.click(...shown.belly());
  equal(shown.events, ['tap']);
  $('dialog').close();
  await until(shown.draws, 0);
  $('dialog').showModal();
  await standsOn(shown);
};

export const DIALOGS = {
  'in a Radix dialog it reacts, and follows the composer in the tab order': inReactDialog(({ open, close, children }) =>
    h(
      Radix.Root,
      { open, onOpenChange: close },
      h(
        Radix.Portal,
        null,
        h(Radix.Overlay, { className: 'overlay' }),
        h(Radix.Content, { className: 'panel', 'aria-describedby': undefined }, children, h(Radix.Title, null, 'Chat')),
      ),
    ),
  ),
  'in a Headless UI dialog it reacts, and follows the composer in the tab order': inReactDialog(
    ({ open, close, children }) =>
      h(
        HeadlessDialog,
        { open, onClose: close },
        h('div', { className: 'overlay' }, h(DialogPanel, { className: 'panel' }, children)),
      ),
  ),
  'it stands on its platform in a dialog with a transform': inNativeDialog(
    'dialog { transform: translate(10px, 10px) }',
  ),
  'it stands on its platform in a dialog that animates open': inNativeDialog(
    'dialog[open] { padding-top: 90px; animation: open 0.15s } @keyframes open { from { transform: translateY(80px) scale(0.3); opacity: 0 } }',
  ),
};
