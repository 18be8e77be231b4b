import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { LottieValidator } from '@lottie-animation-community/lottie-specs';
import Ajv from 'ajv/dist/2020';
import { strFromU8, unzipSync } from 'fflate';
import { STATUSES } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { importCharacter } from 'statepet/import';
import { beforeAll, describe, expect, it } from 'vitest';
import { drawFrames } from '../../../src/tools/export/draw';
import { makeLottie } from '../../../src/tools/export/lottie/export';
import { loadSvgPainter } from '../../../src/tools/pictures/resvg';
import { useBrowser } from '../../support/browser';

const { resolve } = createRequire(import.meta.url);
const SCHEMA = String(readFileSync(resolve('@lottie-animation-community/lottie-specs/src/data/lottie.schema.json')));
const WASM = readFileSync('node_modules/@lottiefiles/dotlottie-web/dist/dotlottie-player.wasm');
const SIZE = 160;
const PIXELS = Array.from({ length: SIZE * SIZE }, (_, i) => 4 * i);

/** It has what Lottie says in another way than SVG: a skewed gradient, a clip, a hole and quadratic curves. */
const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 240">
  <radialGradient id="g" cx=".4" cy=".3" r=".8" fx=".3" fy=".2"><stop stop-color="#9fe"/><stop offset="1" stop-color="#057"/></radialGradient>
  <path id="b" fill="url(#g)" stroke="#123" stroke-width="4" d="M100 20C140 20 150 60 148 110L190 80Q200 92 192 100L150 140
    L148 225H112V200H88V225H52L50 140L8 160Q0 148 8 140L52 110C50 60 60 20 100 20Z"/>
  <clipPath id="c"><use href="#b"/></clipPath>
  <path clip-path="url(#c)" fill="#e76f51" fill-rule="evenodd" d="M0 165H200V195H0ZM90 172H110V188H90Z"/>
  <circle cx="82" cy="70" r="8" fill="#123"/><circle cx="118" cy="70" r="8" fill="#123"/></svg>`;

const open = useBrowser(`
  import { DotLottie } from '@lottiefiles/dotlottie-web';
  import lottie from 'lottie-web';

  const pixelsOf = (source) => {
    const context = new OffscreenCanvas(${SIZE}, ${SIZE}).getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, ${SIZE}, ${SIZE});
    context.drawImage(source, 0, 0, ${SIZE}, ${SIZE});
    return context.getImageData(0, 0, ${SIZE}, ${SIZE}).data;
  };

  window.players = {
    async 'dotlottie-web'() {
      DotLottie.setWasmUrl('/player.wasm');
      const canvas = document.querySelector('canvas');
      window.player = new DotLottie({ canvas, src: '/pet.lottie', renderConfig: { devicePixelRatio: 1 } });
      await new Promise((loaded) => player.addEventListener('load', loaded));
      window.pixelsAt = (frame) => [player.setFrame(frame), pixelsOf(canvas)][1];
    },
    async 'lottie-web'() {
      const container = document.querySelector('div');
      const player = lottie.loadAnimation({ container, path: '/pet.json', autoplay: false });
      await new Promise((loaded) => player.addEventListener('DOMLoaded', loaded));
      window.pixelsAt = async (frame) => {
        player.goToAndStop(frame, true);
        const image = new Image();
        image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(container.firstChild)], { type: 'image/svg+xml' }));
        await image.decode();
        return pixelsOf(image);
      };
    },
  };
`);

const mascot = async (file) => (await importCharacter(file)).character;

describe.each([
  ['Pip', 150_000, () => defaultCharacter],
  ['a vector mascot', 1_000_000, () => mascot(Buffer.from(DRAWING))],
  ['a bitmap mascot', 1_000_000, async () => mascot((await loadSvgPainter()).png(DRAWING, { width: 400 }))],
])('the Lottie of %s', (name, mostBytes, characterOf) => {
  let character;
  let file;
  let segments;
  let view;
  let text;
  let animation;
  beforeAll(async () => {
    character = await characterOf();
    ({ file, segments, view } = await makeLottie(character, { format: 'lottie', size: SIZE }));
    text = strFromU8(unzipSync(file)['a/pet.json']);
    animation = JSON.parse(text);
  });

  async function play(player) {
    const page = await open({
      body: '<canvas></canvas><div></div>',
      css: `canvas, div { width: ${SIZE}px; height: ${SIZE}px }`,
      files: { 'pet.lottie': Buffer.from(file), 'pet.json': text, 'player.wasm': WASM },
    });
    await page.evaluate((player) => players[player](), player);
    return page;
  }

  it('is small, follows the specification, and has pictures only where the drawing has', () => {
    expect(file.length).toBeLessThan(mostBytes);
    expect(new LottieValidator(Ajv, JSON.parse(SCHEMA)).validate(animation, false)).toEqual([]);
    expect(animation.assets.some(({ p }) => p)).toBe(name.includes('bitmap'));
    expect(animation.markers.map(({ cm }) => cm)).toEqual(expect.arrayContaining([...STATUSES, 'done', 'happy']));
  });

  it.each(['dotlottie-web', 'lottie-web'])('in %s, shows our frames', async (player) => {
    const page = await play(player);
    for (const pose of ['idle', 'working', 'waiting', 'done']) {
      const { frames } = segments.find(({ name }) => name === pose);
      const index = Math.floor(0.37 * frames.length);
      const [{ data }] = await drawFrames([frames[index]], { view, width: SIZE, background: 'white' });
      const shown = await page.evaluate(
        (frame) => pixelsAt(frame),
        animation.markers.find(({ cm }) => cm === pose).tm + index,
      );
      const countOver = (least, other) =>
        PIXELS.filter((at) => [0, 1, 2].some((i) => Math.abs(data[at + i] - other(at + i)) > least)).length;
      const [wrong, figure] = [countOver(64, (at) => shown[at]), countOver(4, () => 255)];
      // The dotLottie players draw a picture half a pixel aside, and shrink it without smoothing.
      const isRough = name.includes('bitmap') && player === 'dotlottie-web';
      expect(wrong / PIXELS.length, pose).toBeLessThan(isRough ? 0.028 : 0.018);
      // The figure fills little of the picture, so a player that drew much of it wrongly would pass the first check.
      expect(wrong / figure, pose).toBeLessThan(isRough ? 0.16 : 0.06);
    }
  });

  it.runIf(name === 'Pip')('goes from any status to any other by its state machine', async () => {
    const page = await play('dotlottie-web');
    const { missed, frame } = await page.evaluate(
      (names) => {
        player.stateMachineLoad('pet');
        player.stateMachineStart();
        const reaches = (name) =>
          player.stateMachineSetStringInput('status', name) && player.stateMachineGetCurrentState() === name;
        const missed = names.flatMap((from) =>
          names.filter((to) => !reaches(from) || !reaches(to)).map((to) => [from, to]),
        );
        reaches('waiting');
        return { missed, frame: player.currentFrame };
      },
      animation.markers.map(({ cm }) => cm),
    );
    const { tm, dr } = animation.markers.find(({ cm }) => cm === 'waiting');
    expect([missed, frame >= tm && frame <= tm + dr]).toEqual([[], true]);
  });
});
