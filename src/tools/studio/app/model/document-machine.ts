import { assign, fromPromise, raise, setup } from 'xstate';
import { sameJson } from '../../../../formats/edit-json';
import type { Character } from '../../../../ports/character';

/** The file that the studio was started with, as last seen. */
export interface Disk {
  /** Null while there is no file. */
  readonly revision: string | null;
  /** Left out if there is no file, or it is broken. */
  readonly character?: Character;
}

/** What the chart knows of the document. */
export interface Work {
  readonly character: Character;
  /** The revision of the file that it began from, `NO_FILE`, or a `newBase()` if it came from somewhere else. */
  readonly base: string;
}

export type Consent = 'write' | 'load' | undefined;

export interface DocumentContext {
  readonly work: Work;
  /** Left out where the studio has no file. */
  readonly disk?: Disk;
  readonly isReachable: boolean;
  readonly hasExisted: boolean;
  /** The last revision at which the file held the document, and the bases that it is known to descend from. */
  readonly agreed?: { readonly revision: string; readonly bases: readonly string[]; readonly character: Character };
  /** What a save writes, and the state of the file that it may replace. */
  readonly attempt?: { readonly work: Work; readonly over: Disk };
  readonly savesAgain: boolean;
  /** The swing that is being edited. The object also marks the edit's steps in the history. */
  readonly swing?: { readonly id: string };
}

export type DocumentEvent =
  | { readonly type: 'edit'; readonly work: Work }
  | { readonly type: 'disk'; readonly disk: Disk }
  | { readonly type: 'unreachable' }
  | { readonly type: 'save' }
  | { readonly type: 'openSwing'; readonly id: string }
  | { readonly type: 'apply' }
  | { readonly type: 'cancel' };

export const NO_FILE = 'none';
const ELSEWHERE = 'opened:';
export const newBase = (): string => ELSEWHERE + Math.random().toString(36).slice(2);

/** The revision that some work counts as made to, which each save moves on. */
export const baseOf = ({ agreed }: DocumentContext, { base }: Work): string =>
  agreed?.bases.includes(base) ? agreed.revision : base;

export const isFromElsewhere = (context: DocumentContext): boolean =>
  baseOf(context, context.work).startsWith(ELSEWHERE);

const isGone = (context: DocumentContext) =>
  context.disk?.revision === null &&
  (context.hasExisted || !(isFromElsewhere(context) || context.work.base === NO_FILE));

const followsFile = (context: DocumentContext) => baseOf(context, context.work) === (context.disk?.revision ?? NO_FILE);

/** Notes that the file holds `work` at `revision`, which follows from the revision `before`. */
function agree({ agreed }: DocumentContext, work: Work, revision: string, before: string | null) {
  const earlier = agreed?.revision === before ? [...agreed.bases, agreed.revision] : [];
  return { revision, bases: [...new Set([...earlier, work.base])], character: work.character };
}

const notProvided = <Output, Input = undefined>() =>
  fromPromise<Output, Input>(() => Promise.reject(new Error('statepet: the studio provides this actor')));
const giveUp = { target: 'idle', actions: 'sayFailed' } as const;

