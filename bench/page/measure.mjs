import { setTimeout as sleep } from 'node:timers/promises';

const TRACE_MS = 2000;

/** Frames that the compositor really drew. It takes a trace, because a counting loop would itself cause frames. */
async function drawnFps(browser, page, during) {
  await browser.startTracing(page, { categories: ['viz'] });
  await during(TRACE_MS);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const times = traceEvents.filter(({ name }) => name === 'Display::DrawAndSwap').map(({ ts }) => ts / 1e6);
  return times.length < 3 ? 0 : (times.length - 1) / (Math.max(...times) - Math.min(...times));
}

/** The CPU time of the longest task on the page's main thread, in ms. */
async function longestTask(browser, page, during) {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await during();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents
    .filter(({ args }) => args?.name === 'CrRendererMain')
    .map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = traceEvents.filter(({ pid, tid, tdur }) => tdur && threads.includes(`${pid} ${tid}`));
  return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur / 1000), 0);
}

/** Sweeps the pointer across the page and back every 4 s, at about 60 moves a second. */
async function sweep(cdp, ms) {
  for (const start = performance.now(); performance.now() - start < ms; await sleep(16)) {
    const turn = (performance.now() / 4000) * 2 * Math.PI;
    cdp.send('Input.dispatchMouseEvent', {
      type: 'mouseMoved',
      x: 500 + 490 * Math.sin(turn),
      y: 300 + 180 * Math.cos(turn),
    });
  }
}

/** Opens a page with a cold cache and measures it. Costs are milliseconds for each second. */
export async function measure(browser, url, { seconds, pointer, warmUp = 4, loadOnly }) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 600 } });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(() => {
    const poll = () => (window.ready ? window.ready.then(() => requestAnimationFrame(mark)) : setTimeout(poll));
    const mark = () => Object.assign(window, { firstFrameMs: performance.now() });
    addEventListener('DOMContentLoaded', poll);
  });
  await page.goto(url);
  const firstFrameMs = await (await page.waitForFunction('window.firstFrameMs', null, { polling: 50 })).jsonValue();

  if (loadOnly) return context.close().then(() => ({ firstFrameMs }));

  const [cdp, system] = await Promise.all([context.newCDPSession(page), browser.newBrowserCDPSession()]);
  await cdp.send('Performance.enable');
  const during = pointer ? (ms) => sweep(cdp, ms) : sleep;
  async function sample() {
    const [{ metrics }, { processInfo }] = await Promise.all([
      cdp.send('Performance.getMetrics'),
      system.send('SystemInfo.getProcessInfo'),
    ]);
    return {
      ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
      cpu: new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime])),
    };
  }

  const longestTaskMs = warmUp > 2 ? await longestTask(browser, page, () => during(1000 * warmUp)) : undefined;
  await during(Math.max(0, 1000 * warmUp - (await page.evaluate(() => performance.now()))));
  const before = await sample();
  await during(1000 * seconds);
  const after = await sample();
  const rate = (amount) => amount / (after.Timestamp - before.Timestamp);
  const result = {
    firstFrameMs,
    longestTaskMs,
    main: 1000 * rate(after.ThreadTime - before.ThreadTime),
    script: 1000 * rate(after.ScriptDuration - before.ScriptDuration),
    browser: 1000 * rate([...after.cpu].reduce((sum, [id, time]) => sum + time - (before.cpu.get(id) ?? 0), 0)),
    layouts: rate(after.LayoutCount - before.LayoutCount),
    fps: await drawnFps(browser, page, during),
  };
  await system.detach();
  await context.close();
  if (errors.length) throw new Error(`${url}: ${errors[0]}`);
  return result;
}
