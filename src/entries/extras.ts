export { addBubble, type Bubble } from '../adapters/living/bubble';
export { chineseLabels } from '../adapters/living/chinese';
export { addMenu, type Menu, type MenuOptions } from '../adapters/living/menu';
export type { MenuLabels } from '../adapters/living/menu-items';
export { type RememberOptions, rememberPet } from '../adapters/living/remember';
export { followTyping, type TypingOptions } from '../adapters/living/typing';
