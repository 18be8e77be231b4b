// Writes the JSON Schemas in schema/ from the readers of the stored formats.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { importSource } from './import-source.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { SCHEMAS } = await importSource(['./scripts/schemas/formats.ts']);
for (const [path, schema] of SCHEMAS) writeFileSync(path, JSON.stringify(schema));
execSync('npx biome format --write schema');
