import { followVoice } from 'statepet/voice';
import { $, afterwards, equal, frames, newPet, setPage, until, user } from '../kit.js';

/** Four seconds of a square wave, as an 8-bit WAV file. */
function toneUrl() {
  const samples = Uint8Array.from({ length: 32_000 }, (_, i) => (i % 20 < 10 ? 64 : 192));
  const words = (...values) => Uint32Array.from(values);
  const format = [words(16, 0x10001, 8000, 8000, 0x80001)];
  const parts = ['RIFF', words(36 + samples.length), 'WAVEfmt ', ...format, 'data', words(samples.length), samples];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

/** A playing element that a pet follows, and whether its sound still has a way to the speakers. */
async function followed() {
  setPage('<button>Play</button><audio loop></audio>');
  const audio = Object.assign($('audio'), { src: toneUrl(), captureStream: undefined });
  afterwards(() => audio.pause());
  const routes = [];
  const { createMediaElementSource } = AudioContext.prototype;
  AudioContext.prototype.createMediaElementSource = function (element) {
    routes.push(this);
    return createMediaElementSource.call(this, element);
  };
  afterwards(() => Object.assign(AudioContext.prototype, { createMediaElementSource }));
  const pet = newPet();
  $('button').onclick = () => {
    followVoice(pet, { agent: audio });
    // A machine with no speakers may refuse to play, and then has nothing to silence.
    audio.play().catch(() => audio.dispatchEvent(new Event('playing')));
  };
  const started = new Promise((done) => audio.addEventListener('playing', done));
  const play = () => Promise.all([user.click(20, 10), started]);
  return { pet, routes, play, isHeard: () => routes.every(({ state }) => state === 'running') };
}

export const SOUND = {
  async 'leaves an element alone while Web Audio is suspended'() {
    const { routes, play } = await followed();
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      this.suspend();
      return new Promise(() => {});
    };
    afterwards(() => Object.assign(AudioContext.prototype, { resume }));
    await play();
    await frames(10);
    equal(routes.length, 0, 'The number of rerouted elements');
  },

  async 'keeps an element audible after the pet has gone, and when Web Audio is suspended later'() {
    const { pet, routes, play, isHeard } = await followed();
    await play();
    await frames(30);

    pet.dispose();
    await frames(10);
    equal(isHeard(), true, 'Whether it is heard');
    await Promise.all(routes.map((context) => context.suspend()));
    await until(isHeard, true);
  },
};
