import type { Colors } from '../../ports/character';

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
};
