import { type Character, defineCharacter, type Joint, type Part, type Point, type Rect, type Role } from 'statepet';
import { pathBounds } from '../../../../../engine/path';
import type { Feature } from '../../../../../ports/character';
import { joinPivot } from '../../../../import/anatomy/pivot';

/** The roles that may carry a joint of each role, best first. Any other hangs from the body. */
const CARRIERS: Partial<Record<Role, readonly Role[]>> = {
  root: [],
  body: ['root'],
  footLeft: ['root'],
  footRight: ['root'],
  earLeft: ['head', 'body'],
  earRight: ['head', 'body'],
  antenna: ['head', 'body'],
};
/** How far a limb that is cut from a flat drawing may slide before a gap opens, in art units. */
const SAFE_SLIDE = 1.5;

export const boundsOf = (parts: readonly Part[]): Rect => pathBounds(parts.map(({ path }) => path).join(''));
export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });
const tidy = (value: number) => Math.round(value * 10) / 10;
const tidyPoint = ({ x, y }: Point): Point => ({ x: tidy(x), y: tidy(y) });

/** The version that a character needs for its own face, its mirroring and its poses. A later one stays. */
export const atLeast2 = ({ version }: Character) => (version === 1 ? 2 : version);

export function unusedName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let n = 2; taken.includes(name); n++) name = `${stem}${n}`;
  return name;
}

const changeParts = ({ parts }: Character, ids: readonly string[], change: (part: Part) => Part): Part[] =>
  parts.map((part) => (ids.includes(part.id) ? change(part) : part));

/** A new joint for `parts`, with its pivot where they meet the rest of the drawing. */
function addJoint(character: Character, role: Role, parts: readonly Part[]): [Character, Joint] {
  const { joints, face } = character;
  const carriers = (CARRIERS[role] ?? ['body']).map((each) => joints.find((joint) => joint.role === each));
  const parent = carriers.find(Boolean) ?? (joints[0] as Joint);
  const others = character.parts.filter((part) => !parts.includes(part));
  const carried = others.filter((part) => part.joint === parent.id);
  const joint: Joint = {
    id: unusedName(
      role,
      joints.map(({ id }) => id),
    ),
    parent: parent.id,
    pivot: tidyPoint(others.length ? joinPivot(parts, carried.length ? carried : others, role) : parent.pivot),
    role,
    ...(face.own && { slide: SAFE_SLIDE }),
  };
  // A new head takes the face, the ears and the antenna with it.
  const adopts = (child: Joint) => child.parent === parent.id && !!child.role && CARRIERS[child.role]?.[0] === role;
  const placed = joints.flatMap((each) =>
    each === parent ? [each, joint] : adopts(each) ? { ...each, parent: joint.id } : each,
  );
  if (role !== 'head') return [{ ...character, joints: placed }, joint];
  const onFace = character.parts.filter((part) => part.feature).map(({ id }) => id);
  const moved = changeParts(character, onFace, (part) => ({ ...part, joint: joint.id }));
  return [{ ...character, joints: placed, parts: moved, face: { ...face, joint: joint.id } }, joint];
}

/** Moves parts to the joint that has a role, which is made if there is none. A joint that is left with nothing goes. */
export function giveRole(character: Character, ids: readonly string[], role: Role): Character {
  const chosen = character.parts.filter(({ id }) => ids.includes(id));
  const existing = character.joints.find((each) => each.role === role);
  const [rigged, joint] = existing ? [character, existing] : addJoint(character, role, chosen);
  const parts = changeParts(rigged, ids, (part) => ({ ...part, joint: joint.id }));
  const isNeeded = ({ id, role: its }: Joint) =>
    its === 'root' ||
    its === 'body' ||
    rigged.face.joint === id ||
    !chosen.some((part) => part.joint === id) ||
    parts.some((part) => part.joint === id) ||
    rigged.joints.some(({ parent }) => parent === id);
  return defineCharacter({ ...rigged, parts, joints: rigged.joints.filter(isNeeded) });
}

export const changeJoint = (character: Character, id: string, changes: Partial<Joint>): Character =>
  defineCharacter({
    ...character,
    joints: character.joints.map((joint) => (joint.id === id ? { ...joint, ...changes } : joint)),
  });

export const movePivot = (character: Character, id: string, to: Point): Character =>
  changeJoint(character, id, { pivot: tidyPoint(to) });

export function moveFace(character: Character, to: Point): Character {
  const { face } = character;
  const corner = tidyPoint({ x: to.x - face.width / 2, y: to.y - face.height / 2 });
  return defineCharacter({ ...character, face: { ...face, ...corner } });
}

/** Makes parts the character's own eye, pupil or mouth, or plain parts again. A drawn face takes the place of ours. */
export function markFeature(character: Character, ids: readonly string[], feature: Feature | undefined): Character {
  const parts = changeParts(character, ids, (part) => ({ ...part, feature }));
  if (!feature) return defineCharacter({ ...character, parts });
  const eyes = parts.filter((part) => /eye|pupil|lid/.test(part.feature ?? ''));
  const { x, y, width, height } = eyes.length ? boundsOf(eyes) : character.face;
  const box = { x: tidy(x), y: tidy(y), width: tidy(width), height: tidy(height) };
  const face = { ...character.face, ...box, joint: eyes[0]?.joint ?? character.face.joint, own: true };
  return defineCharacter({ ...character, version: atLeast2(character), parts, face });
}

/** Fills parts with one flat colour. Other parts that had the same colour keep it. */
export function paintParts(character: Character, ids: readonly string[], color: string): Character {
  const inkOf = (part: Part) => (part.fill ? 'fill' : 'stroke');
  const first = character.parts.find(({ id }) => ids.includes(id)) as Part;
  const present = first[inkOf(first)] ?? '';
  const usesOf = (part: Part) => (ids.includes(part.id) ? [part.fill && part.stroke] : [part.fill, part.stroke]);
  const isShared = !(present in character.palette) || character.parts.some((part) => usesOf(part).includes(present));
  const name = isShared ? unusedName(`${first.id.slice(0, 30)}Color`, Object.keys(character.palette)) : present;
  const parts = changeParts(character, ids, (part) => ({
    ...part,
    [inkOf(part)]: name,
    [`${inkOf(part)}Gradient`]: undefined,
  }));
  return defineCharacter({ ...character, parts, palette: { ...character.palette, [name]: color } });
}
