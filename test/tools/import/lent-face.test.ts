import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { atRest, BODY, bring, difference, lentTo, painter, svg } from './support';

const EYES = '<circle cx="36" cy="40" r="4" fill="#111"/><circle cx="64" cy="40" r="4" fill="#111"/>';
const SMILE = '<path d="M43 54Q50 62 57 54" fill="none" stroke="#111" stroke-width="2" stroke-linecap="round"/>';
const TEETH = `<path d="M46.5 52h3v7h-3zM50.5 52h3v7h-3z" fill="#fff" stroke="#111" stroke-width="0.8"/>
  <ellipse cx="50" cy="50" rx="7" ry="3.5" fill="#853" stroke="#111" stroke-width="0.8"/>`;

const faceWith = (content) => svg(BODY + EYES + content);

/** The colours in a box, with the face of a pose on the body at rest, so that nothing else has moved. */
function colorsIn(character, pose, [x, y, width, height], background = '#fff') {
  const frame = { ...posePreview('idle', { character }), face: posePreview(pose, { character }).face };
  const { data } = painter.pixels(toSvg(frame, { viewBox: { x: 0, y: 0, width: 100, height: 100 } }), {
    width: 600,
    background,
  });
  return Array.from({ length: 36 * width * height }, (_, i) => {
    const at = 600 * (Math.round(6 * y) + Math.floor(i / (6 * width))) + Math.round(6 * x) + (i % (6 * width));
    return [...data.subarray(4 * at, 4 * at + 3)];
  });
}

const darkShare = (...at) => colorsIn(...at).filter(([red]) => red < 80).length / (36 * at[2][2] * at[2][3]);

describe.each([
  ['shapes', (file) => file],
  ['a flat picture', (file) => painter.png(file, { width: 600 })],
])('a face in %s', (_, saved) => {
  it('is as drawn at rest, frowns in place of its smile when something breaks, and laughs when it is happy', async () => {
    const { character } = await bring(saved(faceWith(SMILE)));
    expect(difference(atRest(character), faceWith(SMILE))).toBeLessThan(0.005);
    const [corner, above] = [
      [42.5, 53.5, 1, 1],
      [49, 54, 2, 2],
    ];
    expect([darkShare(character, 'idle', corner) > 0.9, darkShare(character, 'idle', above)]).toEqual([true, 0]);
    expect(darkShare(character, 'alerting', corner)).toBe(0);
    expect(darkShare(character, 'alerting', above)).toBeGreaterThan(0.4);
    const whole = [38, 50, 24, 14];
    expect(darkShare(character, 'happy', whole)).toBeGreaterThan(1.5 * darkShare(character, 'idle', whole));
  });

  it('opens a mouth behind two front teeth, which stay white', async () => {
    const { character } = await bring(saved(faceWith(TEETH)));
    expect(difference(atRest(character), faceWith(TEETH))).toBeLessThan(0.005);
    const beside = [43, 56, 2, 2];
    expect([darkShare(character, 'idle', beside), darkShare(character, 'happy', beside)]).toEqual([0, 1]);
    expect(Math.min(...colorsIn(character, 'happy', [47.5, 55, 1, 3]).flat())).toBeGreaterThan(235);
  });

  it.each([
    [
      'a tongue',
      '<path d="M41 52h18a9 9 0 0 1-18 0z" fill="#111"/><ellipse cx="50" cy="58" rx="4" ry="2.2" fill="#e22"/>',
    ],
    [
      'a tongue at its edge',
      '<path d="M41 52h18a9 9 0 0 1-18 0z" fill="#111"/><path d="M44 58.7Q50 54 56 58.7a9 9 0 0 1-12 0z" fill="#e22"/>',
    ],
  ])('turns an open smile with %s over when something breaks, and keeps the tongue', async (_, mouth) => {
    const { character } = await bring(saved(faceWith(mouth)));
    expect(difference(atRest(character), faceWith(mouth))).toBeLessThan(0.005);
    const hasTongue = (pose, y) =>
      colorsIn(character, pose, [48, y, 4, 2]).some(([red, green]) => red > 200 && green < 60);
    expect([hasTongue('idle', 53), hasTongue('idle', 58)]).toEqual([false, true]);
    expect([hasTongue('alerting', 53), hasTongue('alerting', 58)]).toEqual([true, false]);
    expect(darkShare(character, 'alerting', [41.5, 52.3, 1, 1])).toBe(0);
  });

  it('frowns with a smile that glows on a screen, as its eyes do', async () => {
    const screen = `${BODY}<rect x="20" y="26" width="60" height="46" rx="8" fill="#123"/>`;
    const { character } = await bring(saved(svg(screen + (EYES + SMILE).replaceAll('#111', '#5ef'))));
    const glows = (pose) => colorsIn(character, pose, [49, 54, 2, 2]).some(([, green]) => green > 200);
    expect(['idle', 'alerting'].map(glows)).toEqual([false, true]);
  });

  it('shuts eyes that bulge from its head with no ring on its face, and keeps the edge of its head', async () => {
    const eyeAt = (x) =>
      `<circle cx="${x}" cy="40" r="14" fill="#fff" stroke="#111"/><circle cx="${x}" cy="40" r="4"/>`;
    const head = '<rect x="25" y="10" width="50" height="90" rx="14" fill="#f0b060"/>';
    const { character } = await bring(saved(svg(head + eyeAt(32) + eyeAt(68))));
    const [onFace, onEdge] = [
      [45.7, 39, 0.5, 2],
      [17.7, 39, 0.5, 2],
    ];
    const rings = (pose) => [onFace, onEdge].map((box) => darkShare(character, pose, box) > 0.5);
    expect(['idle', 'sleeping', 'happy'].map(rings)).toEqual([
      [true, true],
      [false, true],
      [false, true],
    ]);
  });

  it('shuts the eyes of a line drawing with no fill, and not the loops of its ears', async () => {
    const line = svg(`<path d="M20 100V50C20 22 80 22 80 50V100M28 34V18a6 6 0 0 1 12 0V30M72 34V18a6 6 0 0 0-12 0V30"
      fill="none" stroke="#111" stroke-width="4"/><circle cx="36" cy="52" r="4"/><circle cx="64" cy="52" r="4"/>`);
    const { character } = await bring(saved(line));
    expect(difference(atRest(character), line)).toBeLessThan(0.005);
    const [topOfEye, ear] = [
      [35, 49, 2, 1],
      [32, 20, 3, 4],
    ];
    const darks = (pose) => [topOfEye, ear].map((box) => darkShare(character, pose, box) > 0.5);
    expect(['idle', 'sleeping'].map(darks)).toEqual([
      [true, false],
      [false, false],
    ]);
    // On a dark page its face has a pale fill to stand out from.
    expect(Math.min(...colorsIn(character, 'idle', [48, 60, 4, 4], '#000').flat())).toBeGreaterThan(100);
  });

  it('blushes when it is happy, and raises its brows in thought', async () => {
    const { character } = await bring(saved(faceWith('')));
    const isPink = ([, green, blue]) => blue > green;
    const [cheek, forehead] = [
      [20, 44, 20, 12],
      [56, 24, 16, 9],
    ];
    expect(['idle', 'happy'].map((pose) => colorsIn(character, pose, cheek).some(isPink))).toEqual([false, true]);
    expect(['idle', 'thinking'].map((pose) => darkShare(character, pose, forehead) > 0.03)).toEqual([false, true]);
  });
});

