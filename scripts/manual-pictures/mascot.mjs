// The pictures of what the importer makes of our fennec.
import { readFileSync } from 'node:fs';
import { arrow, box, code, pet, sdk, svgOf, words } from './kit.mjs';

const image = (svg, x, y, side) =>
  `<image x="${x - side / 2}" y="${y}" width="${side}" height="${side}" href="data:image/svg+xml;base64,${btoa(svg)}"/>`;

/** The drawing with its open eyes replaced by one stroked path, and with more drawn over it. */
const withEyes = (art, path, more = '') =>
  art
    .replace(/<g id="eye-(left|right)">.*?<\/g>/gs, '')
    .replace('</svg>', `<path class="edge" fill="none" d="${path}"/>${more}</svg>`);

/** The drawing with all hidden but the layers of these ids. */
const only = (art, ...ids) =>
  art.replace(
    '</style>',
    `* { visibility: hidden } ${ids.map((id) => `#${id}, #${id} *`)} { visibility: visible }</style>`,
  );

/** Each picture's SVG, by its name. */
export async function drawMascot() {
  const art = readFileSync('art/mascot/fennec.svg', 'utf8');
  const imported = await sdk.importCharacter(Buffer.from(art));
  const { character } = imported;

  const moods = {
    'fennec.svg': art,
    'fennec-sleep.svg': withEyes(art, 'M79 112q13 13 26 0M135 112q13 13 26 0M206 84h16l-16 18h16'),
    'fennec-success.svg': withEyes(art, 'M79 116q13-18 26 0M135 116q13-18 26 0'),
    'fennec-error.svg': withEyes(art, 'M82 102l20 20m0-20l-20 20M138 102l20 20m0-20l-20 20'),
  };
  const files = Object.entries(moods).map(([name, svg]) => ({ name, bytes: Buffer.from(svg) }));
  const { drawings } = (await sdk.importCharacter(files)).report;

  const layers = {
    tail: ['tail'],
    ears: ['ear-left', 'ear-right'],
    head: ['head'],
    eyes: ['eye-left', 'eye-right'],
    arms: ['arm-left', 'arm-right'],
  };

  return {
    import: svgOf(760, 180, [
      [box(20, 20, 120, 120), image(art, 80, 28, 104), code(80, 164, 'mascot.svg'), arrow('M152 80L186 80')],
      ['thinking', 'working', 'waiting', 'happy'].map((pose, i) => [
        pet(266 + 138 * i, 8, pose, { character }, 132),
        code(266 + 138 * i, 164, pose),
      ]),
    ]),
    pins: svgOf(sdk.MAP_SIDE, sdk.MAP_SIDE, [sdk.skeletonMap(imported)]),
    moods: svgOf(
      680,
      210,
      Object.entries(moods).map(([name, svg], i) => {
        const x = 85 + 170 * i;
        const [pose] = drawings.find((drawing) => drawing.file === name).poses;
        return [image(svg, x, 14, 112), code(x, 146, name), arrow(`M${x} 154L${x} 174`), words(x, 194, pose)];
      }),
    ),
    layers: svgOf(760, 160, [
      Object.entries(layers).map(([name, ids], i) => {
        const x = 70 + 110 * i;
        const ghost = `<g opacity=".12">${image(art, x, 26, 88)}</g>`;
        return [box(x - 50, 20, 100, 100), ghost, image(only(art, ...ids), x, 26, 88), code(x, 142, name)];
      }),
      [arrow('M574 70L608 70'), pet(680, 6, 'waiting', { character }, 136)],
    ]),
  };
}