/** How the studio's document stands to its file, how it is saved, and the edit of a swing inside it. */
export const documentMachine = setup({
  types: {} as { context: DocumentContext; input: { work: Work; disk?: Disk }; events: DocumentEvent },
  actors: {
    read: notProvided<undefined>(),
    ask: notProvided<Consent, DocumentContext>(),
    /** Gives the new revision, or nothing if the file had changed again. */
    write: notProvided<string | undefined, DocumentContext>(),
  },
  guards: {
    hasNoFile: ({ context }) => !context.disk,
    isUnreachable: ({ context }) => !context.isReachable,
    isGone: ({ context }) => isGone(context),
    isNotCreated: ({ context }) => context.disk?.revision === null,
    isBroken: ({ context }) => !context.disk?.character,
    holdsIt: ({ context }) => sameJson(context.disk?.character, context.work.character),
    hasChanged: ({ context }) => !followsFile(context) && !isFromElsewhere(context),
    losesNothing: ({ context }) => (context.disk?.revision === null ? !isGone(context) : followsFile(context)),
    savesAgain: ({ context }) => context.savesAgain,
    mayWrite: (_, consent: Consent) => consent === 'write',
    shouldLoad: (_, consent: Consent) => consent === 'load',
    wasWritten: (_, revision: string | undefined) => !!revision,
    lacksSwing: ({ context: { work, swing } }) => !work.character.swings?.some(({ id }) => id === swing?.id),
  },
  actions: {
    noteWork: assign((_, work: Work) => ({ work })),
    noteDisk: assign(({ context }, disk: Disk) => ({
      disk,
      isReachable: true,
      hasExisted: context.hasExisted || disk.revision !== null,
    })),
    noteUnreachable: assign({ isReachable: false }),
    noteAgreed: assign(({ context }) => {
      const revision = context.disk?.revision as string;
      return { agreed: agree(context, context.work, revision, revision) };
    }),
    noteWritten: assign(({ context }, revision: string | undefined) => {
      const { work, over } = context.attempt as NonNullable<DocumentContext['attempt']>;
      return { agreed: agree(context, work, revision as string, over.revision) };
    }),
    beginAttempt: assign(({ context: { work, disk } }) => ({
      attempt: { work, over: disk as Disk },
      savesAgain: false,
    })),
    compareAgain: raise(({ context }) => ({ type: 'edit' as const, work: context.work })),
    saveAgain: assign({ savesAgain: true }),
    endAttempt: assign({ attempt: undefined, savesAgain: false }),
    noteSwing: assign((_, id: string) => ({ swing: { id } })),
    forgetSwing: assign({ swing: undefined }),
    saySaved: () => {},
    sayFailed: () => {},
    load: () => {},
    keepSwing: () => {},
    dropSwing: () => {},
  },
}).createMachine({
  id: 'document',
  description: "The studio's document",
  context: ({ input }) => ({ ...input, isReachable: true, hasExisted: !!input.disk?.revision, savesAgain: false }),
  type: 'parallel',
  states: {
    file: {
      description: 'How the character stands to its file, which the header shows',
      initial: 'deciding',
      on: {
        edit: { target: '.deciding', actions: { type: 'noteWork', params: ({ event }) => event.work } },
        disk: { target: '.deciding', actions: { type: 'noteDisk', params: ({ event }) => event.disk } },
        unreachable: { target: '.deciding', actions: 'noteUnreachable' },
      },
      states: {
        deciding: {
          description: 'Compares the two',
          always: [
            { guard: 'hasNoFile', target: 'noFile' },
            { guard: 'isUnreachable', target: 'stopped' },
            { guard: 'isGone', target: 'gone' },
            { guard: 'isNotCreated', target: 'notCreated' },
            { guard: 'isBroken', target: 'broken' },
            { guard: 'holdsIt', target: 'saved' },
            { guard: 'hasChanged', target: 'changedElsewhere' },
            { target: 'edited' },
          ],
        },
        noFile: { description: 'The studio has no file, and downloads instead' },
        stopped: { description: 'The command does not answer' },
        gone: { description: 'The file was deleted or moved' },
        notCreated: { description: 'The first save will make the file' },
        broken: { description: 'The file is no longer a character' },
        saved: { description: 'The file holds this character', entry: 'noteAgreed' },
        changedElsewhere: { description: 'Something else has changed the file' },
        edited: { description: 'There are changes that the file lacks' },
      },
    },
    saving: {
      description: 'One save at a time',
      initial: 'idle',
      states: {
        idle: { description: 'No save is under way', entry: 'endAttempt', on: { save: 'reading' } },
        reading: {
          description: 'Looks at the file as it is now',
          invoke: { src: 'read', onDone: 'checking', onError: giveUp },
        },
        checking: {
          description: 'Decides whether a write would lose anything',
          entry: 'beginAttempt',
          always: [
            { guard: 'holdsIt', target: 'idle', actions: 'saySaved' },
            { guard: 'losesNothing', target: 'writing' },
            { target: 'asking' },
          ],
        },
        asking: {
          description: 'Asks before it replaces what the user has not seen',
          invoke: {
            src: 'ask',
            input: ({ context }) => context,
            onDone: [
              { guard: { type: 'mayWrite', params: ({ event }) => event.output }, target: 'writing' },
              { guard: { type: 'shouldLoad', params: ({ event }) => event.output }, target: 'idle', actions: 'load' },
              { target: 'idle' },
            ],
          },
        },
        writing: {
          description: 'Writes, unless the file has changed again',
          on: { save: { actions: 'saveAgain' } },
          invoke: {
            src: 'write',
            input: ({ context }) => context,
            onDone: [
              {
                guard: { type: 'wasWritten', params: ({ event }) => event.output },
                target: 'written',
                actions: { type: 'noteWritten', params: ({ event }) => event.output },
              },
              { target: 'checking' },
            ],
            onError: giveUp,
          },
        },
        written: {
          description: 'Goes round again if Save was pressed meanwhile',
          entry: 'compareAgain',
          always: [
            { guard: 'savesAgain', target: 'checking' },
            { target: 'idle', actions: 'saySaved' },
          ],
        },
      },
    },
    swing: {
      description: 'The edit of one swing',
      initial: 'closed',
      states: {
        closed: {
          description: 'No swing is being edited',
          entry: 'forgetSwing',
          on: { openSwing: { target: 'open', actions: { type: 'noteSwing', params: ({ event }) => event.id } } },
        },
        open: {
          description: 'Changes to the character belong to the edit, and Undo stops at its start',
          always: { guard: 'lacksSwing', target: 'closed', actions: 'keepSwing' },
          on: {
            apply: { target: 'closed', actions: 'keepSwing' },
            cancel: { target: 'closed', actions: 'dropSwing' },
          },
        },
      },
    },
  },
});
