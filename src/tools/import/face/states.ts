import { type Layer, wordsOf } from '../names';

/** An eye or a mouth, as a layer's name says that it is drawn. */
export interface State {
  readonly organ: 'eye' | 'mouth';
  /** It is not the one for a face at rest: the eye is closed, or the mouth is open. */
  readonly isAlternate: boolean;
  /** The innermost layer that says so, if any does. */
  readonly layer?: Layer;
}

const CLOSED = /^(closed?|shut|blink(ing)?|sleep(ing)?|asleep)$|閉|闭|とじ|つむり|つぶり/;
/** A hidden choice with such a name will do for a closed eye. One that shows is how the face is meant to look. */
const WINK = /^wink(ing)?$|ウ[イィ]ンク/;
const LEVEL = /^(horizontal|flat)$/;
const OPEN = /^(open(ed)?|talk(ing)?|speak(ing)?|あ)$|開|开|张|あけ/;

const says = (pattern: RegExp, { id, label }: Layer) => wordsOf(label ?? id).some((word) => pattern.test(word));

/** `layers` are the groups that hold a shape, and then the shape. The state may be named inside the organ's group. */
export function stateOf(layers: readonly Layer[], isHidden = (layer: Layer) => !!layer.wasHidden): State | undefined {
  const organOf = ({ meaning }: Layer) =>
    meaning?.kind === 'mouth'
      ? 'mouth'
      : /eye|pupil|lash/.test(meaning?.noun ?? meaning?.kind ?? '')
        ? 'eye'
        : undefined;
  const organ = layers.map(organOf).findLast(Boolean);
  // A brow may be kept in the group of its eye.
  const inner = layers.findLast(({ meaning }) => meaning);
  if (!organ || (organ === 'eye' && inner && !organOf(inner))) return undefined;
  const isClosed = (layer: Layer) =>
    says(CLOSED, layer) || (organ === 'eye' && isHidden(layer) && (says(WINK, layer) || says(LEVEL, layer)));
  const layer = layers
    .slice(layers.findIndex((one) => organOf(one) === organ))
    .findLast((one) => isClosed(one) || says(OPEN, one));
  return { organ, layer, isAlternate: !!layer && isClosed(layer) === (organ === 'eye') };
}

/**
 * The hidden layers that give an eye or a mouth a state that it lacks. `shapes` has the layers of each thing that is
 * painted. Of several choices, the first is taken, with its twin on the other side.
 */
export function hiddenToShow(shapes: readonly (readonly Layer[])[], hidden: ReadonlySet<Layer>): Layer[] {
  const found = shapes.flatMap((layers) => {
    const state = stateOf(layers, (layer) => hidden.has(layer));
    return state ? { ...state, hiders: layers.filter((layer) => hidden.has(layer)) } : [];
  });
  const stemOf = (layer?: Layer) =>
    wordsOf(layer?.label ?? layer?.id ?? '')
      .join(' ')
      .replace(/\b(left|right|l|r)\b| /g, '');
  return ['eye', 'mouth'].flatMap((organ) =>
    [true, false].flatMap((isAlternate) => {
      const same = found.filter((one) => one.organ === organ && one.isAlternate === isAlternate);
      if (same.some(({ hiders }) => !hiders.length)) return [];
      // A resting eye or mouth is brought out only to go with a visible alternate.
      if (!isAlternate && !found.some((one) => one.organ === organ && !one.hiders.length)) return [];
      const choices = same.filter(({ layer, hiders }) => hiders.length === 1 && (!layer || hiders[0] === layer));
      const rankOf = ({ layer }: State) => [LEVEL, WINK].findIndex((pattern) => layer && says(pattern, layer));
      const named = choices.filter(({ layer }) => layer).sort((a, b) => rankOf(a) - rankOf(b));
      if (!named.length) return choices.flatMap(({ hiders }) => hiders);
      return named.flatMap(({ layer, hiders }) => (stemOf(layer) === stemOf(named[0]?.layer) ? hiders : []));
    }),
  );
}
