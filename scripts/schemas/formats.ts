import * as z from 'zod/mini';
import { storedChoices } from '../../src/adapters/hosts/extras/remember/stored';
import { readSavedSettings } from '../../src/engine/motion/settings';
import { swingFields } from '../../src/engine/swing/spec';
import { recordingSchema } from '../../src/formats/recording/schema';
import { manifestSchema } from '../../src/formats/sprite/schema';

const fromZod = (schema: z.ZodMiniType) => z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });

const FORMATS = {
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
