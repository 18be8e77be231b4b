import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';

const open = useBrowser(`
  import { POSES } from 'statepet';
  import { toShapes } from 'statepet/render';
  import { svgRenderer, toSvg } from 'statepet/svg';
  import { posePreview } from 'statepet/testing';
  const box = document.querySelector('#box');
  const renderer = svgRenderer();
  renderer.mount(box);
  Object.assign(window, { POSES, box, posePreview, renderer, toShapes, toSvg });
`);

const body = '<div id="box"></div>';
const css = 'body { margin: 0 } #box { position: absolute; left: 20px; top: 32px; width: 200px; height: 200px }';
const shoot = async (page) =>
  PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 240, height: 240 } })).data;
const draw = (page, pose) => page.evaluate((pose) => renderer.draw(posePreview(pose)), pose);
const differing = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 64).length / a.length;

it('draws every pose in order, under a strict Content Security Policy', async () => {
  const policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'";
  const page = await open({ body, css, headers: { 'content-security-policy': policy } });
  const wrong = await page.evaluate(() =>
    POSES.filter((pose) => {
      const frame = posePreview(pose);
      renderer.draw(frame);
      const drawn = [...box.querySelectorAll('path')].map((path) => path.getAttribute('d'));
      return `${drawn}` !== `${toShapes(frame).map(({ path }) => path)}`;
    }),
  );
  expect([wrong, page.errors]).toEqual([[], []]);
});

it('matches toSvg, overflow and clipping included, whatever the page resets', async () => {
  const reset = `* { transition: all 9s; transform-origin: center; transform-box: fill-box }
    #box svg { overflow: hidden; max-width: 50%; height: auto } #box path { fill: currentColor; stroke: none }`;
  const live = await open({ body, css: css + reset });
  const standalone = await open({ body, css });
  for (const pose of ['alerting', 'peeking']) {
    await draw(live, pose);
    await standalone.evaluate((pose) => {
      document.body.innerHTML = toSvg(posePreview(pose), { size: 240 });
    }, pose);
    const picture = await shoot(live);
    expect(differing(picture, await shoot(standalone))).toBeLessThan(0.001);
    expect(differing(picture, Buffer.alloc(picture.length, 255))).toBeGreaterThan(0.03);
  }
});

it('takes colours from CSS custom properties', async () => {
  const page = await open({ body, css: `${css} body { --statepet-body: rgb(1, 2, 3) }` });
  await draw(page, 'idle');
  const fills = await page.$$eval('path', (paths) => paths.map((path) => getComputedStyle(path).fill));
  expect(fills).toEqual(expect.arrayContaining(['rgb(1, 2, 3)', 'rgb(154, 148, 250)']));
});

it('writes only what changed, and leaves nothing when disposed', async () => {
  const page = await open({ body, css });
  const result = await page.evaluate(() => {
    const frame = posePreview('idle');
    renderer.draw(frame);
    const observer = new MutationObserver(() => {});
    observer.observe(box, { subtree: true, attributes: true, childList: true });
    renderer.draw({ ...frame });
    const same = observer.takeRecords().length;
    renderer.draw({ ...frame, face: { ...frame.face, openness: 0.5 } });
    const blink = new Set(observer.takeRecords().map(({ target }) => target)).size;
    renderer.dispose();
    renderer.draw(frame);
    return { same, blink, left: box.childElementCount };
  });
  expect(result).toEqual({ same: 0, blink: 4, left: 0 });
});
