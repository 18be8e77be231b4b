import { createActor, fromPromise } from 'xstate';
import { sameJson } from '../../../../formats/edit-json';
import type { OpenCharacter, PetDocument } from './document';
import {
  baseOf,
  type Consent,
  type DocumentContext,
  documentMachine,
  isFromElsewhere,
  NO_FILE,
} from './document-machine';
import { type DraftStore, draftOf, type Kept, keptOf, restoreDrafts } from './drafts';
import { createHistory, type EditOptions } from './history';
import { messageOf, type Notice, type Notices } from './notices';
import type { FileState, ServedFile } from './served-file';
import { createStore } from './store';

const CONSENTS = {
  'Write it again': 'write',
  'Replace it': 'write',
  'Overwrite it': 'write',
  'Load it instead': 'load',
} as const;

function questionFor(context: DocumentContext): [string, (keyof typeof CONSENTS)[]] {
  const { name, revision, character, fault } = context.disk as FileState;
  const ours = context.work.character.name;
  if (revision === null) return [`${name} was deleted since you opened it.`, ['Write it again']];
  if (!character) return [`${name} is no longer a character: ${fault}.`, ['Overwrite it']];
  if (!isFromElsewhere(context))
    return [`${name} was changed by something else since you opened it.`, ['Overwrite it', 'Load it instead']];
  const held = character.name === ours ? `another ${ours}` : `another character, ${character.name}`;
  return [`${name} holds ${held}, whose rig, colours, swings and poses would be lost.`, ['Replace it']];
}

interface Options {
  /** The document to start from, with the default character. */
  readonly start: PetDocument;
  readonly served?: ServedFile;
  readonly drafts: DraftStore;
  readonly notices: Notices;
}

