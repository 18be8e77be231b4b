import { memo } from '../../engine/memo';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import { featureOf } from '../own-face';
import { bodyOf } from './body';
import type { SceneNode } from './node';
import { sceneAround } from './plain';

const actingBodyOf = memo((character: Character) => bodyOf(character, featureOf));

/** The nodes of the figure itself, without props, effects and shadow. */
export const bodyNodesOf = (character: Character): SceneNode[] => Object.values(actingBodyOf(character)).flat();

/** The nodes that a frame shows, back to front. */
export const sceneOf = (frame: Frame): SceneNode[] => sceneAround(actingBodyOf(frame.character), frame);
