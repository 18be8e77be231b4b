import type { Character } from '../../../ports/character';
import type { PetProps } from '../framework/component';
import type { Framework } from '../framework/framework';
import { type Live, liveNow, useLoaded } from './load';
import { standInFor } from './stand-in';

export interface LazyPetProps extends Omit<PetProps, 'character'> {
  /** A character, or the URL of its file. */
  character?: Character | string;
  /** Hears that the rest of the library or the character did not load. Default: `console.error`. */
  onError?(error: unknown): void;
}

const never = () => () => {};

/** It is never rendered on a server or hydrated, so it needs no still. */
const LivePet = <Node>({ framework, props }: { framework: Framework<Node>; props: PetProps }): Node =>
  (liveNow() as Live).usePetComponent({ ...framework, useNeedsStill: () => false }, props);

export function useLazyComponent<Node>(framework: Framework<Node>, props: LazyPetProps): Node {
  const { createElement, useStore } = framework;
  const loaded = useLoaded(framework, props.character, props.onError);
  const standIn = standInFor(props.pet);
  const isReal = useStore(
    standIn && !standIn.real ? standIn.onReal : never,
    () => !standIn || !!standIn.real,
    () => false,
  );
  if (loaded && isReal)
    return createElement(LivePet<Node>, { framework, props: { ...props, character: loaded.character } });
  const { className, perch, hidden, size = 72 } = props;
  // An empty picture keeps the pet's room, with no style attribute for a Content Security Policy to refuse.
  const room = createElement('svg', { width: size, height: size, 'aria-hidden': 'true' });
  return createElement('span', { className, hidden: perch !== undefined }, !hidden && room);
}
