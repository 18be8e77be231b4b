import { clamp } from '../../../engine/math';
import { type News, newsOf } from '../../../engine/meaning';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import { colorOf } from './badge';
import { type Labels, labelOf } from './labels';
import { tasksOf } from './news';
import type { Nodes } from './nodes';
import { createPart, style } from './style';
import { setInTopLayer } from './top-layer';

const MOST_LINES = 8;
const LONGEST_LABEL = 80;
const GAP_PX = 8;
const ORDER: readonly (News | undefined)[] = ['needsYou', 'failed', 'busy'];

const TEXT = 'box-sizing:border-box;transform:none;letter-spacing:0;text-indent:0;text-transform:none;';
/** A pet that has sunk behind its platform sets the property, since its small form has the count. */
const BADGE = `${TEXT}display:var(--statepet-count-display,block);left:-.35em;bottom:0;min-width:1.6em;padding:0 .35em;border:1px solid Canvas;border-radius:1em;color:#fff;text-align:center;white-space:nowrap;`;
const LIST =
  `${TEXT}position:fixed;z-index:1;width:max-content;max-width:min(280px,100vw - ${2 * GAP_PX}px);padding:6px 10px;` +
  'border:1px solid #8886;border-radius:10px;box-shadow:0 4px 16px #0003;background:var(--statepet-panel,Canvas);' +
  'color:var(--statepet-panel-text,CanvasText);font:13px/1.5 system-ui,sans-serif;text-align:start;' +
  'white-space:pre-line;overflow-wrap:anywhere;unicode-bidi:plaintext;';

export interface CountOptions {
  labels: Partial<Labels>;
  size: number;
  /** The description while there is no list. */
  help: string;
}

/** The heading, then a line for each busy source, those that need the user first. Nothing for fewer than two. */
function linesOf(pet: Pet, labels: Partial<Labels>): [count: number, lines: string[]] {
  const sources = tasksOf(pet)
    .map(({ status, label }) => ({ label, news: newsOf(status) as News }))
    .sort((a, b) => ORDER.indexOf(a.news) - ORDER.indexOf(b.news));
  const count = sources.length;
  if (count < 2) return [count, []];
  const counted = (key: 'tasks' | 'more', number: number) => labelOf(labels, key).replace('{count}', String(number));
  const lines = sources.slice(0, MOST_LINES).map(({ label, news }) => {
    const letters = [...(label?.replace(/\s+/g, ' ').trim() || labelOf(labels, 'task'))];
    const name = letters.slice(0, LONGEST_LABEL).join('') + (letters.length > LONGEST_LABEL ? '…' : '');
    return `${name}: ${labelOf(labels, news)}`;
  });
  if (count > MOST_LINES) lines.push(counted('more', count - MOST_LINES));
  return [count, [counted('tasks', count), ...lines]];
}

/**
 * Puts a count on the pet while two or more sources are busy, and lists them on hover, on focus and in its description.
 * Returns a function to call with the view's options, whenever those or the sources change.
 */
export function showCount(pet: Pet, nodes: Nodes, signal: AbortSignal): (options: CountOptions) => void {
  const { root, button, help } = nodes;
  const document = root.ownerDocument;
  let lines: string[] = [];
  let badge: HTMLElement | undefined;
  let list: HTMLElement | undefined;
  let wanted = button.matches(':hover,:focus');

  function showList() {
    if (!wanted || !lines.length) return list?.remove();
    list ??= createPart(document, 'span', LIST);
    list.dataset.statepetSources = '';
    list.setAttribute('aria-hidden', 'true');
    list.textContent = lines.join('\n');
    if (!list.parentNode) root.append(list);
    setInTopLayer(list, true);
    // Zoom scales what is fixed, so the list is measured from its own origin.
    style(list, { left: 0, top: 0 });
    const [own, box] = [list.getBoundingClientRect(), button.getBoundingClientRect()];
    const scale = own.width / list.offsetWidth || 1;
    const room = document.documentElement.clientWidth - own.width - GAP_PX;
    const above = box.bottom - box.width * 1.1 - GAP_PX - own.height;
    style(list, {
      left: `${(clamp(box.x + (box.width - own.width) / 2, GAP_PX, room) - own.x) / scale}px`,
      top: `${((above < GAP_PX ? box.bottom + GAP_PX : above) - own.y) / scale}px`,
    });
  }

  function refresh(options: CountOptions) {
    let count: number;
    [count, lines] = linesOf(pet, options.labels);
    help.textContent = [...lines.map((line) => `${line}.`), options.help].join(' ');
    if (lines.length) {
      badge ??= createPart(document, 'span', BADGE);
      badge.dataset.statepetCount = '';
      badge.setAttribute('aria-hidden', 'true');
      badge.textContent = count > 99 ? '99+' : String(count);
      style(badge, { font: `700 ${clamp(options.size / 6, 9, 18)}px/1.45 system-ui,sans-serif` });
      style(badge, { background: colorOf('busy', portOf(pet).settings) });
      nodes.hit.before(badge);
    } else badge?.remove();
    showList();
  }

  function want(next: boolean) {
    wanted = next;
    showList();
  }
  for (const type of ['pointerenter', 'focus']) button.addEventListener(type, () => want(true), { signal });
  // The list would be left behind by a drag or a hop, and Escape must dismiss it.
  for (const type of ['pointerleave', 'pointerdown', 'blur', 'keydown'])
    button.addEventListener(type, () => want(type === 'pointerleave' && button.matches(':focus')), { signal });

  return refresh;
}
