import type { SceneNode } from '../../../render/scene/node';
import { create, keep, setChildren, type Tracked } from './elements';
import { createGroup, type Group } from './group';

/** Set through the CSSOM, which a strict Content Security Policy allows and which outranks the page's resets. */
const ROOT_STYLE =
  'position:absolute;inset:0;width:100%;height:100%;max-width:none;margin:0;padding:0;border:0;background:none;contain:layout size;' +
  'overflow:visible;pointer-events:none;stroke-linecap:round;stroke-linejoin:round;forced-color-adjust:none;';

/** The elements that show a scene. They last from frame to frame. */
export interface Picture {
  readonly root: Tracked;
  readonly trunk: Group;
  groups: Map<SceneNode, Group>;
}

export function createPicture(): Picture {
  const root = create('svg');
  root.element.setAttribute('viewBox', '0 0 100 100');
  root.element.setAttribute('aria-hidden', 'true');
  root.element.style.cssText = ROOT_STYLE.replaceAll(';', '!important;');
  return { root, trunk: createGroup(), groups: new Map() };
}

/** Gives the picture one group for each node, and keeps those that it has. */
export function showNodes(picture: Picture, nodes: readonly SceneNode[]): void {
  const { root, trunk } = picture;
  const before = [...picture.groups.keys()];
  if (before.length === nodes.length && nodes.every((node, i) => node === before[i])) return;
  picture.groups = keep(picture.groups, nodes, createGroup);
  const entries = [...picture.groups];
  setChildren(
    trunk.plan,
    entries.flatMap(([{ joint }, { signal }]) => (joint ? signal : [])),
  );
  setChildren(
    root,
    entries.map(([{ joint }, group]) => (joint ? trunk : group).signal),
  );
}
