// What the pictures are drawn with.
import { writeFileSync } from 'node:fs';
import { importSource } from '../import-source.mjs';

export const sdk = await importSource([
  'statepet',
  'statepet/characters',
  'statepet/faces',
  'statepet/import',
  'statepet/kaomoji',
  'statepet/pixel',
  'statepet/svg',
  'statepet/testing',
  './src/tools/import/sheet-maps',
]);

export const PAPER = '#f4f1fc';

export const figure = (x, y, frame, size = 96) =>
  `<g transform="translate(${x - size / 2} ${y})">${sdk.toSvg(frame, { size })}</g>`;
export const pet = (x, y, pose, options, size) => figure(x, y, sdk.posePreview(pose, options), size);
export const words = (x, y, text) => `<text x="${x}" y="${y}">${text}</text>`;
export const code = (x, y, text) =>
  `<text x="${x}" y="${y}" font-family="monospace" font-size="12" fill="#4b43b8">${text}</text>`;
export const box = (x, y, width, height, fill = '#fff', radius = 10) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}" stroke="#b9b1d8"/>`;
export const arrow = (path) =>
  `<path d="${path}" fill="none" stroke="#7f7bf2" stroke-width="2" marker-end="url(#tip)"/>`;

export const svgOf = (width, height, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="14" text-anchor="middle" fill="#2b2640">
<marker id="tip" viewBox="0 0 8 8" refX="6" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8Z" fill="#7f7bf2"/></marker>
<rect width="${width}" height="${height}" rx="12" fill="${PAPER}"/>
${parts.flat(3).join('\n')}
</svg>
`;

export const save = (file, contents) => writeFileSync(`docs/images/${file}`, contents);
export const write = (name, ...drawing) => save(`${name}.svg`, svgOf(...drawing));

/** A row of poses, each with a line of words and a line of code under it. */
export const strip = (name, cells) =>
  write(
    name,
    140 * cells.length,
    cells.some(([, , written]) => written) ? 160 : 140,
    cells.map(([pose, said, written, options], i) => {
      const x = 70 + 140 * i;
      return [pet(x, 10, pose, options), words(x, 126, said), written ? code(x, 146, written) : []];
    }),
  );
