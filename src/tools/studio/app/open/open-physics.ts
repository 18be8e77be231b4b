import { putSwing, type SwingKind } from 'statepet/swing';
import { explainImport } from '../../../../formats/live2d/explain-import';
import { importPendulum } from '../../../../formats/live2d/import-pendulum';
import { labelsOf, readPhysics3 } from '../../../../formats/live2d/read-physics3';
import type { Studio } from '../model/studio';

/** The direction of a swing that takes the pendulum, and the edit that the import is part of. */
export interface PhysicsTarget {
  readonly id: string;
  readonly kind?: SwingKind;
  readonly scope?: object;
}

/** Gives a swing one group of a physics3.json, and reports what was used and what was left. */
export async function openPhysics(studio: Studio, name: string, json: unknown, target?: PhysicsTarget): Promise<void> {
  const { notices, history } = studio;
  const labels = labelsOf(readPhysics3(json));
  if (!labels.size) throw new Error(`${name} has no groups of physics.`);
  const swingIds = history.get().character.swings?.map(({ id }) => id) ?? [];
  if (!swingIds.length)
    throw new Error(`${name} holds Live2D physics, which drives a swing. Make one in the Swing editor first.`);

  const id = target?.id ?? (await notices.ask(`${name} holds Live2D physics. Which swing should it drive?`, swingIds));
  if (!id) return;
  const choices = [...labels.values()];
  const label = choices.length > 1 ? await notices.ask(`Which group of ${name}?`, choices) : choices[0];
  const group = [...labels].find(([, each]) => each === label)?.[0];
  const { character } = history.get();
  const swing = character.swings?.find((each) => each.id === id);
  if (!group || !swing) return;

  const options = { group, kind: target?.kind };
  const changed = putSwing(character, { baked: false, ...importPendulum(swing, json, options) });
  studio.editCharacter(() => changed, { scope: target?.scope });
  const parameters = character.swings?.flatMap(({ motions }) => motions.flatMap((motion) => motion.parameters)) ?? [];
  const { used, left } = explainImport(swing, json, options, parameters);
  notices.say(`“${label}” now drives ${id}.`, [
    ...used.map((line) => `Used: ${line}`),
    ...left.map((line) => `Left: ${line}`),
  ]);
}
