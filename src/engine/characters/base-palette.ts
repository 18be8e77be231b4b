import type { Character, Colors } from '../../ports/character';

/** The colours of faces, effects and props, where a character's palette has none. Each shows on light and dark pages. */
export const BASE_PALETTE: Colors = {
  line: '#40356b',
  ink: '#2f2650',
  shine: '#fff',
  blush: '#ff8fa8',
  shadow: '#0b0820',
  effect: '#7f7bf2',
  paper: '#fff',
  metal: '#cfd6ea',
  steel: '#8d99b8',
  wood: '#d08f4c',
  glass: '#d8f3ff',
  cover: '#b0578d',
  heart: '#ff6b94',
  gold: '#ffcf4a',
  alert: '#f5484f',
  water: '#6cc7ff',
  done: '#3ecf9a',
  /** Kept for the question mark that says the pet needs the user. */
  ask: '#1668ff',
  busy: '#475069',
  /** The outline of props and effects that have no colour of their own. It follows `line`. */
  trim: '#40356b',
};

/** The colours that follow the app's `accent`, unless the app sets them too. */
export const ACCENTED: readonly string[] = ['effect', 'ask', 'cover', 'busy', 'trim'];

/**
 * Every colour of a pet, by name: those that the app set, then the character's, then ours. `tone` is the accent as a
 * host has adjusted it to the page.
 */
export function paletteOf({ palette }: Pick<Character, 'palette'>, colors: Colors): Colors {
  const accent = colors.tone ?? colors.accent;
  return {
    ...BASE_PALETTE,
    trim: (colors.line ?? palette.line ?? BASE_PALETTE.line) as string,
    ...palette,
    ...(accent && Object.fromEntries(ACCENTED.map((name) => [name, accent]))),
    ...colors,
  };
}
