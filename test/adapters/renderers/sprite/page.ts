import { PNG } from 'pngjs';
import { serialise } from '../../../formats/sprite/support';
import { useBrowser } from '../../../support/browser';

const SCRIPT = `
  import { createPet, POSES, VARIANTS } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import * as sprite from 'statepet/sprite';
  import { checkRenderer, createTestClock, posePreview } from 'statepet/testing';

  Object.assign(window, sprite, { POSES, VARIANTS, checkRenderer, mountPet, posePreview, reported: [] });
  const box = document.querySelector('#box');
  const load = async (source, options) => (source ? sprite.loadSpritePack(source, options) : sprite.defaultPack);

  /** A live pet of 96 px on a test clock. */
  window.start = async (source, look, options) => {
    window.clock = createTestClock();
    window.pet = createPet({ seed: 1, clock, sleepAfterMs: 60000 });
    window.pack = await load(source, options);
    window.renderer = sprite.spriteRenderer(pack, { onError: (error) => reported.push(error.message) });
    await renderer.update(look ?? {});
    window.view = mountPet(pet, box, { size: 96, renderer });
  };
  /** Moves the clock in small steps, so that promises settle on the way. */
  window.wait = async (ms) => {
    for (let left = ms; left > 0; left -= 10) {
      clock.advance(Math.min(10, left));
      for (let i = 0; i < 4; i++) await 0;
    }
  };
  /** One frame, with no pet. */
  window.still = async (source, pose, changes, look) => {
    const renderer = sprite.spriteRenderer(await load(source));
    await renderer.update(look ?? {});
    box.replaceChildren();
    renderer.mount(box);
    renderer.draw({ ...posePreview(pose, { size: 96, time: 0 }), fx: [], ...changes });
  };
  /** The colour in the middle of the body's canvas, or at a point of it counted from the bottom left. */
  window.color = (x, up) => {
    const canvas = box.querySelector('canvas');
    const at = x === undefined ? [canvas.width / 2, canvas.height / 2] : [x, canvas.height - up];
    const [...rgb] = canvas.getContext('2d').getImageData(...at, 1, 1).data.slice(0, 3);
    return rgb.map((value) => value.toString(16).padStart(2, '0')).join('');
  };
`;

export const BACKGROUND = '808080';
const MARGIN = 100;

async function open(openPage, files = {}, options = {}) {
  const css = `body{margin:0;background:#${BACKGROUND}} #box{position:absolute;left:${MARGIN}px;top:${MARGIN}px;width:96px;height:96px}`;
  const page = await openPage({ body: '<div id="box"></div>', css, files: serialise(files), ...options });
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  /** What is on screen: a function from a point of the pet's box to its colour. */
  async function screen() {
    const { data, width } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 260 } }));
    return (x, y) => data.toString('hex', 4 * ((y + MARGIN) * width + x + MARGIN)).slice(0, 6);
  }
  return Object.assign(page, {
    requests,
    screen,
    still: async (...args) => (await page.evaluate((args) => still(...args), args)) ?? screen(),
  });
}

/** Gives a test file `open(files, options)`: a page with the helpers of `SCRIPT`, beside those files. */
export function useSpritePage() {
  const openPage = useBrowser(SCRIPT);
  return (files, options) => open(openPage, files, options);
}
