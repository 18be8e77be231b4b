import { rangeOf } from '../../engine/swing/parameters';
import { PENDULUM_FPS } from '../../engine/swing/pendulum';
import type { Swing } from '../../ports/swing';
import { type ImportOptions, planImport, standardId } from './import-pendulum';
import { labelsOf } from './read-physics3';

/** Above this scale for each unit of a parameter's range, a turn of about 10° already reaches the range's end. */
const USUAL_SCALE = 5;

/** A setting as it is in the file, which may have outputs that the reader has dropped. */
interface WrittenSetting {
  readonly Output: readonly { readonly Destination: { readonly Id: string }; readonly VertexIndex: number }[];
}

/**
 * Says in sentences what `importPendulum` takes from a file, and what it leaves or changes.
 * `parameters` are those of all the character's swings, which an input may read.
 */
export function explainImport(swing: Swing, json: unknown, options: ImportOptions, parameters: readonly string[]) {
  const { motion, file, chosen, drives } = planImport(swing, json, options);
  const used = [`${chosen.Vertices.length - 1} ${chosen.Vertices.length === 2 ? 'link' : 'links'}.`];
  const left: string[] = [];

  const inputs = chosen.Input.map(({ Source }) => Source.Id);
  const isFelt = (id: string) => /^Param(Body)?Angle[XYZ]$/.test(standardId(id)) || parameters.includes(id);
  if (inputs.some(isFelt)) used.push(`the inputs ${inputs.filter(isFelt).join(', ')}.`);
  else left.push('the group has no input that the pet feels, so it swings only when the pet travels.');
  for (const id of inputs) if (!isFelt(id)) left.push(`the input ${id}, as the pet has no such parameter.`);

  for (const output of chosen.Output) {
    const { Destination, Type, Scale } = output;
    const parameter = drives.get(output);
    if (!parameter) {
      const reason =
        Type === 'Angle'
          ? `no segment of the swing is free for it (it has ${motion.segments} of at most 3)`
          : `Cubism gives 0 for the type ${Type}`;
      left.push(`the output ${Destination.Id}, as ${reason}.`);
      continue;
    }
    const { min, max } = rangeOf(swing, parameter);
    const isLarge = Math.abs(Scale) > (USUAL_SCALE * (max - min)) / 2;
    const warning = isLarge
      ? ` Its scale of ${Scale} is too large for a range of ${min} to ${max}: lower it, or the swing will snap from end to end.`
      : '';
    used.push(`the output ${Destination.Id}, for segment ${motion.parameters.indexOf(parameter) + 1}.${warning}`);
  }
  const written = (json as { PhysicsSettings: WrittenSetting[] }).PhysicsSettings[file.pendulums.indexOf(chosen)];
  for (const { Destination, VertexIndex } of written?.Output ?? []) {
    if (VertexIndex < 1 || VertexIndex >= chosen.Vertices.length)
      left.push(`the output ${Destination.Id}, as the group has no link ${VertexIndex}.`);
  }
  motion.parameters.forEach((parameter, i) => {
    if (![...drives.values()].includes(parameter))
      left.push(`segment ${i + 1} at rest, as the group has no output for it.`);
  });

  if (chosen.Vertices.slice(1).some(({ Mobility }) => Mobility > 1))
    used.push('a mobility of 1 where the file has more.');
  if (file.fps && file.fps !== PENDULUM_FPS)
    used.push(`the mobility, restated from ${file.fps} to ${PENDULUM_FPS} steps a second.`);
  const others = [...labelsOf(file)].flatMap(([id, label]) => (id === chosen.Id ? [] : label));
  if (others.length) left.push(`the other ${others.length > 1 ? 'groups' : 'group'}: ${others.join(', ')}.`);
  return { used, left };
}
