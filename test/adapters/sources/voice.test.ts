import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';

function speak(text, ...options) {
  try {
    return execFileSync('espeak-ng', ['-v', 'en-us', ...options, '--stdout', text]);
  } catch (cause) {
    throw new Error('These tests make their speech with espeak-ng. Install it, and put it on the PATH.', { cause });
  }
}

const files = {
  'answer.wav': speak('Hello there, I found three flights to Paris. The first one leaves on Monday morning.'),
  'question.wav': speak('Wait, what about Rome?', '-v', 'en+f3'),
  'vowels.wav': speak("[['i: _:_: 'o: _:_: 'A: m m m]]", '-s', '90'),
};

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { createTestClock } from 'statepet/testing';
  import { followVoice } from 'statepet/voice';

  const load = async (context, name) => context.decodeAudioData(await (await fetch(name + '.wav')).arrayBuffer());
  const shown = ({ base, variant }) => variant ?? base;

  /** Plays a scene offline, in step with a test clock, and gives what the pet showed every 20 ms. */
  async function rehearse({ seconds, status, noise = 0, ...sides }) {
    const context = new OfflineAudioContext(1, seconds * 48000, 48000);
    const nodes = { agent: context.createGain(), user: context.createGain() };
    for (const [side, node] of Object.entries(nodes)) {
      for (const { say, at = 0, gain = 1 } of sides[side] ?? []) {
        const player = new AudioBufferSourceNode(context, { buffer: await load(context, say) });
        player.connect(new GainNode(context, { gain })).connect(node);
        player.start(at);
      }
    }
    const hiss = context.createBuffer(1, context.length, 48000);
    let seed = 1;
    hiss.copyToChannel(hiss.getChannelData(0).map(() => noise * ((seed = (seed * 16807) % 2147483647) / 2 ** 30 - 1)), 0);
    const room = new AudioBufferSourceNode(context, { buffer: hiss });
    room.connect(nodes.user);
    room.start();
    nodes.agent.connect(context.destination);

    const clock = createTestClock();
    const pet = createPet({ seed: 1, clock });
    clock.advance(3000);
    if (status) pet.setStatus(status);
    const samples = [];
    const { input } = pet;
    let now = 0;
    followVoice(Object.create(pet, { input: { value: (sample) => input(sample, samples.push({ at: now, ...sample })) } }), nodes);
    const steps = [];
    for (let at = 20; at < seconds * 1000; at += 20) {
      context.suspend(at / 1000).then(() => {
        now = at;
        clock.advance(20);
        steps.push({ at, shows: shown(pet.getState()), level: pet.getFrame().voice?.level ?? 0 });
        context.resume();
      });
    }
    const sound = (await context.startRendering()).getChannelData(0);
    const isLoud = (sample) => Math.abs(sample) > 0.02;
    const turns = steps.filter((step, i) => step.shows !== steps[i - 1]?.shows);
    return { steps, turns, samples, soundFrom: sound.findIndex(isLoud) / 48, soundTo: sound.findLastIndex(isLoud) / 48 };
  }

  Object.assign(window, { createPet, followVoice, load, shown, rehearse });
