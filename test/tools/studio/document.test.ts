import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { defineCharacter } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { defineSwing, putSwing } from 'statepet/swing';
import { afterAll, expect, it, vi } from 'vitest';
import { fromCharacter, newDocument } from '../../../src/tools/studio/app/model/document';
import { createNotices } from '../../../src/tools/studio/app/model/notices';
import { openDocument } from '../../../src/tools/studio/app/model/open-document';
import { openServedFile } from '../../../src/tools/studio/app/model/served-file';
import { toggleKind, withMotion } from '../../../src/tools/studio/app/sections/swing/draft';
import { pendulumOf } from '../../../src/tools/studio/app/sections/swing/engine';
import { studioRoutes } from '../../../src/tools/studio/file-routes';

const folder = mkdtempSync(join(tmpdir(), 'statepet-document-'));
writeFileSync(join(folder, 'index.html'), '<html>');
afterAll(() => rmSync(folder, { recursive: true }));

const path = 'M0 0L50 0L50 50Z';
const named = (name) =>
  defineCharacter({
    version: 1,
    name,
    outline: path,
    palette: {},
    joints: [{ id: 'root', role: 'root', pivot: { x: 0, y: 0 } }],
    parts: [{ id: 'body', joint: 'root', path }],
    face: { joint: 'root', x: 0, y: 0, width: 9, height: 9 },
  });
const start = newDocument();

/** A file, the command that serves it, and tabs that can be opened on it. Each character has a name of its own. */
function studioOn(first) {
  const file = join(folder, 'pet.json');
  const put = (name) => writeFileSync(file, JSON.stringify(named(name)));
  put(first);
  const routes = studioRoutes(folder, file);
  const drafts = new Map();
  const open = new Set();

  async function openTab(before) {
    open.delete(before);
    const [key, notices] = [{}, createNotices()];
    const served = await openServedFile(async (address, init) => routes.request(`/${address}`, init));
    const closed = [...drafts].filter(([of]) => ![...open].some((tab) => tab.key === of));
    const store = {
      found: async () => ({
        own: drafts.get(before?.key),
        others: closed.flatMap(([of, draft]) => (of === before?.key ? [] : draft)),
      }),
      keep(make, taken) {
        drafts.set(key, JSON.parse(JSON.stringify(make())));
        for (const [of, draft] of closed) if (taken.includes(draft)) drafts.delete(of);
      },
    };
    const doc = await openDocument({ start, served, drafts: store, notices });
    const tab = { ...doc, key, notices, name: () => doc.history.get().character.name };
    open.add(tab);
    return tab;
  }

  function onDisk() {
    if (!existsSync(file)) return null;
    const text = readFileSync(file, 'utf8');
    return text === '{' ? undefined : JSON.parse(text).name;
  }
  return { file, put, onDisk, openTab, close: (tab) => open.delete(tab) };
}

const rename = (tab, name) => tab.edit(({ character }) => ({ character: { ...character, name } }));
const settled = (tab) =>
  vi.waitFor(() => expect(['idle', 'asking']).toContain(tab.state.get().value.saving), { interval: 1 });

/** The names that Undo passes through, with the one on show. */
function reachable({ history, name }) {
  const names = [name()];
  while (history.canUndo()) {
    history.undo();
    names.push(name());
  }
  for (const _ of names.slice(1)) history.redo();
  return names;
}

const STEPS = 'edit edit undo drop save save agree load reload reload reopen change delete break'.split(' ');

