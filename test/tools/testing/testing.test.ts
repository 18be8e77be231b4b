import { createPet, POSES, STATUSES } from 'statepet';
import { catCharacter } from 'statepet/characters';
import { lineFace } from 'statepet/faces';
import { toKaomoji } from 'statepet/kaomoji';
import { svgRenderer, toSvg } from 'statepet/svg';
import { checkRenderer, createTestClock, posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';

describe('posePreview', () => {
  it('gives plain data for every pose, the same each time', () => {
    for (const pose of POSES) {
      const frame = posePreview(pose);
      expect(frame).toMatchObject({ pose, reducedMotion: true });
      expect(JSON.stringify(posePreview(pose))).toBe(JSON.stringify(frame));
      expect(toSvg(JSON.parse(JSON.stringify(frame)))).toBe(toSvg(frame));
    }
  });

  it('draws what a pet under reduced motion draws', () => {
    const settings = { character: catCharacter, face: lineFace, colors: { body: 'teal' } };
    const clock = createTestClock();
    const pet = createPet({ ...settings, clock, reducedMotion: true });
    for (const status of STATUSES) {
      pet.setStatus(status);
      clock.advance(3000);
      const frame = pet.getFrame();
      expect(toSvg(posePreview(status, { ...settings, size: frame.size })), status).toBe(toSvg(frame));
    }
  });

  it('moves with time, and takes a facing, a gaze, a base and progress', () => {
    expect(posePreview('happy', { time: 100 }).joints).not.toEqual(posePreview('happy', { time: 300 }).joints);
    expect(posePreview('idle', { time: 0, facing: 'left', gaze: { x: 0, y: 5 } })).toMatchObject({
      reducedMotion: false,
      facing: 'left',
      face: { gaze: { x: 0, y: 1 } },
    });
    expect(posePreview('away', { base: 'progress', progress: 0.25 }).fx).toMatchObject([{ value: 0.25 }]);
  });

  it.each([
    ['flying', {}, 'pose must be one of'],
    ['idle', null, 'options must be an object'],
    ['idle', { time: Number.NaN }, 'options.time'],
    ['idle', { progress: 60 }, 'options.progress must be from 0 to 1'],
    ['idle', { character: 'cat' }, 'options.character'],
    ['idle', { colors: { body: '"><script>' } }, 'options.colors.body'],
  ])('refuses %s with %j', (pose, options, message) => {
    expect(() => posePreview(pose, options)).toThrow(message);
  });
});

describe('checkRenderer with no DOM', { tags: 'slow' }, () => {
  const draw = () => {};

  it('passes a renderer of text', async () => {
    let text = '';
    const create = () => ({ draw: (frame) => (text = toKaomoji(frame)), play: () => Promise.resolve() });
    await expect(checkRenderer(create, { snapshot: () => text })).resolves.toBeUndefined();
  });

  it.each([
    ['writes to a frame', { draw: (frame) => frame.fx.sort().pop() }, /leaves it unchanged/],
    ['assumes a joint', { draw: (frame) => frame.joints.head.x }, /idle on a one-part character/],
    ['assumes a platform', { draw: (frame) => frame.altitude.toFixed() }, /thrown with no platform below/],
    ['assumes it knows each variant', { draw: ({ variant }) => variant && [][variant].art }, /the variant compacting/],
    ['writes to a prop', { draw: ({ props }) => props?.[0].parts.pop() }, /leaves it unchanged/],
    ['assumes a journey', { draw, travel: (journey) => journey.frames() }, /taking back a hop/],
    ['gives no time', { draw, nextChange: () => Number.NaN }, /nextChange gives.*NaN/],
    ['returns no promise', { draw, play: () => true }, /neither a promise nor undefined/],
    ['rejects', { draw, play: () => Promise.reject(new Error('lost')) }, /rejected with lost/],
    ['never ends a clip', { draw, play: () => new Promise(() => {}) }, /hopping: it had not ended/],
  ])('fails one that %s', async (_, renderer, message) => {
    await expect(checkRenderer(() => renderer)).rejects.toThrow(message);
  });

  it("keeps a renderer that writes to its frames from harming other pets' art", async () => {
    const before = JSON.stringify(posePreview('waiting'));
    await expect(checkRenderer(() => ({ draw: ({ props }) => props?.[0].parts.pop() }))).rejects.toThrow();
    expect(JSON.stringify(posePreview('waiting'))).toBe(before);
  });

  it('fails one that hides work', async () => {
    await expect(checkRenderer(() => ({ draw }), { snapshot: () => 'cat' })).rejects.toThrow('working looks like idle');
  });

  it('fails one that falls back to idle for an unknown variant', async () => {
    let shown;
    const create = () => ({ draw: ({ pose, variant }) => (shown = variant ? 'idle' : pose) });
    await expect(checkRenderer(create, { snapshot: () => shown })).rejects.toThrow(
      'a variant of working looks like idle',
    );
  });

  it('says what it needs', async () => {
    await expect(checkRenderer(svgRenderer)).rejects.toThrow('needs a DOM');
    await expect(checkRenderer(svgRenderer())).rejects.toThrow('create must be a function');
    await expect(checkRenderer(() => ({}))).rejects.toThrow('a renderer with a draw method');
  });
});
