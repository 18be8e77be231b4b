import type { Frame } from '../../../ports/frame';
import { matrixText, round } from '../../../render/matrix';
import { jointMatrices } from '../../../render/scene/joints';
import type { SceneNode } from '../../../render/scene/node';
import { plainSceneOf } from '../../../render/scene/plain';
import { create, keep, setChildren, type Tracked, write } from './elements';
import { createGroup, drawLeaves, type Group } from './group';

/** Set through the CSSOM, which a strict Content Security Policy allows and which outranks the page's resets. */
const ROOT_STYLE =
  'position:absolute;inset:0;width:100%;height:100%;max-width:none;margin:0;padding:0;border:0;background:none;contain:layout size;' +
  'overflow:visible;pointer-events:none;stroke-linecap:round;stroke-linejoin:round;forced-color-adjust:none;outline:solid .01px #0000;';

export type PlanKind = 'loop' | 'journey' | 'crowd';

/** Gives the scenes of an imported character. If it has a skin, its figure in them is one of a few bent drawings. */
export interface Stage {
  sceneAt(frame: Frame, crowded?: boolean): SceneNode[];
  scenesOf(frames: readonly Frame[], kind: PlanKind): Generator<void, SceneNode[][]>;
}

/** The elements that show a scene. They last from frame to frame. */
export interface Tree {
  readonly root: Tracked;
  groups: Map<SceneNode, Group>;
  stage?: Stage;
  /** The pixel ratio that it was last readied for. */
  density?: { readonly ratio: number; readonly scale: number };
}

export function createTree(): Tree {
  const root = create('svg');
  root.element.setAttribute('viewBox', '0 0 100 100');
  root.element.setAttribute('aria-hidden', 'true');
  root.element.style.cssText = ROOT_STYLE.replaceAll(';', '!important;');
  return { root, groups: new Map() };
}

/** Shows one frame, with no plan for the next. */
export function drawFrame(tree: Tree, frame: Frame, crowded?: boolean): void {
  const joints = jointMatrices(frame);
  const scene = tree.stage?.sceneAt(frame, crowded) ?? plainSceneOf(frame);
  // Until a first bent drawing is ready, what is already there is better than nothing.
  if (!scene.length) return;
  tree.groups = keep(tree.groups, scene, createGroup);
  for (const [node, group] of tree.groups) {
    const { matrix, opacity } = node.place(frame, joints);
    write(group, { transform: matrixText(matrix), opacity: round(opacity) });
    drawLeaves(group, node.leaves(frame), frame);
  }
  setChildren(tree.root, [...tree.groups.values()]);
}
