// Rewrites the tables at the end of docs/poses-reference.md from the poses' own rows.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { importSource } from './import-source.mjs';
import { withPoseTables } from './pose-tables/write.mjs';

const page = fileURLToPath(new URL('../docs/poses-reference.md', import.meta.url));
const library = await importSource(['statepet', 'statepet/render', 'statepet/testing']);
writeFileSync(page, withPoseTables(readFileSync(page, 'utf8'), library));
