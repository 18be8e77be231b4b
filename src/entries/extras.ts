export { addBubble, type Bubble } from '../adapters/hosts/extras/bubble';
export { chineseLabels } from '../adapters/hosts/extras/chinese';
export { addMenu, type Menu, type MenuOptions } from '../adapters/hosts/extras/menu';
export type { MenuLabels } from '../adapters/hosts/extras/menu-items';
export { type RememberOptions, rememberPet } from '../adapters/hosts/extras/remember/remember-pet';
export type { TabLabels } from '../adapters/hosts/extras/tab/news';
export { showInTab, type TabOptions } from '../adapters/hosts/extras/tab/show-in-tab';
export { followTyping, type TypingOptions } from '../adapters/hosts/extras/typing';
