import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import { svgRenderer } from '../../renderers/svg/renderer';
import { adaptRenderer, standing } from './adapt';
import type { CountOptions } from './count';
import { labelOf } from './labels';
import { createNodes } from './nodes';
import { onDemand } from './on-demand';
import type { Options } from './options';
import { openSite, type Site } from './site';
import { speak } from './speak';
import { setHidden } from './style';
import { setTone } from './tone';

/** What a view has put in the page: the whole pet, or an avatar. */
export interface Showing {
  readonly element: HTMLElement;
  /** Brings the page in line with the options. `moved` says that they give a position. */
  update(element: Element, options: Options, moved: boolean): void;
  getPosition(): number;
  remove(): void;
}

const withCount = onDemand(() => import('./count'));

const SITE_OPTIONS = ['placement', 'size', 'container', 'zIndex'] as const;

/** Frameworks write a rectangle anew on each render, and that must not disturb a drag. */
const sameBounds = (a: Options['bounds'], b: Options['bounds']) =>
  a === b || (!!a && !!b && !('nodeType' in a) && JSON.stringify(a) === JSON.stringify(b));

/** The whole pet as a button, inline or perched. */
export function showFigure(pet: Pet, document: Document, first: Options): Showing {
  const nodes = createNodes(document);
  const life = new AbortController();
  const speaker = speak(pet, nodes, first.labels, life.signal);
  let updateCount: ((options: CountOptions) => void) | undefined;
  let shown: { element: Element; options: Options } | undefined;
  let site: Site;
  let siteLife: AbortController | undefined;
  let detachArt: (() => void) | undefined;

  function describe() {
    const { labels, size, placement } = shown?.options ?? first;
    const help = labelOf(labels, placement === 'perch' ? 'help' : 'helpInline');
    if (updateCount) return updateCount({ labels, size, help });
    if (nodes.help.textContent !== help) nodes.help.textContent = help;
    if (pet.getSources().length < 2) return;
    withCount(({ showCount }) => {
      updateCount ??= showCount(pet, nodes, life.signal);
      describe();
    }, life.signal);
  }
  function recolor() {
    setTone(nodes.button, portOf(pet).settings.colors);
    if (shown) describe();
  }
  recolor();
  for (const stop of [pet.onSources(describe), portOf(pet).onSettings(recolor)])
    life.signal.addEventListener('abort', stop);

  function draw({ renderer: given }: Options) {
    const renderer = given ?? svgRenderer();
    detachArt?.();
    nodes.art.replaceChildren();
    renderer.mount?.(nodes.art);
    const size = () => shown?.options.size ?? first.size;
    detachArt = pet.attach(
      adaptRenderer(
        renderer,
        (frame) => standing(frame, size()),
        () => !site.leads(),
      ),
    );
  }

  return {
    element: nodes.button,
    getPosition: () => (shown ? site.getPosition() : 0),
    update(element, options, moved) {
      const before = shown;
      shown = { element, options };
      const { labels, bounds, renderer } = options;
      speaker.relabel(labels);
      describe();
      const sameSite =
        before?.element === element &&
        sameBounds(before.options.bounds, bounds) &&
        SITE_OPTIONS.every((key) => before.options[key] === options[key]);
      if (!sameSite) {
        siteLife?.abort();
        siteLife = new AbortController();
        site = openSite(pet, nodes, speaker, element, options, siteLife.signal);
      }
      setHidden(nodes.root, options.hidden, options.placement === 'perch');
      site.update(options, moved);
      if (before?.options.renderer !== renderer) draw(options);
    },
    remove() {
      life.abort();
      detachArt?.();
      siteLife?.abort();
      nodes.root.remove();
    },
  };
}
