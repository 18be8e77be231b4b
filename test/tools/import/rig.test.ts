import { POSES } from 'statepet';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { pathBounds } from '../../../src/engine/path';
import { meaningOfName } from '../../../src/tools/import/names';
import { atRest, BODY, bring, difference, FENNEC, featuresOf, painter, roleOf, svg } from './support';

const fennec = await bring(FENNEC);
const dot = (x, y, r, fill = '#222', more = '') => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${more}/>`;
const pair = (draw) => draw(36) + draw(64);
const RINGED = pair((x) => dot(x, 40, 9, '#fff', 'stroke="#222"') + dot(x + 2, 41, 4));
const EYES = ['eyeLeft', 'eyeRight', 'lidLeft', 'lidRight'];
const WITH_PUPILS = [...EYES, 'pupilLeft', 'pupilRight'];

describe('names', () => {
  it.each([
    ['arm-left', 'arm', 'Left'],
    ['ear_R', 'ear', 'Right'],
    ['Tail', 'tail'],
    ['leftWing2', 'arm', 'Left'],
    ['LArm', 'arm', 'Left'],
    ['ARMRIGHT', 'arm', 'Right'],
    ['Leg.L', 'foot', 'Left'],
    ['eye_x5F_right_1_', 'eye', 'Right'],
    ['Left eye brow', 'headwear', 'Left'],
    ['heart'],
    ['details'],
    ['alarm'],
  ])('reads %s', (name, kind, side) => {
    const meaning = meaningOfName(name);
    expect([meaning?.kind, meaning?.side]).toEqual([kind, side]);
  });
});

describe('named layers', () => {
  it('become joints that turn where they join their parents', () => {
    const joints = Object.fromEntries(
      fennec.character.joints.flatMap((joint) => (joint.role ? [[joint.role, joint]] : [])),
    );
    expect(Object.keys(joints).sort().join(' ')).toBe(
      'armLeft armRight body earLeft earRight footLeft footRight head root tail',
    );
    expect([joints.earLeft.parent, joints.tail.parent]).toEqual(['head', 'body']);
    const near = (x, y) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) });
    expect([joints.head.pivot, joints.armLeft.pivot, joints.earLeft.pivot]).toEqual([
      near(52, 66),
      near(39, 73),
      near(38, 38),
    ]);
    expect(fennec.character.swings.flatMap(({ id, baked }) => (baked ? [] : id)).sort()).toEqual([
      'earLeft',
      'earRight',
      'tail',
    ]);
    expect(fennec.report.layers).toContainEqual({ id: 'tail', role: 'tail', parts: ['tail', 'tail-2', 'tail-3'] });
  });

  it('never come off, in any pose', async () => {
    const stick = (id, d) => `<path id="${id}" d="${d}" stroke="#000" stroke-width="4"/>`;
    const { character } = await bring(
      svg(
        stick('arm-l', 'M31 60 12 66') +
          stick('arm-r', 'M69 60 88 45') +
          stick('leg-l', 'M42 79V100') +
          stick('leg-r', 'M58 79V100') +
          `${stick('antenna', 'M50 21V10')}<rect x="30" y="50" width="40" height="30"/>${dot(50, 35.5, 15, '#000', 'id="head"')}`,
      ),
    );
    expect(character.joints.length).toBe(8);
    /** How many separate islands the body is drawn as. */
    function islands(frame) {
      const bare = { ...frame, fx: [], props: [], altitude: null, sink: 0 };
      const { data, width } = painter.pixels(toSvg(bare, { viewBox: { x: -25, y: -35, width: 150, height: 150 } }), {
        width: 150,
      });
      let count = 0;
      for (let start = 3; start < data.length; start += 4) {
        if (data[start] < 100) continue;
        count++;
        for (const waiting = [start]; waiting.length; ) {
          const at = waiting.pop();
          if (data[at] > 30) waiting.push(at - 4, at + 4, at - 4 * width, at + 4 * width);
          data[at] = 0;
        }
      }
      return count;
    }
    expect(
      POSES.filter((pose) =>
        [undefined, 400, 1100].some((time) => islands(posePreview(pose, { character, time })) > 1),
      ),
    ).toEqual([]);
  });

  it("come from editors' labels, and take their side from where they are", async () => {
    const { character } = await bring(
      svg(
        `${BODY}<g id="layer1" inkscape:label="Right Arm">${dot(16, 60, 5)}</g><g data-name="Feet"><path d="M30 90h10v10H30zM60 90h10v10H60z"/></g>`,
      ),
    );
    expect(character.parts.map(({ joint }) => joint)).toEqual(['body', 'armLeft', 'footLeft', 'footRight']);
  });

  it('take along the unnamed shapes that are painted on them', async () => {
    const { character } = await bring(
      svg(
        `<rect x="30" y="50" width="40" height="50"/>${dot(50, 35, 25, 'tan', 'id="head"') + dot(50, 30, 4, 'red', 'id="gem"') + dot(50, 80, 4, 'red', 'id="button"')}`,
      ),
    );
    expect([roleOf(character, 'gem'), roleOf(character, 'button')]).toEqual(['head', 'body']);
  });

  it('can be corrected', async () => {
    const { character } = await bring(FENNEC, {
      parts: { TAIL: 'none', scarf: 'tail', 'arm-left': 'remove', 'ear-left': 'antenna' },
    });
    expect(['tail', 'scarf', 'ear-left'].map((id) => roleOf(character, id))).toEqual(['body', 'tail', 'antenna']);
    expect(character.parts.map(({ id }) => id)).not.toContain('arm-left');
    await expect(bring(FENNEC, { parts: { wing: 'tail' } })).rejects.toThrow(
      /no layer "wing"; it has "tail", "foot-left"/,
    );
    await expect(bring(FENNEC, { parts: { tail: 'rudder' } })).rejects.toThrow(/role of "tail" must be one of head/);
  });
});

describe('eyes', () => {
  it('are found by name, with their pupils and the mouth', () => {
    expect(featuresOf(fennec.character)).toEqual([...WITH_PUPILS, 'mouth'].sort());
  });

  it.each([
    ['dots', pair((x) => dot(x, 40, 4)), EYES],
    ['dots in one path', '<path d="M32 36h6v9h-6zM62 36h6v9h-6z"/>', EYES],
    [
      'dots above cheeks and nostrils',
      pair((x) => dot(x, 40, 4) + dot(x, 55, 6, '#f88')) + dot(47, 50, 1.5) + dot(53, 50, 1.5),
      EYES,
    ],
    ['whites with pupils', RINGED, WITH_PUPILS],
    ['both in one named layer', `<g id="Eyes">${pair((x) => dot(x, 85, 8, '#fff') + dot(x, 85, 3))}</g>`, WITH_PUPILS],
    ['large dots that nearly touch', dot(38, 40, 10) + dot(62, 40, 10), EYES],
    [
      'whites of two sizes',
      dot(35, 40, 12, '#fff') + dot(35, 41, 4) + dot(63, 42, 7, '#fff') + dot(63, 42, 3),
      WITH_PUPILS,
    ],
    ['cheeks alone', pair((x) => dot(x, 45, 6, '#f88')), []],
    ['three spots in a row', dot(30, 40, 4) + dot(50, 40, 4) + dot(70, 40, 4), []],
    ['buttons low on the body', pair((x) => dot(x, 85, 4)), []],
    ['unlike shapes', dot(36, 40, 3) + dot(64, 40, 8), []],
    ['two letters', pair((x) => `<path fill-rule="evenodd" d="M${x - 6} 34h12v14h-12zM${x - 4} 36h8v10h-8z"/>`), []],
  ])('are told from other shapes: %s', async (_, content, features) => {
    const { character } = await bring(svg(BODY + content));
    expect(featuresOf(character)).toEqual(features);
    expect(difference(atRest(character), svg(BODY + content))).toBeLessThan(0.004);
  });

  it('are not taken from ears with dark insides', async () => {
    const ears = [20, 80].map((x) => dot(x, 20, 10, '#fff', 'stroke="#000"') + dot(x, 20, 5)).join('');
    const { character } = await bring(svg(`${ears}${dot(50, 60, 40, '#fff', 'stroke="#000"')}`));
    expect(featuresOf(character)).toEqual([]);
  });

  const HEAD = dot(50, 60, 40, '#c75');
  const ears = (draw) => draw(23) + draw(77);
  const oval = (x, rx, ry, fill) => `<ellipse cx="${x}" cy="30" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
  const whites = pair((x) => dot(x, 45, 9, '#fff') + dot(x, 45, 4));
  it.each([
    [
      'the dark insides of ears',
      ears((x) => dot(x, 20, 9, '#c75') + dot(x, 20, 5.5, '#222')) + HEAD + pair((x) => dot(x, 45, 3.5)),
    ],
    ['white ears with black insides', HEAD + ears((x) => oval(x, 14, 7, '#fff') + oval(x, 9, 4, '#000')) + whites],
    ['a snout', HEAD + whites + dot(50, 57, 7, '#fbc') + dot(50, 57, 3)],
    ['larger nostrils', HEAD.replace('c75', 'fdb') + pair((x) => dot(x, 45, 4, '#000') + dot(x, 70, 5.9, '#333'))],
  ])('are the only shapes that shut, beside %s', async (_, content) => {
    const { character } = await bring(svg(content));
    const lids = character.parts
      .filter(({ feature }) => feature?.startsWith('lid'))
      .map(({ path }) => pathBounds(path));
    expect(lids).toHaveLength(2);
    for (const { x, y, height } of lids) {
      expect(Math.abs(x - 50)).toBeLessThan(26);
      expect(Math.abs(y + height / 2 - 46)).toBeLessThan(8);
    }
  });

  it('are not taken from pale ears on a dark head', async () => {
    const pale = ears((x) => dot(x, 20, 9, '#321') + dot(x, 20, 5, '#e93'));
    expect(featuresOf((await bring(svg(pale + dot(50, 60, 40, '#321')))).character)).toEqual([]);
  });

  it('bend a box that they are the face of, and leave a card rigid', async () => {
    const box = '<rect x="10" y="10" width="80" height="90" fill="#9cf"/>';
    const [face, card] = [pair((x) => dot(x, 40, 4)), dot(50, 45, 16, '#fd6') + dot(44, 42, 2) + dot(56, 42, 2)];
    expect((await bring(svg(box + face))).character.skin).toBeDefined();
    const { character } = await bring(svg(box + card));
    expect(featuresOf(character)).toEqual(EYES);
    expect(character.skin).toBeUndefined();
  });

  it('are cut out of a flat picture, and shut', async () => {
    const { character } = await bring(painter.png(svg(BODY + RINGED), { width: 500 }));
    expect(difference(atRest(character), svg(BODY + RINGED))).toBeLessThan(0.005);
    const frame = posePreview('idle', { character });
    const shut = toSvg(
      { ...frame, altitude: null, face: { ...frame.face, openness: 0 } },
      { viewBox: { x: 34, y: 34, width: 4, height: 4 } },
    );
    expect(difference(shut, svg('<rect width="100" height="100" fill="#f0b060"/>'))).toBeLessThan(0.02);
  });

  /** The least and the most red in a box, with its eyes open and with them shut. */
  async function redsOf(file, viewBox) {
    const frame = posePreview('idle', { character: (await bring(file)).character });
    return [1, 0].map((openness) => {
      const picture = toSvg({ ...frame, altitude: null, face: { ...frame.face, openness } }, { viewBox });
      const reds = painter.pixels(picture, { width: 20 }).data.filter((_, at) => at % 4 === 0);
      return { least: Math.min(...reds), most: Math.max(...reds) };
    });
  }

  it.each([
    ['in a flat picture', () => painter.png(svg(BODY + RINGED), { width: 500 })],
    ['in shapes', () => svg(BODY + RINGED)],
  ])('leave no ring on the face when they shut, %s', async (_, file) => {
    const [open, shut] = await redsOf(file(), { x: 32, y: 28, width: 5, height: 9 });
    expect(open.least).toBeLessThan(100);
    expect(shut.least).toBeGreaterThan(220);
  });

  it('keep the outline of an eye that bulges out of the head, and cover its white with skin', async () => {
    const file = svg(BODY + [36, 86].map((x) => dot(x, 40, 10) + dot(x, 40, 9, '#fff') + dot(x, 41, 4)).join(''));
    const { character } = await bring(file);
    const eye = character.face.x + character.face.width;
    const y = character.face.y + character.face.height / 2;
    const [, edge] = await redsOf(file, { x: eye - 2, y: y - 3, width: 1.6, height: 2 });
    const [white, lid] = await redsOf(file, { x: eye - 6, y: y - 4, width: 2, height: 2 });
    expect(edge.least).toBeLessThan(100);
    expect([white.least, lid.least, lid.most]).toEqual([255, 0xf0, 0xf0]);
  });

  it('are left alone on request, and ours are drawn only on request', async () => {
    const ours = ({ character }) =>
      toShapes(posePreview('idle', { character })).some(({ key }) => key.startsWith('face:'));
    expect(featuresOf((await bring(svg(BODY + RINGED), { findEyes: false })).character)).toEqual([]);
    expect([ours(await bring(svg(BODY))), ours(await bring(svg(BODY), { face: 'cute' }))]).toEqual([false, true]);
  });
});

describe('turning', () => {
  const lopsided = (id) => svg(`${BODY}<rect id="${id}" x="15" y="50" width="25" height="25"/>`);
  const sides = async (file, options) => {
    const { character } = await bring(file, options);
    return ['left', 'right'].filter((facing) => difference(atRest(character, facing), lopsided('a')) < 0.01);
  };

  it('shows a side view as drawn when it faces that way, and mirrored when it turns', async () => {
    expect(await sides(lopsided('a'), { facing: 'left' })).toEqual(['left']);
    expect(await sides(lopsided('a'), { facing: 'right' })).toEqual(['right']);
    expect(await sides(painter.png(lopsided('a')), { facing: 'left' })).toEqual(['left']);
  });

  it('never mirrors a front view, or lettering', async () => {
    expect(await sides(lopsided('a'))).toEqual(['left', 'right']);
    expect(await sides(lopsided('Logo'), { facing: 'left' })).toEqual(['left', 'right']);
  });
});
