import { TEXT_SIZE } from '../../src/tools/inspect/chart/box';

function emsOf(letter: string): number {
  if ('ijl|'.includes(letter)) return 0.23;
  if (' .,:![]/ftI'.includes(letter)) return 0.28;
  if ('r()-'.includes(letter)) return 0.34;
  if ('cksvxyz'.includes(letter)) return 0.5;
  if ('mMW'.includes(letter)) return 0.85;
  if (/[A-Zw&]/.test(letter)) return 0.72;
  return letter > '~' ? 1 : 0.56;
}

export const widthOf = (text: string, size = TEXT_SIZE): number =>
  Math.ceil([...text].reduce((sum, letter) => sum + emsOf(letter), 0) * size);
