import { followMusic } from 'statepet/motion';
import { followVoice } from 'statepet/voice';
import { $, afterwards, equal, newPet, pass, setPage, until, user } from '../kit.js';

/** Four seconds of a square wave, as an 8-bit WAV file. */
function toneUrl() {
  const samples = Uint8Array.from({ length: 32_000 }, (_, i) => (i % 20 < 10 ? 64 : 192));
  const words = (...values) => Uint32Array.from(values);
  const format = [words(16, 0x10001, 8000, 8000, 0x80001)];
  const parts = ['RIFF', words(36 + samples.length), 'WAVEfmt ', ...format, 'data', words(samples.length), samples];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

/** Has a pet follow an element in a browser with no `captureStream`, as Safari is, and starts the element. */
async function playFollowed(follow) {
  setPage('<button>Play</button><audio loop></audio>');
  const audio = Object.assign($('audio'), { src: toneUrl(), captureStream: undefined });
  afterwards(() => audio.pause());
  const pet = newPet();
  pass(3000);
  const played = new Promise((resolve) => {
    $('button').onclick = () => {
      follow(pet, audio);
      resolve(audio.play());
    };
  });
  await Promise.all([user.click(20, 10), played]);
  return { pet, audio };
}

/** WebKit and Chromium refuse to route an element twice, so this throws if the pet has taken its sound. */
function checkNotRerouted(audio) {
  const context = new AudioContext();
  afterwards(() => context.close());
  context.createMediaElementSource(audio);
}

export const SOUND = {
  async 'mouths an element that it cannot hear while that plays, and never reroutes its sound'() {
    const { pet, audio } = await playFollowed((pet, agent) => followVoice(pet, { agent }));
    const level = () => pet.getFrame().voice?.level ?? 0;
    await until(() => pet.getState().variant, 'speaking');
    await until(() => level() > 0.7, true);
    await until(() => level() < 0.4, true);
    equal(pet.getState().variant, 'speaking', 'The variant between two syllables');

    audio.pause();
    pass(250);
    equal(level() < 0.05, true, 'Whether its mouth is shut');
    await until(() => pet.getState().base, 'idle');
    await audio.play();
    await until(() => pet.getState().variant, 'speaking');

    pet.dispose();
    equal(audio.paused, false, 'Whether the element is paused');
    checkNotRerouted(audio);
  },

  async 'dances to an element that it cannot hear while that plays, and never reroutes its sound'() {
    const { pet, audio } = await playFollowed(followMusic);
    await until(() => pet.getState().motion, 'autodance');
    audio.pause();
    await until(() => pet.getState().motion, 'idle');
    checkNotRerouted(audio);
  },
};
