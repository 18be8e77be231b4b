import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { runVitest } from './support';

it("passes the testing guide's own tests", () => {
  const samples = [...readFileSync('docs/testing.md', 'utf8').matchAll(/^```ts\r?\n(.*?)^```/gms)].map(
    ([, code]) => code,
  );
  const tests = samples.filter((code) => code.includes("from 'vitest'"));
  expect(runVitest(tests)).toMatchObject({ success: true, numPassedTests: 3 });
});
