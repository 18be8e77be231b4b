import type { Character } from '../../ports/character';
import { exportPose, type PictureFormat } from './export';
import { type ExportLottieOptions, exportLottie } from './lottie/export';
import type { PictureOptions } from './request';

/** A format that is written as one file. */
export interface Exporter {
  /** The first is given to a file that was not named. An ending alone means the first format that has it. */
  readonly endings: readonly [string, ...string[]];
  /** For a file that holds every pose: what kind of pet it is. */
  readonly kindOfPet?: string;
  write(character: Character, options: PictureOptions): Promise<Uint8Array>;
}

const picture = (format: PictureFormat, ...endings: Exporter['endings']): Exporter => ({
  endings,
  write: (character, options) => exportPose(character, { ...options, format }),
});

const lottie = (format: ExportLottieOptions['format'], ending: string): Exporter => ({
  endings: [ending],
  kindOfPet: 'Lottie',
  write: (character, options) => exportLottie(character, { ...options, format }),
});

/** By the name that `--format` takes. A Codex pet is a folder, and the command writes it apart. */
export const EXPORTERS: Readonly<Record<string, Exporter>> = {
  gif: picture('gif', '.gif'),
  png: picture('png', '.png'),
  apng: picture('apng', '.apng', '.png'),
  webp: picture('webp', '.webp'),
  svg: picture('svg', '.svg'),
  lottie: lottie('lottie', '.lottie'),
  'lottie-json': lottie('lottie-json', '.json'),
};
