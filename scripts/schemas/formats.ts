import * as z from 'zod/mini';
import { storedChoices } from '../../src/adapters/hosts/extras/remember/stored';
import { readSavedSettings } from '../../src/engine/motion/settings';
import { swingFields } from '../../src/engine/swing/spec';
import { characterReader } from '../../src/formats/character/define';
import { recordingSchema } from '../../src/formats/recording/schema';
import { manifestSchema } from '../../src/formats/sprite/schema';

const fromZod = (schema: z.ZodMiniType) => z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });

/** A rule that is longer than this, as JSON, is written once if it is used in several places. */
const LONGEST_REPEAT = 100;

/** Moves repeated rules into `definitions`, each named after the first field that has it. */
function withDefinitions(schema: unknown) {
  const uses = new Map<string, number>();
  const isRule = (key: string, value: unknown) =>
    key && key !== 'properties' && value?.constructor === Object && JSON.stringify(value).length > LONGEST_REPEAT;
  JSON.stringify(schema, (key, value) => {
    if (!isRule(key, value)) return value;
    const text = JSON.stringify(value);
    uses.set(text, (uses.get(text) ?? 0) + 1);
    return uses.get(text) === 1 ? value : undefined;
  });
  const definitions: Record<string, unknown> = {};
  const names = new Map<string, string>();
  const shortened = (rule: unknown): object =>
    JSON.parse(
      JSON.stringify(rule, (key, value) => {
        const text = isRule(key, value) ? JSON.stringify(value) : '';
        if ((uses.get(text) ?? 0) < 2) return value;
        if (!names.has(text)) {
          const name = `${key}${names.size + 1}`;
          names.set(text, name);
          definitions[name] = shortened(value);
        }
        return { $ref: `#/definitions/${names.get(text)}` };
      }),
    );
  return { ...shortened(schema), definitions };
}

const FORMATS = {
  character: withDefinitions(characterReader(3, (read) => read()).schema),
  'motion-settings': readSavedSettings.schema,
  preferences: storedChoices.schema,
  recording: fromZod(recordingSchema()),
  'sprite-pack': fromZod(manifestSchema()),
  swing: swingFields.schema,
};

/** Each format's JSON Schema, by the path of its file. */
export const SCHEMAS = Object.entries(FORMATS).map(([name, rules]) => [
  `schema/${name}.schema.json`,
  { $schema: 'http://json-schema.org/draft-07/schema#', title: `statepet ${name.replace('-', ' ')}`, ...rules },
]);
