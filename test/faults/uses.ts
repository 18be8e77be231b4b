import { createPet } from 'statepet';
import { toSvg } from 'statepet/svg';
import { createTestClock, posePreview } from 'statepet/testing';
import { parseManifest, readPack } from '../../src/formats/sprite/read';
import { takeAt } from '../../src/render/sprite/player';
import { findNonFinite } from './chance';

export function demandFinite(value) {
  const path = findNonFinite(value, 'result');
  if (path) throw new Error(`${path} is not finite`);
}

export function draw(frame) {
  if (/NaN|Infinity|undefined/.test(toSvg(frame))) throw new Error(`${frame.pose} is not drawn in finite numbers`);
}

/** Throws a pet through the air, which moves every joint and pendulum, and draws it. */
export function live(options, motion = {}) {
  const clock = createTestClock();
  const errors = [];
  const pet = createPet({ seed: 1, clock, onError: (error) => errors.push(error), ...options });
  pet.configureMotion(motion);
  draw(pet.getFrame());
  pet.input({ type: 'key', key: 'ArrowRight', shift: true });
  clock.advance(150);
  draw(pet.getFrame());
  pet.dispose();
  if (errors.length) throw errors[0];
}

/** Reads a sprite pack as `loadSpritePack` does up to decoding, which needs a browser. The manifest comes first. */
export async function readSprites(files) {
  const [[file, manifest]] = Object.entries(files);
  const read = async (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path]) : null);
  return (await readPack(parseManifest(file, Buffer.from(manifest), { name: 'pet', read }))).art;
}

export function playSprites(art) {
  for (const pose of ['idle', 'working', 'happy', 'waking']) {
    for (const poseTime of [0, 1234]) {
      const { selection, wait } = takeAt(art, { ...posePreview(pose), reducedMotion: false, poseTime }, {});
      demandFinite([selection.cell.from, selection.cell.to]);
      if (!(wait > 0)) throw new Error(`${pose} waits ${wait} ms for its next cell`);
    }
  }
}
