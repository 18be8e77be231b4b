import { defineCharacter } from '../../formats/character/define';
import type { Character, Part } from '../../ports/character';
import type { Anatomy } from './anatomy/anatomy';
import { rimOf } from './anatomy/rim';
import { swayOf, swingsOf } from './anatomy/swings';
import { PET_BOX, padded } from './boxes';
import { maskOf, SIDE } from './cells';
import { lightnessOf } from './colors';
import { skinAround } from './face/blobs';
import type { ImportCharacterOptions } from './options';
import { partsOf } from './parts';
import type { Piece } from './piece';
import { traceOutline } from './pixels';
import { stageFor } from './staging/stage';

/** Writes an anatomy down as a character. `sources` gives the piece that each of its parts came from, if any did. */
export function assemble(
  anatomy: Anatomy,
  options: ImportCharacterOptions,
  mirror: boolean,
): { character: Character; sources: readonly (Piece | undefined)[] } {
  const { pieces, bones, joints, skin, faceBox, picture, silhouette, sight } = anatomy;
  const own = options.face !== 'cute';
  const { parts, shadow, sources, palette } = partsOf([...pieces, ...anatomy.lent], anatomy.shadow, [
    ...bones,
    ...anatomy.locks,
  ]);
  const isPicture = (id: string) => parts.some(({ joint, image }) => joint === id && image);
  const swaying = joints.filter(
    ({ id, role = 'tail' }) => skin && (skin.weights[id] || isPicture(id)) && /ear|tail|antenna/.test(role),
  );
  const swings = [...swingsOf(bones, parts), ...swaying.map((joint) => swayOf(joint, parts[0] as Part))];
  const eyeJoint = skin ? undefined : parts.find(({ feature }) => feature?.startsWith('eye'))?.joint;
  const isDark = lightnessOf(skinAround(picture, padded(faceBox, -faceBox.height / 3))) < 0.35;

  const rim = rimOf(anatomy).filter(({ id }) => !parts.some((part) => part.id === id));

  const character = defineCharacter({
    version: 3,
    name: options.name ?? 'Mascot',
    outline: traceOutline(maskOf(silhouette), SIDE, PET_BOX, 0.6),
    palette: {
      ...palette,
      ...(rim.length > 0 && { rim: '#ffffffb8' }),
      ...(sight.lid && { lid: sight.lid }),
      ...(sight.pupil && { ink: sight.pupil }),
      ...(!own && isDark && { ink: '#ffffff', shine: '#2f2650' }),
    },
    joints,
    parts: [...rim, ...parts],
    face: { joint: eyeJoint ?? joints.find(({ id }) => id === 'head')?.id ?? 'body', ...faceBox, own },
    ...(swings.length > 0 && { swings }),
    mirror,
    skin,
    ...(shadow.length > 0 && { shadow }),
  });
  const staged = stageFor(character, anatomy);
  return {
    character: defineCharacter({ ...character, ...staged, palette: { ...staged.palette, ...character.palette } }),
    sources: [...rim.map(() => undefined), ...sources],
  };
}
