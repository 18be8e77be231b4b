import { deflateSync, gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { crc32 } from 'pngjs/lib/crc';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';
import { atRest, BODY, bring, painter, svg } from './support';

const open = useBrowser('');
const SIDE = 200;
const urlOf = (type, bytes) => `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** The share of pixels in which a pet at rest differs visibly from Chromium's drawing of a file, which fills `box`. */
async function mismatch(file, type, box = [0, 0, 100, 100], options = {}) {
  const { character } = await bring(file, { findEyes: false, ...options });
  const page = await open();
  const shown = await page.evaluate(
    async ([url, side, box]) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(side, side).getContext('2d');
      context.fillStyle = '#fff';
      context.fillRect(0, 0, side, side);
      context.drawImage(image, ...box.map((value) => (value * side) / 100));
      return context.getImageData(0, 0, side, side).data;
    },
    [urlOf(type, file), SIDE, box],
  );
  const { data } = painter.pixels(atRest(character), { width: SIDE, background: '#fff' });
  const differs = (at) => [0, 1, 2].some((i) => Math.abs(data[at + i] - shown[at + i]) > 14);
  return Array.from({ length: SIDE * SIDE }, (_, pixel) => differs(4 * pixel)).filter(Boolean).length / SIDE ** 2;
}

const INNER_SHADOW =
  '<feOffset in="SourceAlpha" dy="-9"/><feGaussianBlur stdDeviation="2"/><feComposite in2="SourceAlpha" operator="arithmetic" k2="-1" k3="1"/><feComposite in2="SourceGraphic" operator="over"/>';
const filtered = (region, content, shape = 'x="16" y="20" width="68" height="70"') =>
  `<filter id="f" ${region}>${content}</filter><rect ${shape} fill="#c33" filter="url(#f)"/>`;
const disc = (attributes) => `<circle cx="50" cy="55" r="28" ${attributes}/>`;
const HALF = '<rect width="50" height="100"/>';
const frame = (attributes) => `<path d="M3 3h4v5H3z" fill="none" stroke="#00f" transform="scale(10)" ${attributes}/>`;
const region = (start, length) => `x="${start}" y="${start}" width="${length}" height="${length}"`;

describe('an SVG', () => {
  it.each([
    ['a wide filter', filtered(region('-200%', '500%'), '<feGaussianBlur stdDeviation="1"/>')],
    ['a wide inner shadow', filtered(region('-75%', '250%'), INNER_SHADOW)],
    ['a wider inner shadow', filtered(`filterUnits="userSpaceOnUse" ${region(-900, 2000)}`, INNER_SHADOW)],
    [
      'a wide filter on a turned shape',
      `<g transform="rotate(40 50 55)">${filtered(region('-900%', '1900%'), '<feDropShadow dx="3" dy="3" stdDeviation="0"/>', 'x="30" y="35" width="40" height="40"')}</g>`,
    ],
    [
      'the newest colour name',
      '<style>.a{fill:RebeccaPurple}</style><circle cx="35" cy="50" r="15" fill="rebeccapurple"/><circle class="a" cx="65" cy="70" r="15"/>',
    ],
    ['a current colour in lower case', '<circle cx="50" cy="50" r="25" color="teal" fill="currentcolor"/>'],
    [
      'lines that do not scale',
      '<style>.a{vector-effect:non-scaling-stroke}</style><g fill="none" stroke="#00f" stroke-width="4"><path d="M3 7h4v8H3z" transform="scale(10 3)" vector-effect="non-scaling-stroke"/><path class="a" d="M3 6h4v2H3z" transform="scale(10)"/></g>',
    ],
    [
      'a wide inner shadow on a turned shape',
      `<g transform="rotate(45 50 55)">${filtered(region('-200%', '500%'), INNER_SHADOW, 'x="28" y="33" width="44" height="44"')}</g>`,
    ],
    ['an inner shadow upside down', `<g transform="matrix(1 0 0 -1 0 110)">${filtered('', INNER_SHADOW)}</g>`],
    [
      'two wide filters on one shape',
      `<filter id="g" ${region('-400%', '900%')}><feColorMatrix type="hueRotate" values="120"/></filter>${filtered(region('-400%', '900%'), '<feOffset/>').replace('url(#f)', 'url(#f) url(#g)')}`,
    ],
    ['a filter that is missing', disc('fill="teal" filter="url(#gone)"')],
    ["Figma's mask", `<mask id="m" style="mask-type:alpha">${HALF}</mask>${disc('fill="teal" mask="url(#m)"')}`],
    [
      'quoted references',
      `<clipPath id="c">${HALF}</clipPath><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="#00f"/></linearGradient>${disc(`style="fill:url(&quot;#g&quot;)" clip-path="url('#c')"`)}`,
    ],
    ['keywords in capitals', disc('style="FILL:None;stroke:Canvas;stroke-width:9"')],
    ['colours that are none', `<g fill="teal">${disc('fill="undefined" style="fill:null"')}</g>`],
    ['a mixed colour', disc('fill="color-mix(in srgb, rgb(255, 0, 0) 30%, light-dark(blue, white))"')],
    [
      'rules that compete',
      `<style>@media screen{g>.a:first-child{fill:teal!important}} .a{fill:red!important} a::b{fill:red}</style><g>${disc('class="a" style="fill:red"')}</g>`,
    ],
    [
      'a variable with two values',
      `<style>.a{--c:red}.b{--c:teal}circle{fill:var(--c)}</style><g class="b">${disc('')}</g>`,
    ],
    ['a size in CSS', '<circle cx="50" cy="55" style="r:28px"/>'],
    [
      'a transform in CSS',
      '<path d="M30 35h40v20H30z" style="transform:matrix(1,0,.2,1,5,5) scaleX(.8) translateY(10%) rotate(.02turn);transform-origin:center"/>',
    ],
    [
      'a turn about its own middle',
      '<path d="M20 45h50v20H20z" transform="rotate(45)" style="transform-box:fill-box;transform-origin:50% 50%"/>',
    ],
    [
      "Inkscape's line that does not scale",
      frame('style="vector-effect:non-scaling-stroke;stroke-width:4;stroke-miterlimit:4"'),
    ],
    ['a line that scales, in a group that does not', `<g style="vector-effect:non-scaling-stroke">${frame('')}</g>`],
  ])('with %s is drawn as Chromium draws it', async (_, content) => {
    const file = Buffer.from(svg(BODY + content, 'viewBox="0 0 100 100" width="200" height="200"'));
    expect(await mismatch(file, 'svg+xml')).toBeLessThan(0.03);
  });

  const plain = svg(BODY);
  it.each([
    ['a comment of 19 MB', plain.replace('<rect', `<!--${'ab - <g> '.repeat(2_200_000)}--><rect`)],
    [
      "an editor's data of 19 MB",
      plain.replace('<rect', `<metadata><![CDATA[${'QUJD<!--]'.repeat(2_200_000)}]]></metadata><rect`),
    ],
    ['gzip around it', gzipSync(plain)],
    ['gzip around it, and padding after that', Buffer.concat([gzipSync(plain), Buffer.alloc(512)])],
  ])('with %s gives the same pet', async (_, file) => {
    expect((await bring(file)).character.parts).toEqual((await bring(plain)).character.parts);
  });

  it('names a style that it cannot follow', async () => {
    const { report } = await bring(svg(BODY + disc('style="transform:rotateX(40deg)"')));
    expect(report.warnings.join()).toMatch(/styles were ignored.*rotateX/);
  });

  it('is refused when it unpacks to more than the limit, or does not unpack', async () => {
    await expect(bring(gzipSync(' '.repeat(30e6) + plain))).rejects.toThrow(/limit of 20 MB/);
    await expect(bring(gzipSync(plain).subarray(0, 60))).rejects.toThrow(/compressed SVG is damaged/);
  });
});

const uint32 = (...values) => Buffer.from(Int32Array.from(values, Math.round).buffer).swap32();
const join = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
const exifOf = (orientation) => join('MM', [0, 42], uint32(8), [0, 1, 1, 0x12, 0, 3], uint32(1, orientation << 16, 0));

/** A profile with the primaries of Display P3 and a plain power of 1.8. */
function wideProfile() {
  const fixed = (...values) => uint32(...values.map((value) => value * 65536));
  const xyz = (...values) => join('XYZ ', uint32(0), fixed(...values));
  const curve = join('para', uint32(0, 0), fixed(1.8));
  const tags = Object.entries({
    rXYZ: xyz(0.5151, 0.2412, -0.001),
    gXYZ: xyz(0.292, 0.6922, 0.0419),
    bXYZ: xyz(0.1571, 0.0666, 0.7841),
    ...Object.fromEntries(['rTRC', 'gTRC', 'bTRC'].map((name) => [name, curve])),
  });
  const start = 132 + 12 * tags.length;
  const table = tags.map(([name, { length }], i) => join(name, uint32(start + 20 * i, length)));
  const header = Buffer.alloc(128);
  join(uint32(start + 20 * tags.length, 0, 4 << 24), 'mntrRGB XYZ ').copy(header);
  header.write('acsp', 36);
  fixed(0.9642, 1, 0.8249).copy(header, 68);
  return join(header, uint32(tags.length), ...table, ...tags.map(([, content]) => Buffer.concat([content], 20)));
}

describe('a bitmap', () => {
  const tiles = svg('<path d="M0 0h100v100H0z" fill="#c84"/><path d="M0 0h60v30H0z" fill="#3a6"/>');
  const SQUARE = [7, 14, 86, 86];
  const png = Buffer.from(painter.png(tiles, { width: 400 }));
  const withChunk = (name, content) => {
    const body = join(name, content);
    return join(png.subarray(0, 33), uint32(content.length), body, uint32(crc32(body)), png.subarray(33));
  };
  async function jpegWith(marker, content) {
    const page = await open();
    const url = await page.evaluate(
      async (src) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
        const image = Object.assign(new Image(), { src });
        await image.decode();
        canvas.getContext('2d').drawImage(image, 0, 0);
        return canvas.toDataURL('image/jpeg', 1);
      },
      urlOf('png', png),
    );
    const jpeg = Buffer.from(url.split(',')[1], 'base64');
    // The tables come first after the encoder's own notes, which are left out.
    return join(
      [0xff, 0xd8, 0xff, marker],
      uint32(content.length + 2).subarray(2),
      content,
      jpeg.subarray(jpeg.indexOf('ffdb', 'hex')),
    );
  }

  it.each([2, 3, 5, 6, 7, 8])('that is a JPEG with the orientation %i is upright', async (orientation) => {
    const jpeg = await jpegWith(0xe1, join('Exif\0\0', exifOf(orientation)));
    expect(await mismatch(jpeg, 'jpeg', SQUARE)).toBeLessThan(0.02);
  });

  it.each([
    ['an orientation', () => withChunk('eXIf', exifOf(6)), 'png'],
    ['a gamma', () => withChunk('gAMA', uint32(80_000)), 'png'],
    ['a profile in a PNG', () => withChunk('iCCP', join('P3\0\0', deflateSync(wideProfile()))), 'png'],
    ['a profile in a JPEG', () => jpegWith(0xe2, join('ICC_PROFILE\0', [1, 1], wideProfile())), 'jpeg'],
  ])('with %s is drawn as Chromium draws it', async (_, make, type) => {
    expect(await mismatch(await make(), type, SQUARE)).toBeLessThan(0.02);
  });

  it('is upright inside an SVG too', async () => {
    const href = urlOf('jpeg', await jpegWith(0xe1, join('Exif\0\0', exifOf(6))));
    const file = Buffer.from(
      svg(
        `<image x="7" y="14" width="86" height="86" href="${href}"/>`,
        'viewBox="0 0 100 100" width="200" height="200"',
      ),
    );
    expect(await mismatch(file, 'svg+xml')).toBeLessThan(0.03);
  });

  it('says so when its profile cannot be followed', async () => {
    const { report } = await bring(withChunk('iCCP', join('x\0\0', deflateSync(wideProfile().subarray(0, 140)))));
    expect(report.warnings.join()).toMatch(/colour profile of the PNG/);
  });
});

describe('a background', () => {
  const page = (fill) => `<rect width="100" height="100" fill="${fill}"/>`;
  /** The picture that is kept of a drawing, with no flags. */
  async function kept(content) {
    const { character } = await bring(painter.png(svg(content), { width: 500 }), { findEyes: false });
    const { data, width, height } = PNG.sync.read(
      Buffer.from(character.parts.at(-1).image.href.split(',')[1], 'base64'),
    );
    const pixels = Array.from({ length: width * height }, (_, i) => data.subarray(4 * i, 4 * i + 4));
    return { pixels, opaque: pixels.filter((pixel) => pixel[3] > 128).length / pixels.length };
  }
  const ring = (more) => `<circle cx="50" cy="50" r="35" fill="none" stroke="#222" ${more}/>`;

  it('does not get in through a gap of 6 pixels in an outline', async () => {
    const { opaque } = await kept(page('#fff') + ring('stroke-dasharray="60 1.2 999"'));
    expect(opaque).toBeCloseTo(Math.PI / 4, 1);
  });

  it('goes where the paper is unevenly lit', async () => {
    const light =
      '<radialGradient id="g" cx=".2" cy=".1" r="1.2"><stop stop-color="#fffdf6"/><stop offset="1" stop-color="#a8a398"/></radialGradient>';
    const { opaque } = await kept(light + page('url(#g)') + ring(''));
    expect(opaque).toBeCloseTo(Math.PI / 4, 1);
  });

  it('leaves no fringe of a key, and none of it in a hole', async () => {
    const { pixels, opaque } = await kept(page('#f0f') + ring('stroke-width="12"').replace('#222', '#3c6'));
    expect(opaque).toBeLessThan(0.45);
    expect(pixels.filter(([red, green, , alpha]) => alpha > 20 && red > 0.6 * green)).toEqual([]);
  });

  it('stays on request, and when it may be the plate of a badge', async () => {
    const file = (fill) => painter.png(svg(page(fill) + ring('')), { width: 200 });
    const found = async (...given) => (await bring(...given)).report.found.join();
    expect(await found(file('#fff'))).toMatch(/Removed/);
    expect(await found(file('#fff'), { removeBackground: false })).not.toMatch(/Removed/);
    expect(await found(file('#27d'))).not.toMatch(/Removed/);
  });
});
