import { BASE_PALETTE } from '../../../engine/characters/base-palette';
import { memo } from '../../../engine/memo';
import type { Character, Colors } from '../../../ports/character';

/** Stands in for a property that is not set: a colour that nobody would choose. */
const UNSET = '#01020304';

/** The colours that a page's `--statepet-<name>` properties give. */
export interface Theme {
  colors(character: Character): Colors;
  /** Has the page's styles read again when the colours are next asked for. */
  forget(): void;
}

/**
 * No event tells of a changed custom property. So the probe has one unseen shadow for each, and a transition,
 * which does have an event. Styles are read only after that.
 */
export function watchTheme(probe: HTMLElement, onChange: () => void): Theme {
  const set = (name: string, value: string) => probe.style.setProperty(name, value, 'important');

  function read({ palette }: Character): Colors {
    const computed = getComputedStyle(probe);
    const colors: Record<string, string> = {};
    const shadows = [];
    for (const name of Object.keys({ ...BASE_PALETTE, ...palette })) {
      const value = computed.getPropertyValue(`--statepet-${name}`);
      if (value) {
        // One shadow that is not a colour would void them all.
        if (!CSS.supports('color', value)) continue;
        // A canvas cannot resolve `currentColor` or `light-dark()` by itself.
        set('color', value);
        colors[name] = computed.color;
      }
      shadows.push(`0 0 var(--statepet-${name},${UNSET})`);
    }
    set('color', 'inherit');
    set('box-shadow', shadows.join());
    return colors;
  }

  let known = memo(read);
  const forget = () => {
    known = memo(read);
  };
  set('visibility', 'hidden');
  set('forced-color-adjust', 'none');
  set('transition', 'box-shadow 1ms');
  for (const stage of ['run', 'start', 'end', 'cancel']) {
    probe.addEventListener(`transition${stage}`, (event) => {
      event.stopPropagation();
      if (stage !== 'run') return;
      forget();
      onChange();
    });
  }
  return { colors: (character) => known(character), forget };
}
