import { readFileSync } from 'node:fs';
import encode, { init as initEncoder } from '@jsquash/webp/encode.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atRest, BODY, bring, difference, FENNEC, painter, svg } from './support';

const STOPS = '<stop stop-color="#e02"/><stop offset="1" stop-color="#04f" stop-opacity=".6"/>';
const SQUARE = 'x="25" y="30" width="50" height="50"';
const pngOf = (markup, width = 200) => Buffer.from(painter.png(markup, { width }));
const imagesIn = ({ parts }) => parts.filter(({ image }) => image).length;

describe('at rest it is the drawing', () => {
  it.each(
    Object.entries({
      'relative commands and arcs': '<path d="m30 40a20 12 30 1 1 30 20s-10 20-20 10t-12-5z" fill="navy"/>',
      'a fill rule': '<path d="M25 30h50v50h-50zM35 40h30v30h-30z" fill-rule="evenodd"/>',
      'nested transforms':
        '<g transform="rotate(20 50 50)"><g transform="skewX(10) scale(.5)"><rect x="50" y="70" width="70" height="70"/></g></g>',
      'classes and use':
        '<style>.a{fill:teal}</style><defs><circle id="c" class="a" r="14"/></defs><use href="#c" x="40" y="40"/><use href="#c" x="60" y="75"/>',
      'a gradient on a box': `<linearGradient id="g" x2="1" y2="1">${STOPS}</linearGradient><rect x="15" y="40" width="70" height="30" fill="url(#g)"/>`,
      'a turned radial gradient': `<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" fx=".4" gradientTransform="translate(50 55) rotate(40) scale(30 12)">${STOPS}</radialGradient><rect ${SQUARE} fill="url(#g)"/>`,
      'caps, joins and paint order':
        '<path d="M30 70 50 35 70 70" fill="#fff" stroke="#000" stroke-width="16" stroke-linecap="square" paint-order="stroke"/>',
      'a translucent fill in a solid line': `<rect ${SQUARE} fill-opacity=".3" stroke="#00f" stroke-width="8"/>`,
      'nested clips': `<clipPath id="a"><circle cx="40" cy="50" r="25"/></clipPath><clipPath id="b" transform="translate(20)"><circle cx="40" cy="50" r="25"/></clipPath><g clip-path="url(#a)"><rect ${SQUARE} clip-path="url(#b)"/></g>`,
      'hidden and off-page shapes': `<rect ${SQUARE} display="none"/><rect ${SQUARE} visibility="hidden"/><rect x="200" width="50" height="50"/>`,
    }),
  )('keeps %s as vectors', async (_, content) => {
    const { character, report } = await bring(svg(BODY + content));
    expect(difference(atRest(character), svg(BODY + content))).toBeLessThan(0.004);
    expect([imagesIn(character), report.warnings]).toEqual([0, []]);
  });

  it('leaves out a sketch far off the page, which resvg by itself crashes on', async () => {
    const { character } = await bring(svg(`${BODY}<rect x="900" width="50" height="50" opacity=".5"/>`));
    expect(difference(atRest(character), svg(BODY))).toBeLessThan(0.004);
  });

  it.each(
    Object.entries({
      'a filter': `<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><rect id="it" ${SQUARE} filter="url(#f)"/>`,
      'a mask': `<mask id="m"><circle cx="50" cy="50" r="20" fill="#aaa"/></mask><rect id="it" ${SQUARE} mask="url(#m)"/>`,
      'a pattern': `<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><rect width="5" height="10"/></pattern><rect id="it" ${SQUARE} fill="url(#p)"/>`,
      'a dashed line': '<path id="it" d="M20 50h60" stroke="#000" stroke-width="20" stroke-dasharray="10"/>',
      'a blend mode': `<rect id="it" ${SQUARE} fill="#48f" style="mix-blend-mode:multiply"/>`,
      'a translucent group': `<g id="it" opacity=".5"><rect ${SQUARE}/><rect ${SQUARE} fill="#fff"/></g>`,
      'an embedded picture': `<image id="it" ${SQUARE} href="data:image/png;base64,${pngOf(svg(BODY.replace('#f0b060', 'navy'))).toString('base64')}"/>`,
    }),
  )('makes an image part of %s, and says so', async (reason, content) => {
    const { character, report } = await bring(svg(BODY + content));
    expect(difference(atRest(character), svg(BODY + content))).toBeLessThan(0.008);
    expect([character.parts.length, imagesIn(character)]).toEqual([2, 1]);
    expect(report.warnings).toEqual([`Made an image part, because it has ${reason}: "it".`]);
  });

  it.each([
    [
      'a page in millimetres',
      svg(
        `<g transform="translate(300 -40) scale(.5)">${BODY}</g>`,
        'width="210mm" height="297mm" viewBox="200 -100 420 594"',
      ),
    ],
    ['no size and no namespace', `<svg>${BODY}</svg>`],
    ['a byte order mark and a blank line', `\ufeff\r\n<?xml version="1.0"?>\r\n${svg(BODY)}`],
    ['UTF-16', Buffer.from(`\ufeff${svg(BODY)}`, 'utf16le')],
    [
      "Illustrator's entities",
      `<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#f0b060">]><svg xmlns="&ns_svg;" viewBox="0 0 100 100">${BODY.replace('fill="#f0b060"', 'style="&st0;"')}</svg>`,
    ],
    ['a CSS variable', svg(`<style>:root{--fur:rgb(240 176 96)}</style>${BODY.replace('#f0b060', 'var(--fur, red)')}`)],
    [
      "Figma's wide colours",
      svg(BODY.replace('/>', ' style="fill:#f0b060;fill:color(display-p3 0.9035 0.7005 0.4305)"/>')),
    ],
  ])('reads a file with %s', async (_, file) => {
    expect(difference(atRest((await bring(file)).character), svg(BODY))).toBeLessThan(0.006);
  });

  it('draws any shapes under any transform as the source does', async () => {
    const within = (min, max) => fc.integer({ min, max });
    const shape = fc
      .tuple(
        fc.array(within(35, 65), { minLength: 8, maxLength: 8 }),
        within(-180, 180),
        within(5, 10),
        within(0, 6),
        within(3, 10),
        fc.constantFrom('red', 'none', 'url(#g)'),
      )
      .map(
        ([[x, y, ...rest], turn, scale, width, opacity, fill]) =>
          `<path d="M${x} ${y}C${rest}z" transform="translate(50 55) rotate(${turn}) scale(${scale / 10} -1) translate(-50 -50)" fill="${fill}" stroke="#024" stroke-width="${width}" opacity="${opacity / 10}"/>`,
      );
    await fc.assert(
      fc.asyncProperty(fc.array(shape, { minLength: 1, maxLength: 4 }), async (shapes) => {
        const file = svg(`<linearGradient id="g">${STOPS}</linearGradient>${BODY}${shapes.join('')}`);
        expect(difference(atRest((await bring(file, { findEyes: false })).character), file)).toBeLessThan(0.006);
      }),
      { seed: 3, numRuns: 8 },
    );
  });

  it('turns a very detailed drawing into pictures, and keeps its limbs', async () => {
    const specks = Array.from(
      { length: 1200 },
      (_, i) => `<rect x="${25 + (i % 40)}" y="${30 + i / 30}" width=".9" height="2" fill="hsl(${i},80%,50%)"/>`,
    );
    const file = svg(`${BODY}${specks.join('')}<rect id="arm-left" x="12" y="55" width="8" height="20"/>`);
    const { character, report } = await bring(file);
    expect(character.parts.map(({ joint }) => joint)).toEqual(['body', 'armLeft']);
    expect(difference(atRest(character), file)).toBeLessThan(0.01);
    expect(report.warnings[0]).toMatch(/more detail/);
  });
});

