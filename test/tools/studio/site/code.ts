import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

const REACT_MAIN = `
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  createRoot(document.body.appendChild(document.createElement('div'))).render(<StrictMode><App /></StrictMode>);`;

export function testCode(visitor, site) {
  /** Pastes code into an empty app with a bundler, and opens that. */
  function paste(kind, code) {
    const [, markup = '', script = code] = /^(.*)<script type="module">(.*)<\/script>$/s.exec(code) ?? [];
    buildSync({
      stdin: { contents: kind === 'React' ? script + REACT_MAIN : script, loader: 'jsx', resolveDir: process.cwd() },
      bundle: true,
      format: 'esm',
      tsconfigRaw: {
        compilerOptions: {
          jsx: 'react-jsx',
          baseUrl: process.cwd(),
          paths: { statepet: ['src/index.ts'], 'statepet/*': ['src/entries/*.ts'] },
        },
      },
      outfile: join(site.folder, 'pasted.js'),
    });
    const html = `<!doctype html><link rel="icon" href="data:,"><body>${markup}<script type="module" src="pasted.js"></script>`;
    writeFileSync(join(site.folder, 'pasted.html'), html);
    return site.visit({ address: 'pasted.html' });
  }

  it.each(['Script', 'React', 'Element'])('runs as pasted: %s', async (kind) => {
    const { page, tab, click, setting, stage } = visitor;
    await setting('Name').fill("Dot's");
    await setting('accent').fill('#123456');
    await stage('Status').selectOption('deploying');
    await stage('Drawn as').selectOption(kind === 'Script' ? 'svg' : 'pixel');
    await tab('Motion');
    await setting('Tempo').fill('90');
    await tab('Export');
    await click(kind);
    await click('Copy');
    const code = await page.evaluate(() => navigator.clipboard.readText());
    await click('Script');

    const app = await paste(kind, code);
    await app.shows('working');
    expect(await app.pet.innerHTML()).toContain(kind === 'Script' ? '#123456' : '<canvas');
    expect([code.includes('configureMotion({ bpm: 90 })'), app.errors]).toEqual([true, []]);
    await app.page.close();
  });
}
