import { unpack } from './embedded';
import type { SpritePack } from './pack';
import { PIP } from './pip.generated';

/** Pip as pixel art, in two palettes and with four accessories. It loads nothing. */
export const defaultPack: SpritePack = unpack(PIP);
