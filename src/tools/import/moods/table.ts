import { check } from '../../../check';
import type { ImportCharacterOptions, ImportedDrawing } from '../options';

/** Reads each `--as FILE=POSE,POSE`. */
export function readAsOptions(texts: readonly string[]): ImportCharacterOptions['as'] {
  const poses = new Map<string, string[]>();
  for (const text of texts) {
    const [, file, list = ''] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
    check(file, '--as', 'FILE=POSE, such as mail.png=sending', text);
    poses.set(file, [...(poses.get(file) ?? []), ...(list === 'none' ? [] : list.split(','))]);
  }
  return poses.size ? Object.fromEntries(poses) : undefined;
}

/** A line for each file, with its poses. */
export function tableOf(drawings: readonly ImportedDrawing[] = []): string[] {
  if (drawings.length < 2) return [];
  const width = Math.max(...drawings.map(({ file }) => file.length));
  return drawings.map(({ file, poses, lent }, i) => {
    const others = i ? lent.join(', ') : 'acts every pose that has no drawing';
    return `${file.padEnd(width)}  ${poses.join(', ') || 'not placed'}${others && `  (${i ? 'also ' : ''}${others})`}`;
  });
}