/** The document, with its history, its chart and its draft. It uses nothing of the page. */
export async function openDocument({ start, served, drafts, notices }: Options) {
  const { file, character, originalPalette } = start;
  const fresh = (): OpenCharacter => served?.get().opened ?? { file, character, originalPalette, base: NO_FILE };
  const restored = await restoreDrafts(drafts, fresh(), !!served?.get().opened, (error) =>
    notices.fail(`The character from your last visit could not be restored: ${messageOf(error)}`),
  );
  const history = createHistory({ ...start, ...restored.chain[0] });
  for (const opened of restored.chain.slice(1)) history.edit(opened);
  if (restored.hasHidden) notices.say('A tab that was closed left other unsaved work. Undo brings it back.');

  const first = restored.isSaved ? history.get().character : undefined;
  /** Characters that the file has held, and that are therefore not worth keeping for Undo. */
  const onceSaved = new WeakSet(first && [first]);
  /** The newest step from before the edit of a swing. */
  let beforeSwing: object | undefined;
  /** The message with which an edit was last refused. */
  let refusal: Notice | null = null;
  const theFile = () => served as ServedFile;

  function load() {
    chart.send({ type: 'apply' });
    history.edit(fresh());
    notices.say(`Loaded ${theFile().get().name}. Undo brings back what was here.`);
  }

  const reread = () =>
    theFile()
      .reread()
      .then(
        () => void (state.get().matches({ file: 'stopped' }) && chart.send({ type: 'disk', disk: theFile().get() })),
        (error) => {
          chart.send({ type: 'unreachable' });
          throw error;
        },
      );

  const logic = documentMachine.provide({
    actors: {
      read: fromPromise(reread),
      ask: fromPromise(async ({ input }): Promise<Consent> => {
        const [question, choices] = questionFor(input);
        const choice = await notices.ask(`${question} Nothing is saved yet.`, choices);
        return choice && CONSENTS[choice];
      }),
      write: fromPromise(async ({ input }) => {
        const { work, over } = input.attempt as { work: PetDocument; over: FileState };
        // The change is made in the file's own text, so that its unknown keys are kept.
        const text = (over.opened ?? work).file.write(work.character);
        return ((await theFile().put({ text, revision: over.revision })) && theFile().get().revision) || undefined;
      }),
    },
    actions: {
      saySaved: () => notices.say(`Saved ${theFile().get().name}.`),
      sayFailed: ({ event }) => notices.fail((event as { error?: unknown }).error),
      load: () => queueMicrotask(load),
      keepSwing: ({ context }) => history.squash(context.swing as object),
      dropSwing: ({ context }) => history.discard(context.swing as object),
    },
  });
  const chart = createActor(logic, { input: { work: history.get(), disk: served?.get() } }).start();
  const state = createStore(chart.getSnapshot());
  chart.subscribe(state.set);
  history.subscribe((work) => chart.send({ type: 'edit', work }));
  served?.subscribe((disk) => chart.send({ type: 'disk', disk }));

  const texts = new WeakMap<object, Kept>();
  function makeDraft() {
    const { context } = state.get();
    const keep = (doc: PetDocument, isSaved: boolean): Kept => {
      const kept = texts.get(doc.character) ?? keptOf(doc);
      texts.set(doc.character, kept);
      return { ...kept, revision: baseOf(context, doc), isSaved };
    };
    const earlier = history.before('file').map((doc) => keep(doc, onceSaved.has(doc.character)));
    return draftOf(earlier, keep(history.get(), history.get().character === (context.agreed?.character ?? first)));
  }
  function keepDraft({ context: now }: ReturnType<typeof state.get>, before?: typeof now) {
    if (now.agreed) onceSaved.add(now.agreed.character);
    const isSame = now.work.character === before?.work.character && sameJson(now.agreed, before.agreed);
    if (!isSame) drafts.keep(makeDraft, restored.taken);
  }
  keepDraft(state.get());
  state.subscribe((now, before) => keepDraft(now, before.context));

  /** Changes the document as one step. A change that throws becomes the message, and leaves the document alone. */
  function edit(change: (document: PetDocument) => Partial<PetDocument>, options?: EditOptions): void {
    notices.clear();
    try {
      const before = history.get();
      const changes = change(before);
      const differs = (key: keyof PetDocument) => !sameJson(before[key], changes[key]);
      if (!(Object.keys(changes) as (keyof PetDocument)[]).some(differs)) return;
      if (changes.file || changes.originalPalette) chart.send({ type: 'apply' });
      history.edit(changes, { ...options, scope: changes.character && state.get().context.swing });
    } catch (error) {
      notices.fail(error);
      refusal = notices.get();
    }
  }

  return {
    history,
    /** The chart's snapshot. */
    state,
    edit,
    fresh,
    load,
    /** Looks at the file again. */
    check: () => served && reread().catch(() => {}),
    undo() {
      if (state.get().context.swing && history.lastStep() === beforeSwing)
        notices.say("That is the start of this swing's edit. Apply or cancel it to undo further.");
      else notices.attempt(history.undo);
    },
    redo: () => notices.attempt(history.redo),
    /** Whether the last thing that the user did was an edit that was refused. If so, it says that nothing is saved. */
    refusesToSave(): boolean {
      if (!refusal || refusal !== notices.get()) return false;
      notices.fail(`Nothing was saved: ${refusal.text}`);
      return true;
    },
    save: () => chart.send({ type: 'save' }),
    swing: {
      /** `create` makes the swing, as the first step of the edit. */
      open(id: string, create?: (document: PetDocument) => Partial<PetDocument>) {
        chart.send({ type: 'apply' });
        history.settle();
        beforeSwing = history.lastStep();
        if (create) edit(create);
        chart.send({ type: 'openSwing', id });
        const { swing } = state.get().context;
        if (swing && history.lastStep() !== beforeSwing) history.mark(swing);
      },
      apply: () => chart.send({ type: 'apply' }),
      cancel: () => chart.send({ type: 'cancel' }),
    },
  };
}
