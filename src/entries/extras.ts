export { addBubble, type Bubble } from '../adapters/extras/bubble';
export { chineseLabels } from '../adapters/extras/chinese';
export { addMenu, type Menu, type MenuOptions } from '../adapters/extras/menu';
export type { MenuLabels } from '../adapters/extras/menu-items';
export { type RememberOptions, rememberPet } from '../adapters/extras/remember';
export { followTyping, type TypingOptions } from '../adapters/extras/typing';
