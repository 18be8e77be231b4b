import { createStore, type Watched } from './store';

export interface EditOptions {
  /** Part of a drag, or of a slider's travel: it joins the step that is under way, until `settle`. */
  readonly ongoing?: boolean;
  /** Marks the step, so that `squash` and `discard` can find it. */
  readonly scope?: object;
}

interface Step<T> {
  /** The fields that the step replaced, as they were on its other side. */
  readonly fields: Partial<T>;
  scope?: object;
}

export interface History<T> extends Watched<T> {
  edit(changes: Partial<T>, options?: EditOptions): void;
  /** Ends the step that is under way. */
  settle(): void;
  /** Takes back the step that is under way, and leaves no trace of it. */
  interrupt(): void;
  /** Makes one step of all those in a scope. */
  squash(scope: object): void;
  /** Takes back all the steps in a scope, and leaves no trace of them. */
  discard(scope: object): void;
  /** Puts the newest step in a scope. */
  mark(scope: object): void;
  /** The step that Undo would take back. */
  lastStep(): object | undefined;
  /** The value just before each step that replaced a field, oldest first. */
  before(key: keyof T): T[];
  /** Changes the value with no step, as when a part of it arrives late. */
  amend(changes: Partial<T>): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
}

const MOST_STEPS = 500;

/** An immutable value and its undo history. A step holds only the fields that it replaced. */
export function createHistory<T extends object>(first: T): History<T> {
  const store = createStore(first);
  let past: Step<T>[] = [];
  let future: Step<T>[] = [];
  let underWay: Step<T> | undefined;

  const apply = (fields: Partial<T>) => store.set({ ...store.get(), ...fields });
  const present = (fields: Partial<T>) =>
    Object.fromEntries(Object.keys(fields).map((key) => [key, store.get()[key as keyof T]])) as Partial<T>;
  const oldestOf = (steps: Step<T>[]): Partial<T> => Object.assign({}, ...steps.map(({ fields }) => fields).reverse());

  function travel(from: Step<T>[], to: Step<T>[]) {
    underWay = undefined;
    const step = from.pop();
    if (!step) return;
    to.push({ ...step, fields: present(step.fields) });
    apply(step.fields);
  }

  function takeBack(isTaken: (step: Step<T>) => boolean) {
    const fields = oldestOf(past.filter(isTaken));
    past = past.filter((step) => !isTaken(step));
    future = future.filter((step) => !isTaken(step));
    underWay = undefined;
    apply(fields);
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    edit(changes, { ongoing, scope } = {}) {
      const joined = ongoing && underWay ? past.pop() : undefined;
      const step = { fields: { ...present(changes), ...joined?.fields }, scope };
      past = [...past.slice(1 - MOST_STEPS), step];
      future = [];
      underWay = ongoing ? step : undefined;
      apply(changes);
    },
    settle() {
      underWay = undefined;
    },
    interrupt: () => takeBack((step) => step === underWay),
    squash(scope) {
      const steps = past.filter((step) => step.scope === scope);
      const whole = { fields: oldestOf(steps) };
      past = past.flatMap((step) => (step === steps.at(-1) ? [whole] : step.scope === scope ? [] : [step]));
      underWay = undefined;
    },
    discard: (scope) => takeBack((step) => step.scope === scope),
    mark(scope) {
      (past.at(-1) as Step<T>).scope = scope;
    },
    lastStep: () => past.at(-1),
    before(key) {
      let value = store.get();
      const values = [...past].reverse().flatMap(({ fields }) => {
        value = { ...value, ...fields };
        return key in fields ? [value] : [];
      });
      return values.reverse();
    },
    amend: apply,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
    canUndo: () => past.length > 0,
    canRedo: () => future.length > 0,
  };
}
