import type { Labels } from '../dom/labels';
import type { MenuLabels } from './menu-items';
import type { TabLabels } from './tab/news';

/** Simplified Chinese, for the `labels` option of `mountPet`, `addMenu` and `showInTab`. */
export const chineseLabels: Readonly<Required<Labels> & MenuLabels & TabLabels> = {
  name: '宠物',
  nameAway: '叫宠物回来',
  help: '按回车键摸摸它。按左右方向键让它跳一下；同时按住 Shift 键可以把它抛出去。',
  helpInline: '按回车键摸摸它。',
  waiting: '正在等你回应。',
  alerting: '出错了。',
  tap: '你摸了摸它。',
  woke: '宠物醒了。',
  dizzy: '宠物转晕了。',
  grabbed: '你把宠物拎了起来。',
  thrown: '你把宠物抛了出去。',
  hopped: '宠物跳了一下。',
  landed: '宠物落地了。',
  missed: '宠物掉下去了。',
  respawned: '宠物回来了。',
  returned: '宠物回来了。',
  busy: '忙碌中',
  needsYou: '需要你回应',
  failed: '失败了',
  done: '已完成',
  task: '任务',
  tasks: '{count} 个任务',
  more: '另有 {count} 个',
  menu: '宠物选项',
  hide: '躲起来',
  comeBack: '回来',
  bigger: '变大',
  smaller: '变小',
  reset: '恢复默认',
  calm: '保持安静',
};
