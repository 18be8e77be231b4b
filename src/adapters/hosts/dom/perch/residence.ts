import { dialogOf, moveHome } from './home';

/** A parent that makes the root move this often in a second manages its children itself, and is left alone. */
const MOST_MOVES = 4;

export interface Residence {
  /** Puts the root in the tree, outside the elements that `traps` names if it can be. */
  settle(traps: (parent: Element) => boolean): void;
  /** Whether the page has swept the root away, moved the platform, or changed the root's neighbours since. */
  isDisturbed(): boolean;
}

/** Keeps track of where in the tree a perched pet's root lives. */
export function createResidence(root: HTMLElement, platform: Element, container: Element | null): Residence {
  const moves = new WeakMap<Element, number[]>();
  let home: Element | null = null;
  let surroundings: unknown[] = [];

  /** Other pets do not count, or two would take the same spot from each other for ever. */
  function neighbour(from: Element, side: 'previousElementSibling' | 'nextElementSibling'): Element | null {
    const next = from[side];
    return next?.matches('[data-statepet]') ? neighbour(next, side) : next;
  }
  const surroundingsNow = () => [
    root.parentNode,
    platform.parentNode,
    platform.isConnected,
    ...(container ? [] : [neighbour(root, 'previousElementSibling'), neighbour(root, 'nextElementSibling')]),
  ];
  const recentMoves = (parent: Element) => (moves.get(parent) ?? []).filter((time) => performance.now() - time < 1000);
  const refusing = new WeakSet<Element>();

  return {
    isDisturbed: () => surroundingsNow().some((each, i) => each !== surroundings[i]),
    settle(traps) {
      const focused = root.querySelector<HTMLElement>(':focus');
      if (home) moves.set(home, [...recentMoves(home), performance.now()]);
      if (home && recentMoves(home).length >= MOST_MOVES) refusing.add(home);
      // With nowhere left to go, it waits for the page to calm down, since moving at once would never end.
      const fights = home && recentMoves(home).length > 2 * MOST_MOVES;
      if (!platform.isConnected && !container) root.remove();
      else if (fights) return;
      else if (container) container.append(root);
      else {
        // Leaving a dialog's panel would make a tap close it, so there the top layer is the way out of a trap.
        const inDialog = !!dialogOf(platform);
        moveHome(root, platform, (parent) => !refusing.has(parent) && (inDialog || !traps(parent)));
      }
      focused?.focus({ preventScroll: true });
      surroundings = surroundingsNow();
      home = root.parentElement;
    },
  };
}
