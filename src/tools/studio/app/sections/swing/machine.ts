import type { Character, Point } from 'statepet';
import { bakeSwing, deleteSwing, putSwing, type Swing, type SwingKind } from 'statepet/swing';
import { assign, enqueueActions, raise, setup } from 'xstate';
import { draftFor } from './draft';
import { rectOn, type SwingFile, same } from './engine';
import { dragHandle, type Handle, handlesOf, nudgeHandle, reachTo, type Subject } from './handles';

/** One step of the history. */
export interface Sheet {
  readonly name: string;
  readonly file: SwingFile;
  readonly character: Character;
}

export interface EditorContext {
  sheet: Sheet;
  past: Sheet[];
  future: Sheet[];
  selection: string[];
  /** The swing being edited. Nothing else changes until it is applied. */
  draft: Swing | null;
  kind: SwingKind;
  /** `offset` leads from the pointer to the handle's centre, and `reach` is that centre's distance in lengths. */
  grip: { handle: Handle; offset: Point; before: Swing; reach?: number } | null;
  error: string;
}

export type EditorEvent =
  | { type: 'open'; sheet: Sheet }
  | { type: 'pick'; part: string; adds: boolean }
  | { type: 'edit'; id?: string }
  | { type: 'change'; change(draft: Swing): Swing }
  | { type: 'direct'; kind: SwingKind }
  | { type: 'grab'; handle: Handle; point: Point }
  | { type: 'drag'; point: Point }
  | { type: 'nudge'; handle: Handle; by: Point }
  | { type: 'fail'; error: unknown }
  | {
      type:
        | 'undo'
        | 'redo'
        | 'release'
        | 'interrupt'
        | 'preview'
        | 'apply'
        | 'cancel'
        | 'bake'
        | 'delete'
        | 'opened'
        | 'done';
    };

export type Send = (event: EditorEvent) => void;

const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : `${error}`).replace(/^statepet: /, '');

/** The character as it would be with the draft applied. */
export const previewOf = ({ character }: Sheet, draft: Swing | null): Character =>
  draft ? putSwing(character, { baked: false, ...draft }) : character;

/** The handles stand on the first target's rectangle. */
export function subjectOf({ sheet, draft, kind }: EditorContext): Subject {
  const swing = draft as Swing;
  const { parts } = sheet.character;
  const joint = parts.find(({ id }) => id === swing.targets[0])?.joint as string;
  return { swing, kind, rect: rectOn(parts, swing, joint) };
}

const pushed = ({ sheet, past }: EditorContext, next: Sheet) => ({ sheet: next, past: [...past, sheet], future: [] });

function outcome({ sheet, draft }: EditorContext, type: EditorEvent['type']): Character {
  const { id } = draft as Swing;
  if (type === 'delete')
    return sheet.character.swings?.some((swing) => swing.id === id)
      ? deleteSwing(sheet.character, id)
      : sheet.character;
  return type === 'bake' ? bakeSwing(previewOf(sheet, draft), id) : previewOf(sheet, draft);
}

