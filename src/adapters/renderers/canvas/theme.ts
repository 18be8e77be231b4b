import { BASE_PALETTE } from '../../../engine/characters/base-palette';
import { memo } from '../../../engine/memo';
import type { Character, Colors } from '../../../ports/character';

/** Stands in for a property that is not set: a colour that nobody would choose. */
const UNSET = 'rgba(1, 2, 3, 0)';

const SHARED = { ...BASE_PALETTE, accent: '', tone: '' };

/** The colours that a page's `--statepet-<name>` properties give. */
export interface Theme {
  /** Starts to watch a character's colours. Many probes that do this before any is read cost one restyling of the page. */
  watch(character: Character): void;
  colors(character: Character): Colors;
  /** Has the page's styles read again when the colours are next asked for. */
  forget(): void;
}

/**
 * No event tells of a changed custom property. So the probe has one unseen shadow for each, and a transition,
 * which does have an event. Styles are read only after that. `shared` has the names to read beside a character's own.
 */
export function watchTheme(probe: HTMLElement, onChange: () => void, shared: Colors = SHARED): Theme {
  const set = (name: string, value: string) => probe.style.setProperty(name, value, 'important');

  const namesOf = ({ palette }: Character) => Object.keys({ ...shared, ...palette });
  const cast = (names: readonly string[]) =>
    set('box-shadow', names.map((name) => `0 0 var(--statepet-${name},${UNSET})`).join());

  function read(character: Character): Colors {
    const computed = getComputedStyle(probe);
    const names = namesOf(character);
    // Most pages set none of the colours, and one look at the shadows shows that.
    if (character === watched && computed.boxShadow.split(UNSET).length > names.length) return {};
    const colors: Record<string, string> = {};
    const valid = [];
    for (const name of names) {
      const value = computed.getPropertyValue(`--statepet-${name}`);
      if (value) {
        // One shadow that is not a colour would void them all.
        if (!CSS.supports('color', value)) continue;
        // A canvas cannot resolve `currentColor` or `light-dark()` by itself.
        set('color', value);
        colors[name] = computed.color;
      }
      valid.push(name);
    }
    set('color', 'inherit');
    cast(valid);
    watched = character;
    return colors;
  }

  let watched: Character | undefined;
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
  function watch(character: Character) {
    watched = character;
    cast(namesOf(character));
  }
  return { watch, colors: (character) => known(character), forget };
}
