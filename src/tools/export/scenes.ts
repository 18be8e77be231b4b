import { deflateSync, strToU8 } from 'fflate';
import { memo } from '../../engine/memo';
import type { PartImage } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { SceneNode } from '../../render/scene/node';
import { sceneOf } from '../../render/scene/scene';
import { type Allowance, createFlipbook, type Flatten } from '../../render/skin/flipbook';
import { warpBitmap } from '../../render/skin/warp';
import { markupOf } from '../../render/svg';
import { imageAttributes } from '../../render/svg-paint';
import { dataUrlOf } from '../import/bitmap-file';
import { encodePng } from '../pictures/png';
import { loadSvgPainter } from '../pictures/resvg';
import { finish } from './film';

/** What the drawings of a bending figure may cost a file. */
export interface Budget {
  /** For all of them together, once they are compressed. */
  readonly bytes: number;
  /** The pixels of a bent picture to each art unit. */
  readonly sharpness: number;
  readonly weights?: Allowance['weights'];
}

/** A drawing that comes this near to a frame needs no other, in art units. */
const SLACK = 0.5;
const FEWEST_DRAWINGS = 4;
const MOST_DRAWINGS = 128;
/** With room for more drawings than this, the choice of each matters little. */
const SCARCE_DRAWINGS = 12;
/** A picture with a palette is a quarter of the size, and a mascot's few colours lose nothing by it. */
const COLORS = 256;

async function flattener(sharpness: number): Promise<Flatten> {
  const painter = await loadSvgPainter();
  const pixelsOf = memo((image: PartImage) => {
    const [width, height] = [Math.ceil(image.width * sharpness), Math.ceil(image.height * sharpness)];
    const picture = imageAttributes({ ...image, x: 0, y: 0, width, height });
    return painter.pixels(
      markupOf(['svg', { xmlns: 'http://www.w3.org/2000/svg', width, height }, [['image', picture]]]),
    );
  });
  return (image, mesh) => {
    const { bitmap, box } = warpBitmap(pixelsOf(image), image, mesh);
    const png = encodePng({ ...bitmap, data: new Uint8Array(bitmap.data.buffer) }, COLORS);
    return { ...box, href: dataUrlOf('png', png) };
  };
}

/** The scene of each frame. A figure that bends is shown as the drawings that fit the budget and serve the frames best. */
export async function scenesOf(
  frames: readonly Frame[],
  { bytes, sharpness, weights }: Budget,
): Promise<SceneNode[][]> {
  const last = frames.at(-1) as Frame;
  if (!last.character.skin && !last.character.drawings) return frames.map(sceneOf);
  const flipbook = createFlipbook(await flattener(sharpness));
  // A drawing at rest keeps the paths and pictures as they were drawn, so the cost is taken from one that is bent.
  const bent = Object.entries(last.joints).map(([id, joint]) => [id, { ...joint, rotation: 10 }]);
  const sample = finish(flipbook.drawingFor({ ...last, joints: Object.fromEntries(bent) }, 0));
  const inks = [...new Set(sample.nodes.values())].flatMap((node) =>
    node.isFace ? [] : node.leaves(last).map(({ ink }) => ink),
  );
  const cost = deflateSync(strToU8(JSON.stringify(inks))).length;
  const most = Math.min(MOST_DRAWINGS, Math.max(FEWEST_DRAWINGS, Math.floor(bytes / cost)));
  return finish(flipbook.scenesOf(frames, { most, slack: SLACK, weights, isCareful: most <= SCARCE_DRAWINGS }));
}