it.each([
  ['nothing', ''],
  ['a nose', '<ellipse cx="50" cy="52" rx="5" ry="3.5" fill="#111"/>'],
  [
    'a glint on its nose',
    '<ellipse cx="50" cy="52" rx="3.4" ry="5" fill="#111"/><circle cx="50" cy="51" r="1.2" fill="#fff"/>',
  ],
  ['a beak', '<path d="M43 50h14l-7 7z" fill="#e30"/>'],
  ['a moustache', '<path d="M41 58Q50 48 59 58" fill="none" stroke="#111" stroke-width="3"/>'],
  ['a nose that its smile hangs from', `<path d="M46 48h8l-3.3 4v6h-1.4v-6z" fill="#111"/>${SMILE}`],
])('lends no mouth to a face with %s below its eyes', async (_, content) => {
  expect(lentTo((await bring(faceWith(content))).character)).not.toContain('lips');
});

it('lends no second pair of brows', async () => {
  const BROWS = '<path d="M31 26Q36 23 41 26M59 26Q64 23 69 26" fill="none" stroke="#421" stroke-width="1.6"/>';
  const [bare, browed] = [await bring(faceWith('')), await bring(faceWith(BROWS))];
  expect([lentTo(bare.character), lentTo(browed.character)]).toEqual([['browLeft', 'browRight', 'cheek'], ['cheek']]);
});

it('lends no second blush', async () => {
  const CHEEKS =
    '<g fill="#f9a"><ellipse cx="31" cy="50" rx="4" ry="2.5"/><ellipse cx="69" cy="50" rx="4" ry="2.5"/></g>';
  expect(lentTo((await bring(faceWith(CHEEKS))).character)).not.toContain('cheek');
});

it('lets a named mouth open by itself, and lends it only the mouths that it cannot make', async () => {
  const { character } = await bring(faceWith(SMILE.replace('<path', '<path id="mouth"')));
  const isLent = (pose) => toShapes(posePreview(pose, { character })).some(({ key }) => key.startsWith('part:lips'));
  expect(['idle', 'speaking', 'happy', 'alerting'].map(isLent)).toEqual([false, false, false, true]);
});

it('lends no blush to one cheek alone', async () => {
  const STRAP = '<path d="M52 45h38v16H52z" fill="#222"/>';
  const cheeksOf = async (content) =>
    (await bring(faceWith(content))).character.parts.filter(({ feature }) => feature === 'cheek').length;
  expect([await cheeksOf(''), await cheeksOf(STRAP)]).toEqual([2, 0]);
});
