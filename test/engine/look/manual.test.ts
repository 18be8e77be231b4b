import { readFileSync } from 'node:fs';
import * as main from 'statepet';
import { POSE_TABLE } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { expect, it } from 'vitest';
import { withPoseTables } from '../../../scripts/pose-tables/write.mjs';

it('has current tables in docs/poses-reference.md; `node scripts/pose-tables.mjs` rewrites them', () => {
  const page = readFileSync('docs/poses-reference.md', 'utf8').replaceAll('\r\n', '\n');
  expect(page).toBe(withPoseTables(page, { ...main, POSE_TABLE, posePreview }));
});