describe('a picture', () => {
  const drawing = svg(`${BODY}<rect x="20" y="60" width="25" height="20" fill="#fff"/>`);

  it('is cropped, fitted and kept as it is, from a PNG or a WebP', async () => {
    await initEncoder(
      await WebAssembly.compile(readFileSync('node_modules/@jsquash/webp/codec/enc/webp_enc_simd.wasm')),
    );
    const webp = await encode(painter.pixels(drawing, { width: 300 }), { lossless: 1 });
    for (const file of [pngOf(drawing, 700), webp]) {
      const { character, report } = await bring(file);
      expect(difference(atRest(character), drawing)).toBeLessThan(0.005);
      expect(report.warnings).toEqual([]);
    }
  });

  it.each([
    ['an SVG', (file) => file, /opaque background "sky" \(#3399ff\)/],
    ['a PNG', pngOf, /opaque background \(#3399ff\)/],
  ])('in %s has its opaque background named, and removed on request', async (_, save, warning) => {
    const file = save(drawing.replace('<rect', '<rect id="sky" width="100" height="100" fill="#39f"/><rect'));
    expect((await bring(file)).report.warnings.join()).toMatch(warning);
    const { character, report } = await bring(file, { removeBackground: true });
    const onBlack = (one) => one.replace(/(<svg[^>]*>)/, '$1<rect width="100" height="100"/>');
    expect(difference(onBlack(atRest(character)), onBlack(drawing))).toBeLessThan(0.015);
    expect(report.warnings).toEqual([]);
  });
});

describe('the file is data', () => {
  it('keeps scripts, links and outside references out of the character, and names them', async () => {
    const { character, report } = await bring(
      svg(
        `<script>alert(1)</script><style>@import "https://example.com/a.css";</style><a href="https://example.com/shop">${BODY.replace('/>', ' onclick="alert(2)"/>')}</a>` +
          '<image width="9" height="9" href="photo.png"/><foreignObject/><text x="20" y="50">Acme</text>',
      ),
    );
    expect(JSON.stringify(character)).not.toMatch(/alert\(|example|photo/);
    for (const name of [
      '<script>',
      'onclick',
      'a.css',
      '/shop',
      'photo.png',
      '<foreignObject>',
      '"Acme" was left out',
    ]) {
      expect(report.warnings.join()).toContain(name);
    }
  });

  const doubling = Array.from(
    { length: 30 },
    (_, i) => `<g id="a${i + 1}"><use href="#a${i}"/><use href="#a${i}"/></g>`,
  );
  const hugePng = pngOf(svg(BODY), 8);
  hugePng.writeUInt32BE(9_000_000, 16);

  it.each([
    ['too many bytes', new Uint8Array(21 * 2 ** 20), /limit of 20 MB/],
    ['too many shapes', svg('<g/>'.repeat(50_001)), /limit of 50000/],
    ['shapes that multiply', svg(`<rect id="a0"/>${doubling.join('')}`), /limit of 50000/],
    ['deep nesting', svg('<g>'.repeat(5000) + '</g>'.repeat(5000)), /128 levels/],
    ['too many pixels', hugePng, /limit of 36 million/],
    [
      'too many pixels in an SVG',
      svg(`<image href="data:image/png;base64,${hugePng.toString('base64')}"/>`),
      /36 million/,
    ],
    ['nothing drawn', svg('<g/>'), /draws nothing/],
    ['a cut-off SVG', FENNEC.slice(0, 900), /not well-formed/],
    ['a cut-off PNG', pngOf(FENNEC).subarray(0, 60), /damaged/],
    ['another kind of file', '{"version":1}', /not an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF/],
    ['an empty file', '', /not an SVG.*; it is empty/],
    ['a pointer', 'version https://git-lfs.github.com/spec/v1\n', /it is a Git LFS pointer/],
  ])('refuses %s', async (_, file, reason) => {
    await expect(bring(file)).rejects.toThrow(reason);
  });

  it('either imports a damaged file or refuses it in its own words', async () => {
    const junk = fc.constantFrom('', '-', 'e9', '0', '"', '<', 'NaN', '%', '#', '99999');
    await fc.assert(
      fc.asyncProperty(fc.nat(FENNEC.length), fc.nat(3), junk, async (at, length, text) => {
        const file = FENNEC.slice(0, at) + text + FENNEC.slice(at + length);
        await bring(file).catch(({ message }) => expect(message).toMatch(/^statepet: the /));
      }),
      { seed: 4, numRuns: 12 },
    );
  });
});
