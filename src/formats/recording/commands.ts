import { check, checkBoolean, checkNumber, checkObject, checkOneOf } from '../../check';
import { checkMotionPatch } from '../../engine/motion/state';
import type { PetInput } from '../../ports/input';
import type { PetSettings } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import { type Command, readInput, readMood, readReaction, readSettings, readStatus } from '../../runtime/probe';
import { defaultSettings } from '../../runtime/settings';
import { defineCharacter } from '../character/define';
import { parseBy } from '../schema-error';
import { respelt } from '../spelling';
import { faceSchema } from './schema';

type SettingsReader = (name: string, stored: unknown) => PetSettings;

/** Reads settings that name their character and face. Each asset is checked once, and keeps its identity. */
export function settingsReader(assets: readonly unknown[]): SettingsReader {
  const defaults = defaultSettings();
  const readers = {
    character: (asset: unknown) => defineCharacter(asset),
    face(asset: unknown) {
      const face = parseBy(faceSchema(), 'face', asset);
      // A later release may have eyes that this face has not.
      return { ...face, eyes: { ...defaults.face.eyes, ...face.eyes } };
    },
  };
  const known = new Map<string, unknown>();

  function assetOf(name: string, kind: keyof typeof readers, index: unknown) {
    if (index === undefined || index === 'default') return index && defaults[kind];
    check(typeof index === 'number' && index in assets, `${name}.${kind}`, '"default" or an index into assets', index);
    if (!known.has(kind + index)) known.set(kind + index, readers[kind](assets[index]));
    return known.get(kind + index);
  }

  return (name, stored) => {
    checkObject(name, stored);
    const { character, face } = stored as Record<string, unknown>;
    const given = { character: assetOf(name, 'character', character), face: assetOf(name, 'face', face) };
    return readSettings(name, { ...respelt(name, stored), ...given });
  };
}

/** A command stores both a pose and its variant. If someone edits only one of them, neither may win silently. */
function poseOf(pose: unknown, { variant }: { variant?: PoseVariant }): unknown {
  if (variant) check(variant.extends === pose, 'variant.extends', 'the pose of its input', variant.extends);
  return respelt('variant', variant) ?? pose;
}

/** Checks a stored command as the method that sent it did, and gives a copy without unknown keys. */
export function readCommand(stored: unknown, readOptions: SettingsReader): Command {
  checkObject('input', stored);
  const command = stored as Command;
  switch (command.type) {
    case 'status':
      return readStatus(poseOf(command.status, command), command);
    case 'mood':
      return readMood(poseOf(command.mood, command));
    case 'react':
      return readReaction(poseOf(command.emotion, command));
    case 'away':
      checkBoolean('away', command.away);
      return { type: 'away', away: command.away };
    case 'configure':
      return { type: 'configure', settings: readOptions('settings', command.settings) };
    case 'motion':
      return { type: 'motion', patch: checkMotionPatch(command.patch) };
    case 'clip':
      checkNumber('run', command.run);
      checkOneOf('outcome', command.outcome, ['taken', 'done', 'released']);
      return { type: 'clip', run: command.run, outcome: command.outcome };
    case 'skipPeeks':
      checkNumber('ms', command.ms, 0);
      return { type: 'skipPeeks', ms: command.ms };
    default:
      return readInput(command as PetInput);
  }
}
