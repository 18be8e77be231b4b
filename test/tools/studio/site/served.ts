import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catCharacter, defaultCharacter } from 'statepet/characters';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startStudio } from '../../../../src/tools/studio/command';

const TEXT =
  `\ufeff${JSON.stringify(catCharacter, null, 4).replace('{', '{\n    "id": 12345678901234567890,')}\n`.replaceAll(
    '\n',
    '\r\n',
  );

export function testServed(site) {
  async function serve(text) {
    const folder = mkdtempSync(join(tmpdir(), 'statepet-studio-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const home = mkdtempSync(join(tmpdir(), 'statepet-home-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    vi.stubEnv('STATEPET_HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const file = join(folder, 'pet.json');
    if (text) writeFileSync(file, text);
    const server = await startStudio({ file, pageFolder: site.folder });
    onTestFinished(() => server.close());
    const put = (body, headers = {}) =>
      fetch(`${server.url}file`, { method: 'PUT', body: JSON.stringify(body), headers });
    return { folder, file, url: server.url, put, read: () => readFileSync(file, 'utf8') };
  }

  it('saves only what changed, and asks before it overwrites a change or another character', async () => {
    const { folder, file, url, read } = await serve(TEXT);
    const { page, setting, click, says, tab, errors } = await site.visit({ address: `${url}#rig` });
    onTestFinished(() => page.close());
    const recoloured = (color) => TEXT.replace(`"accent": "${catCharacter.palette.accent}"`, `"accent": "${color}"`);
    await setting('accent').fill('#111111');
    await page.keyboard.press('Control+s');
    await says(/Saved pet.json/);
    expect([read(), readdirSync(folder)]).toEqual([recoloured('#111111'), ['pet.json']]);

    // The unsaved change survives the reload, and so does the knowledge of what it was made to.
    await setting('accent').fill('#222222');
    const theirs = recoloured('#333333').replace('"id": 1', '"note": "theirs", "id": 1');
    writeFileSync(file, theirs);
    await page.reload();
    await click('Save');
    await says(/changed by something else/);
    expect(read()).toBe(theirs);
    await click('Load it instead');
    await expect.poll(() => setting('accent').inputValue()).toBe('#333333');
    await click('Undo');
    writeFileSync(file, `${theirs} `);
    await click('Save');
    await click('Overwrite it');
    await says(/Saved/);
    expect(read()).toBe(`${theirs.replace('#333333', '#222222')} `);

    await tab('Looks');
    await click('Pip');
    await click('Save');
    await says(/holds another character/);
    expect(errors.filter((error) => !error.includes('409'))).toEqual([]);
  });

  it("keeps each tab's work over a reload and a new port, and says truly how the file stands", async () => {
    const { file, url, read } = await serve(TEXT);
    const a = await site.visit({ address: `${url}#rig` });
    onTestFinished(() => a.page.close());
    const header = ({ page }, text) => expect.poll(() => page.locator('.file-state span').textContent()).toBe(text);
    await a.setting('accent').fill('#111111');
    const b = await a.openTab();
    await b.setting('accent').fill('#222222');
    await b.button('Save').dblclick();
    await b.says(/^Saved pet.json/);
    await b.page.close();
    await a.page.reload();
    await header(a, 'changed on disk');
    for (const [change, state] of [
      [() => writeFileSync(file, '{'), 'broken on disk'],
      [() => rmSync(file), 'deleted on disk'],
    ]) {
      change();
      await header(a, state);
      await a.page.reload();
      await header(a, state);
      expect(await a.setting('accent').inputValue()).toBe('#111111');
    }

    await a.setting('Name').fill('a<b');
    await a.page.keyboard.press('Control+s');
    await a.says(/Nothing was saved: The name must/);
    const other = await startStudio({ file, pageFolder: site.folder });
    onTestFinished(() => other.close());
    await a.page.goto(`${other.url}#rig`);
    await a.click('Save');
    await a.click('Write it again');
    await header(a, 'saved');
    expect(read()).toContain('"accent": "#111111"');
  });

  it('creates a new file at the first save, and takes nothing but a character from its own page', async () => {
    const { folder, put, read } = await serve();
    const text = JSON.stringify(defaultCharacter);
    expect((await put({ text, revision: null }, { origin: 'http://127.0.0.1:1' })).status).toBe(403);
    expect(await (await put({ text: '{}', revision: null })).text()).toMatch(/^Nothing was saved: character/);
    expect(readdirSync(folder)).toEqual([]);
    expect([(await put({ text, revision: null })).status, read()]).toEqual([200, text]);
  });

  it('does not start on a file that it cannot save', async () => {
    await expect(serve('{"parts": [')).rejects.toThrow(/pet.json is not JSON/);
    expect(() => startStudio({ file: 'mascot.svg', pageFolder: site.folder })).toThrow(/is a drawing/);
  });
}
