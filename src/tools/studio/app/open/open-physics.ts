import { putSwing, type SwingKind } from 'statepet/swing';
import { explainImport } from '../../../../formats/live2d/explain-import';
import { importPendulum } from '../../../../formats/live2d/import-pendulum';
import { labelsOf, readPhysics3 } from '../../../../formats/live2d/read-physics3';
import type { Studio } from '../model/studio';

/**
 * Gives a swing one group of a physics3.json, and reports what was used and what was left. The group goes to the
 * direction whose parameters it drives, or else to `kind`.
 */
export async function openPhysics(studio: Studio, name: string, json: unknown, kind?: SwingKind): Promise<void> {
  const { notices, history } = studio;
  const physics = readPhysics3(json);
  const labels = labelsOf(physics);
  if (!labels.size) throw new Error(`${name} has no groups of physics.`);
  const swingIds = history.get().character.swings?.map(({ id }) => id) ?? [];
  if (!swingIds.length)
    throw new Error(`${name} holds Live2D physics, which drives a swing. Make one in the Swing editor first.`);

  const id =
    studio.state.get().context.swing?.id ??
    (await notices.ask(`${name} holds Live2D physics. Which swing should it drive?`, swingIds));
  if (!id) return;
  const choices = [...labels.values()];
  const label = choices.length > 1 ? await notices.ask(`Which group of ${name}?`, choices) : choices[0];
  const group = [...labels].find(([, each]) => each === label)?.[0];
  const { character } = history.get();
  const swing = character.swings?.find((each) => each.id === id);
  if (!group || !swing) return;

  const outputs = physics.pendulums.find(({ Id }) => Id === group)?.Output ?? [];
  const driven = swing.motions.find(({ parameters }) =>
    outputs.some(({ Destination }) => parameters.includes(Destination.Id)),
  );
  const options = { group, kind: driven?.kind ?? kind };
  const changed = putSwing(character, { baked: false, ...importPendulum(swing, json, options) });
  studio.editCharacter(() => changed);
  const parameters = character.swings?.flatMap(({ motions }) => motions.flatMap((motion) => motion.parameters)) ?? [];
  const { used, left } = explainImport(swing, json, options, parameters);
  notices.say(`“${label}” now drives ${id}.`, [
    ...used.map((line) => `Used: ${line}`),
    ...left.map((line) => `Left: ${line}`),
  ]);
}