`);

const begin = () => open({ body: '<button>Talk</button>', files });
const rehearse = (page, scene) => page.evaluate((given) => rehearse(given), scene);
const order = ({ turns }) => turns.map(({ shows }) => shows);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('with speech played in step with a test clock', () => {
  it('speaks through the pauses, moves the mouth with the sound, and sends nothing in silence', async () => {
    const run = await rehearse(await begin(), { seconds: 7.5, agent: [{ say: 'answer', at: 0.5 }] });
    const opened = run.steps.filter(({ level }) => level > 0.05).map(({ at }) => at);
    expect(order(run)).toEqual(['idle', 'speaking', 'idle']);
    expect(Math.abs(opened[0] - run.soundFrom)).toBeLessThan(80);
    expect(Math.abs(opened.at(-1) - run.soundTo)).toBeLessThan(150);
    expect(opened.filter((at, i) => at - opened[i - 1] > 200)).not.toEqual([]);
    expect(run.samples.filter(({ at }) => at < 500 || at > run.soundTo + 150)).toEqual([]);
    expect(run.samples.length).toBeLessThan((25 * (run.soundTo - run.soundFrom)) / 1000);
  });

  it('opens as wide for a quiet voice as for a loud one', async () => {
    const page = await begin();
    const opening = async (gain) => {
      const run = await rehearse(page, { seconds: 2.5, agent: [{ say: 'answer', at: 0.1, gain }] });
      expect(order(run)).toEqual(['idle', 'speaking']);
      return mean(run.steps.map(({ level }) => level));
    };
    const loud = await opening(1);
    expect(loud).toBeGreaterThan(0.35);
    expect(await opening(0.04)).toBeCloseTo(loud, 1);
  });

  it('is wide on "ee", round on "oh", and shut on "mm"', async () => {
    const { samples, soundTo } = await rehearse(await begin(), { seconds: 4, agent: [{ say: 'vowels' }] });
    const sounds = [[]];
    for (const sample of samples) sample.level ? sounds.at(-1).push(sample) : sounds.push([]);
    const [ee, oh] = sounds.map((sound) => mean(sound.map(({ shape }) => shape)));
    expect(ee).toBeGreaterThan(0.6);
    expect(oh).toBeLessThan(-0.6);
    expect(soundTo - samples.findLast(({ level }) => level).at).toBeGreaterThan(150);
  });

  it('yields at once when the user cuts in, and answers at once after a question', async () => {
    const page = await begin();
    const cut = await rehearse(page, {
      seconds: 4.5,
      agent: [{ say: 'answer', at: 0.1 }],
      user: [{ say: 'question', at: 1, gain: 0.2 }],
    });
    expect(order(cut)).toEqual(['idle', 'speaking', 'listening', 'speaking']);
    expect(cut.turns[2].at).toBeLessThan(1200);
    const reply = await rehearse(page, {
      seconds: 2.5,
      user: [{ say: 'question' }],
      agent: [{ say: 'answer', at: 1.8 }],
    });
    expect(order(reply)).toEqual(['idle', 'listening', 'speaking']);
    expect(reply.turns[2].at - reply.soundFrom).toBeLessThan(80);
  });

  it("takes neither the agent's echo nor the room's noise for the user", async () => {
    const page = await begin();
    const echo = await rehearse(page, {
      seconds: 2.5,
      noise: 0.001,
      agent: [{ say: 'answer', at: 0.2 }],
      user: [{ say: 'answer', at: 0.28, gain: 0.03 }],
    });
    expect(order(echo)).toEqual(['idle', 'speaking']);
    const fan = await rehearse(page, { seconds: 5, noise: 0.03, user: [{ say: 'question', at: 4 }] });
    expect(fan.steps.filter(({ at }) => at === 3900 || at === 4300).map(({ shows }) => shows)).toEqual([
      'idle',
      'listening',
    ]);
  });

  it.each(['waiting', 'alerting'])("never hides %s, nor mouths the user's words under it", async (status) => {
    const scene = { seconds: 2.5, status, user: [{ say: 'question' }], agent: [{ say: 'answer', at: 2 }] };
    const run = await rehearse(await begin(), scene);
    expect(order(run)).toEqual([status]);
    expect(run.samples[0].at).toBeGreaterThan(2000);
  });
});

describe('with live sound', () => {
  const shows = (page, status) => expect.poll(() => page.evaluate(() => shown(pet.getState()))).toBe(status);

  it('hears each kind of source, and leaves it playing', async () => {
    const page = await begin();
    await page.click('button');
    await page.evaluate(async () => {
      const context = new AudioContext();
      const player = new AudioBufferSourceNode(context, { buffer: await load(context, 'answer'), loop: true });
      const { stream } = player.connect(context.createMediaStreamDestination());
      const [track] = stream.getTracks();
      const later = new MediaStream();
      const file = Object.assign(new Audio('answer.wav'), { loop: true });
      const live = Object.assign(new Audio(), { srcObject: stream });
      window.pets = [player, stream, track, later, file, live].map((agent) => {
        const pet = createPet();
        return { pet, stop: followVoice(pet, { agent }) };
      });
      later.addTrack(track);
      player.start();
      await Promise.all([file.play(), live.play()]);
      window.playing = () => [track.readyState, context.state, file.paused, live.paused];
    });
    const all = () => page.evaluate(() => pets.map(({ pet }) => shown(pet.getState())));
    await expect.poll(all).toEqual(Array(6).fill('speaking'));
    await page.evaluate(() => pets.map(({ stop }) => stop()));
    expect(await all()).toEqual(Array(6).fill('idle'));
    expect([await page.evaluate(() => playing()), page.errors]).toEqual([['live', 'running', false, false], []]);
  });

  it('falls silent when the context is suspended in the middle of a sound', async () => {
    const page = await begin();
    await page.click('button');
    await page.evaluate(() => {
      window.tone = new OscillatorNode(new AudioContext());
      tone.start();
      window.pet = createPet();
      followVoice(pet, { agent: tone });
    });
    await shows(page, 'speaking');
    await page.evaluate(() => tone.context.suspend());
    await shows(page, 'idle');
  });

  it('refuses what is not a sound', async () => {
    const page = await begin();
    const messages = await page.evaluate(() => {
      const [video] = document.createElement('canvas').captureStream().getTracks();
      return [{}, { agent: 'voice.mp3' }, { agent: new MediaStream(), user: video }].map((options) => {
        try {
          return followVoice(createPet(), options);
        } catch (error) {
          return error.message;
        }
      });
    });
    expect(messages).toEqual(
      [/agent or options.user/, /agent must be/, /user must be/].map((text) => expect.stringMatching(text)),
    );
  });
});