/** A refused change becomes a message, as a throw would stop the chart. */
function attempt(change: () => Partial<EditorContext>): Partial<EditorContext> {
  try {
    return { error: '', ...change() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

const drafting = ({ sheet }: EditorContext, change: () => Swing) =>
  attempt(() => {
    const draft = change();
    previewOf(sheet, draft);
    return { draft };
  });

const chart = setup({
  types: {} as { context: EditorContext; events: EditorEvent; input: Sheet },
  guards: {
    hasPast: ({ context }) => context.past.length > 0,
    hasFuture: ({ context }) => context.future.length > 0,
    hasSubject: ({ context, event }) => context.selection.length > 0 || 'id' in event,
  },
  actions: {
    undo: assign(({ context: { sheet, past, future } }) => ({
      sheet: past.at(-1) as Sheet,
      past: past.slice(0, -1),
      future: [sheet, ...future],
      selection: [],
    })),
    redo: assign(({ context: { sheet, past, future } }) => ({
      sheet: future[0] as Sheet,
      past: [...past, sheet],
      future: future.slice(1),
      selection: [],
    })),
    commit: enqueueActions(({ context, event, enqueue }) => {
      const result = attempt(() => {
        const character = outcome(context, event.type);
        const unchanged = same(character, context.sheet.character);
        return unchanged ? {} : pushed(context, { ...context.sheet, character });
      });
      enqueue.assign(result);
      if (!result.error) enqueue.raise({ type: 'done' });
    }),
    dropDraft: assign({ draft: null, error: '' }),
    dropGrip: assign({ grip: null }),
    undoDrag: assign({ draft: ({ context }) => context.grip?.before ?? context.draft }),
  },
});

export const editorMachine = chart.createMachine({
  id: 'swingEditor',
  context: ({ input }) => ({
    sheet: input,
    past: [],
    future: [],
    selection: [],
    draft: null,
    kind: 'lateral',
    grip: null,
    error: '',
  }),
  initial: 'browsing',
  on: { fail: { actions: assign({ error: ({ event }) => messageOf(event.error) }) } },
  states: {
    browsing: {
      on: {
        open: {
          actions: assign(({ context, event }) => ({ ...pushed(context, event.sheet), selection: [], error: '' })),
        },
        pick: {
          actions: assign({
            selection: ({ context: { selection }, event: { part, adds } }) =>
              !adds ? [part] : selection.includes(part) ? selection.filter((id) => id !== part) : [...selection, part],
          }),
        },
        undo: { guard: 'hasPast', actions: 'undo' },
        redo: { guard: 'hasFuture', actions: 'redo' },
        edit: {
          guard: 'hasSubject',
          actions: enqueueActions(({ context, event, enqueue }) => {
            const { character } = context.sheet;
            const result = drafting(
              context,
              () => character.swings?.find(({ id }) => id === event.id) ?? draftFor(character, context.selection),
            );
            enqueue.assign(result);
            if (!result.error) enqueue.raise({ type: 'opened' });
          }),
        },
        opened: 'editing',
      },
    },
    editing: {
      type: 'parallel',
      exit: 'dropDraft',
      on: {
        change: {
          actions: assign(({ context, event }) => drafting(context, () => event.change(context.draft as Swing))),
        },
        direct: { actions: assign({ kind: ({ event }) => event.kind }) },
        apply: { actions: 'commit' },
        bake: { actions: 'commit' },
        delete: { actions: 'commit' },
        done: 'browsing',
        cancel: 'browsing',
      },
      states: {
        pointer: {
          initial: 'idle',
          states: {
            idle: {
              on: {
                grab: {
                  target: 'dragging',
                  actions: assign(({ context, event: { handle, point } }) => {
                    const subject = subjectOf(context);
                    const { x, y } = handlesOf(subject)[handle];
                    return { grip: { handle, offset: { x: x - point.x, y: y - point.y }, before: subject.swing } };
                  }),
                },
                nudge: {
                  actions: assign(({ context, event }) =>
                    drafting(context, () => nudgeHandle(subjectOf(context), event.handle, event.by)),
                  ),
                },
              },
            },
            dragging: {
              exit: 'dropGrip',
              on: {
                drag: {
                  actions: assign(({ context, event: { point } }) => {
                    const grip = context.grip as NonNullable<EditorContext['grip']>;
                    const subject = subjectOf(context);
                    const to = { x: point.x + grip.offset.x, y: point.y + grip.offset.y };
                    return {
                      ...drafting(context, () => dragHandle(subject, grip.handle, to)),
                      grip: { ...grip, reach: reachTo(subject, to) },
                    };
                  }),
                },
                release: 'idle',
                interrupt: { actions: ['undoDrag', raise({ type: 'release' })] },
              },
            },
          },
        },
        preview: {
          initial: 'holding',
          states: { holding: { on: { preview: 'swinging' } }, swinging: { on: { preview: 'holding' } } },
        },
      },
    },
  },
});
