import { expect, test } from 'vitest';
import { makeTrack, toWav } from '../../engine/motion/tracks';
import { useBrowser } from '../../support/browser';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { followMusic } from 'statepet/motion';
  import { makeTrack } from './test/engine/motion/tracks';
  Object.assign(window, { createPet, followMusic, makeTrack, pet: createPet(), heard: [] });
`);

const modeOf = (page) => () => page.evaluate(() => pet.getState().motion);
const tempoOf = (page) => () => page.evaluate(() => heard.at(-1)?.bpm ?? 0);

test('a pet finds the beat in a Web Audio node, dances on it, and rests when it ends', async () => {
  const page = await open({ body: '<button>Play</button>' });
  await page.click('button');
  await page.evaluate(() => {
    const context = new AudioContext();
    const buffer = context.createBuffer(1, 8 * 22050, 22050);
    buffer.copyToChannel(window.makeTrack({ bpm: 150, offset: 0 }), 0);
    window.player = new AudioBufferSourceNode(context, { buffer, loop: true });
    const start = context.currentTime + 0.1;
    player.connect(context.destination);
    player.start(start);
    const beatsSoFar = () => (context.currentTime - context.outputLatency - start) / 0.4;
    followMusic(pet, player, {
      onBeat: (bpm) => heard.push({ bpm, error: Math.abs(beatsSoFar() - Math.round(beatsSoFar())) }),
    });
  });
  const onTheBeat = () =>
    page.evaluate(
      () => heard.length > 3 && heard.slice(-3).every(({ bpm, error }) => Math.abs(bpm - 150) < 2 && error < 0.15),
    );
  await expect.poll(onTheBeat, { timeout: 60_000 }).toBe(true);
  await expect.poll(modeOf(page)).toBe('autodance');
  await page.evaluate(() => player.stop());
  await expect.poll(modeOf(page)).toBe('idle');
  expect(page.errors).toEqual([]);
});

test.each(['captured', 'routed by the app'])(
  'it hears a media element whose sound is %s, after a stop and a change of song too',
  async (way) => {
    const song = (bpm, seconds) => toWav(makeTrack({ bpm, seconds, sampleRate: 8000 }), 8000);
    const files = { 'first.wav': song(150, 0.5), 'song.wav': song(100, 60) };
    const page = await open({ body: '<button>Play</button><audio src="/first.wav"></audio>', files });
    await page.click('button');
    await page.evaluate(async (way) => {
      const audio = document.querySelector('audio');
      let sound = audio;
      if (way !== 'captured') {
        sound = new AudioContext().createMediaElementSource(audio);
        sound.connect(sound.context.destination);
      }
      const stop = followMusic(pet, sound);
      await audio.play();
      await new Promise((ended) => audio.addEventListener('ended', ended));
      stop();
      window.other = createPet();
      other.setMotion('off');
      followMusic(other, sound, { onBeat: () => Object.assign(window, { otherHeard: true }) });
      window.stop = followMusic(pet, sound, { onBeat: (bpm) => heard.push({ bpm }) });
      audio.src = '/song.wav';
      await audio.play();
    }, way);
    await expect.poll(async () => Math.abs((await tempoOf(page)()) - 100), { timeout: 60_000 }).toBeLessThan(2);
    await expect
      .poll(() => page.evaluate(() => [pet.getState().motion, window.otherHeard, other.getState().motion]))
      .toEqual(['autodance', true, 'off']);
    await page.evaluate(() => [stop(), other.dispose()]);
    expect(await modeOf(page)()).toBe('idle');
    expect(page.errors).toEqual([]);
  },
);

test('what cannot be heard is refused at the call', async () => {
  const page = await open();
  const messages = await page.evaluate(() => {
    const foreign = Object.assign(document.createElement('audio'), {
      preload: 'none',
      src: `http://localhost:${location.port}/song.wav`,
    });
    return [foreign, 'song.mp3', document.body].map((source) => {
      try {
        return followMusic(pet, source);
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(messages).toEqual(
    [/set crossorigin/, /source must be/, /source must be/].map((text) => expect.stringMatching(text)),
  );
});