it(
  'loses no edit unless the user agreed, and keeps the header true',
  { tags: 'slow' },
  async () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(1)), {
      minLength: 6,
      maxLength: 18,
      size: 'max',
    });
    const property = fc.asyncProperty(steps, async (sequence) => {
      const { file, put, onDisk, openTab, close } = studioOn('first');
      const tabs = [await openTab(), await openTab()];
      /** For each tab: the unsaved work that a drop replaced, and the names that it has seen in the file. */
      const replaced = [new Set(), new Set()];
      const seen = [new Set(['first']), new Set(['first'])];
      const wasSaved = new Set(['first', 'Pip']);

      for (const [count, [step, which]] of sequence.entries()) {
        const tab = tabs[which];
        const [name, held, fresh] = [tab.name(), onDisk(), `v${count}`];
        if (step === 'edit') rename(tab, fresh);
        else if (step === 'undo') tab.undo();
        else if (step === 'drop') {
          replaced[which].add(name);
          tab.edit(() => fromCharacter(named(fresh)));
        } else if (step === 'change') put(fresh);
        else if (step === 'delete') rmSync(file, { force: true });
        else if (step === 'break') writeFileSync(file, '{');
        else if (step === 'reload' || step === 'reopen') {
          if (step === 'reopen') close(tab);
          tabs[which] = await openTab(step === 'reload' ? tab : undefined);
          if (!wasSaved.has(name) || (step === 'reload' && !held)) expect(tabs[which].name()).toBe(name);
          const lost = [...replaced[which]].filter(
            (each) => !wasSaved.has(each) && !reachable(tabs[which]).includes(each),
          );
          expect(lost).toEqual([]);
        } else {
          // As a double click does.
          tab.save();
          tab.save();
          await settled(tab);
          const question = tab.state.get().matches({ saving: 'asking' }) && tab.notices.get();
          if (question) {
            expect(onDisk()).toBe(held);
            const choice = step === 'save' ? undefined : question.choices[step === 'agree' ? 0 : 1];
            if (choice === 'Load it instead') replaced[which].add(name);
            question.answer(choice);
            await vi.waitFor(() => expect(tab.state.get().value.saving).toBe('idle'), { interval: 1 });
            if (choice) expect(onDisk()).toBe(choice === 'Load it instead' ? tab.name() : name);
          } else {
            expect([onDisk(), tab.notices.get().text]).toEqual([name, 'Saved pet.json.']);
            // Unasked, it replaces only what this tab has shown. It may also make a file that it never knew to exist.
            if (held !== name && held !== null) expect([...seen[which]]).toContain(held);
          }
        }
        // Work that is on show again is the user's to change or undo.
        replaced[which].delete(tabs[which].name());

        wasSaved.add(onDisk());
        for (const [i, each] of tabs.entries()) {
          await each.check();
          seen[i].add(each.name());
          const [now, header] = [onDisk(), each.state.get().value.file];
          const truths = now === each.name() ? ['saved'] : now ? ['edited', 'changedElsewhere'] : ['broken'];
          expect(now === null ? ['gone', 'notCreated'] : truths).toContain(header);
        }
      }
    });
    await fc.assert(property, { seed: 28, numRuns: 150 });
  },
  240_000,
);

it('saves an edit that is made during a save, with no question', async () => {
  const { openTab, onDisk } = studioOn('first');
  const tab = await openTab();
  rename(tab, 'second');
  const stop = tab.state.subscribe(({ value }) => {
    if (value.saving !== 'writing') return;
    stop();
    rename(tab, 'third');
    tab.save();
  });
  tab.save();
  await vi.waitFor(() =>
    expect([onDisk(), tab.state.get().value]).toMatchObject(['third', { saving: 'idle', file: 'saved' }]),
  );
});

it("stops Undo at the start of a swing's edit, whose Cancel takes back all of it and nothing else", async () => {
  const tab = await studioOn('first').openTab();
  const swung =
    (magnitude) =>
    ({ character }) => ({
      character: putSwing(character, { id: 'wag', targets: ['body'], kind: 'lateral', magnitude }),
    });
  tab.edit(swung(0.1));
  rename(tab, 'earlier');
  const before = tab.history.get().character;
  tab.swing.open('wag');
  tab.edit(swung(0.2));
  for (let i = 0; i < 3; i++) tab.undo();
  tab.edit(swung(0.3));
  tab.swing.cancel();
  expect([tab.history.get().character, tab.state.get().value.swing]).toEqual([before, 'closed']);
});

it("keeps one direction's edited pendulum when the other is turned on and off", () => {
  const swing = defineSwing({ id: 'bob', targets: ['bulb'], kind: 'lateral' });
  const generated = pendulumOf(swing, swing.motions[0]);
  const Vertices = generated.Vertices.map((vertex) => ({ ...vertex, Mobility: 0.42 }));
  const edited = withMotion(swing, 'lateral', { pendulum: { ...generated, Vertices } });
  const both = toggleKind(defaultCharacter, edited, 'vertical');
  const [{ pendulum, parameters }] = both.motions;
  expect([pendulum.Vertices, pendulum.Output[0].Destination.Id]).toEqual([Vertices, parameters[0]]);
  expect(toggleKind(defaultCharacter, both, 'vertical')).toEqual(edited);
});
