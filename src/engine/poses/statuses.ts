import type { Point } from '../../ports/geometry';
import type { Status } from '../../vocabulary';
import { between } from '../animation/curve';
import * as art from '../props/drawings';
import { ALONG, CATCH, gesture, HEAVE, PONDER, SCAN, SCRATCH, SCRIBBLE, SPARK, STOOP, STRIKE, WAVE } from './rhythms';
import { type PoseTraits, row } from './row';
import { BOB, CHEER, GRIP, hand, SWAY, TAP, WAG } from './shared';
import { keyPoses, loop, pulses } from './timing';

const BOOK_EDGE: Point = { x: 30, y: 4 };

/** Each foot is lifted in turn, by `height`. */
const steps = (period: number, height: number) =>
  loop(period, { at: 0, value: -height, ease: 'sine' }, { at: period / 2, value: height, ease: 'sine' });

// biome-ignore format: a table reads best with few lines to a row
export const STATUS_ROWS: Readonly<Record<Status, PoseTraits>> = {
  idle: row({ core: 'idle', eyes: ['dot', 'dot', 'dot', 'dotLeft', 'dot', 'dotRight'], interval: [9000, 16000], mouth: 'cat', tracks: true, carefree: true,
    flourish: { after: 22_000, duration: 1400, clips: [
      keyPoses({ at: 280, squash: 6 }, { at: 560, squash: -10, arms: 140, ears: 50 }, { at: 840, squash: -10, arms: 150, ears: 60 }, { at: 1120, squash: 3, arms: 10 }, { at: 1400 }),
      keyPoses({ at: 280, hold: 280, earLeft: 100, tilt: 8, peer: -4 }, { at: 840, hold: 280, earLeft: 110, tilt: 8, peer: 4 }, { at: 1400 }),
    ] } }),
  typing: row({ core: 'idle', eyes: 'dotDown', mouth: 'smile',
    clip: { arms: -80, armLeft: [0, 20, 400], armRight: [0, -20, 400], lean: 4, earLeft: 20 } }),
  listening: row({ core: 'idle', eyes: 'dot', mouth: 'smile', effect: 'levels', tracks: true, listens: true,
    clip: { shift: -4, lean: 7, tilt: 5, peer: -3, earRight: 70, armLeft: -60 },
    props: [hand('right', 41, -6)] }),
  thinking: row({ core: 'working', eyes: ['dotLook', 'dotUp', 'dotLook'], mouth: 'flat', effect: 'dots',
    clip: {
      lean: between(PONDER, -5, 2), tilt: between(PONDER, -8, 6), nod: -2, peer: between(PONDER, 3, -2), earLeft: between(PONDER, 15, 0),
      armLeft: -15, kick: between(loop(4000, ...pulses(250, 250, 750, 1250)), 0, 5), antenna: between(PONDER, -15, 15),
    },
    props: [hand('right', between(PONDER, 10, 21), between(SCRATCH, 17, -24))] }),
  searching: row({ core: 'working', eyes: ['dotLeft', 'dotRight', 'dotUp', 'dot'], interval: [550, 1150], mouth: 'smirk', effect: 'lens', acts: 'lens',
    clip: { lean: between(SCAN, -5, 9), shift: between(SCAN, 0, -8), squash: between(STOOP, 0, 5), earLeft: 10, armLeft: 50, antenna: between(SCAN, 20, -20) },
    props: [{ id: 'lens', parts: art.LENS, at: 'eyes', x: 42, y: 21, rightHand: { x: 3, y: 3 }, fine: true }] }),
  reading: row({ core: 'working', eyes: 'dotDown', mouth: 'none', effect: 'page', acts: 'page',
    clip: { squash: 4, peer: between(ALONG, -3, 3), tilt: between(ALONG, -2, 2), nod: -2, stride: 4 },
    props: [
      { id: 'book', parts: art.BOOK, at: 'chest', leftHand: { ...BOOK_EDGE, x: -BOOK_EDGE.x }, rightHand: BOOK_EDGE, fine: true },
      { id: 'page', parts: art.PAGE, at: 'chest', scaleX: loop(4000, { at: 3000, value: 0 }, { at: 3250, value: 0.8 }, { at: 3500, value: -1 }, { at: 3750, value: 0 }), fine: true },
    ] }),
  writing: row({ core: 'working', eyes: ['dotDown', 'dotRight'], interval: [3000, 5000], mouth: 'smirk', effect: 'pencil', acts: 'pencil',
    clip: { shift: -13, lean: 5, squash: 5, tilt: between(SCRIBBLE, 4, 7), peer: 4, earLeft: 20, armLeft: -70 },
    props: [
      { id: 'paper', parts: art.SHEET, joint: 'root', at: 'side', x: 19, y: 25, fine: true },
      { id: 'pencil', parts: art.PENCIL, joint: 'root', at: 'side', x: between(SCRIBBLE, 12, 20), y: -12, rotation: between(SCRIBBLE, 16, 8), rightHand: { x: -4, y: -6 }, fine: true },
    ] }),
  working: row({ core: 'working', eyes: 'dotRight', mouth: 'smirk', effect: 'arc', still: 7875,
    clip: { shift: -10, stride: 4, lean: between(STRIKE, -1, 7), squash: between(STRIKE, -3, 7), peer: 3, earLeft: between(STRIKE, -5, 15), earRight: -10, armLeft: 30 },
    props: [
      { id: 'anvil', parts: art.ANVIL, joint: 'root', at: 'side', x: 18, y: 25, fine: true },
      { id: 'sparks', parts: art.SPARKS, joint: 'root', at: 'side', x: 15, y: 8, depth: 'front', scale: SPARK, fine: true },
      { id: 'hammer', parts: art.HAMMER, joint: 'root', at: 'side', x: between(STRIKE, 14, 1), y: between(STRIKE, -16, 3), scale: 0.88, rotation: between(STRIKE, -8, 60), rightHand: GRIP, fine: true },
    ] }),
  loading: row({ core: 'working', eyes: 'dotHalf', mouth: 'o', effect: 'spinner', still: 1125,
    clip: { shift: -6, rise: [2, 2, 250], lean: 10, stride: [0, 8, 500], kick: steps(500, 7), armLeft: [10, 60, 500], armRight: [10, -60, 500], earLeft: 50, antenna: -25 } }),
  progress: row({ core: 'working', eyes: 'dotRight', mouth: 'flat', effect: 'progress', still: 1250,
    clip: { shift: -12, lean: 9, squash: TAP, stride: [0, 6, 1000], kick: steps(1000, 4), earLeft: 5, antenna: -20 },
    props: [{ id: 'parcel', parts: art.PARCEL, joint: 'root', at: 'side', x: [19, 1, 1000], y: 25, scale: 1.1, rightHand: { x: -14, y: -22 }, fine: true }] }),
  radar: row({ core: 'working', eyes: ['dotLeft', 'dotRight'], mouth: 'flat', effect: 'ripple',
    clip: { squash: -6, peer: [0, 4, 4000], earLeft: 70, antenna: WAG },
    props: [hand('right', 18, -13)] }),
  orbit: row({ core: 'working', eyes: ['dotUp', 'dotLook'], mouth: 'o', effect: 'orbit',
    clip: { lean: SWAY, tilt: SWAY, arms: 80 } }),
  composing: row({ core: 'working', eyes: ['dotDown', 'dotLook'], mouth: 'grin', effect: 'lines', talks: true,
    clip: {
      tilt: [-3, 3, 2000], earLeft: 20, armLeft: between(gesture(4000, 1500, 2100), -50, 70),
      armRight: loop(4000, { at: 0, value: 55 }, { at: 500, value: 100 }, { at: 1000, value: 55 }, { at: 1500, value: 100 }, { at: 2000, value: 0, hold: 1000 }, { at: 3500, value: 78 }),
    } }),
  dictating: row({ core: 'working', eyes: 'dot', mouth: 'o', effect: 'waves', talks: true, tracks: true,
    clip: { lean: -4, armLeft: -60, armRight: [70, 20, 1000] } }),
  messaging: row({ core: 'working', eyes: ['dot', 'dotRight'], mouth: 'grin', effect: 'bubbles', talks: true, tracks: true,
    clip: { tilt: SWAY, ears: 20, armLeft: [80, 20, 1000] } }),
  sending: row({ core: 'working', eyes: 'dotLook', mouth: 'grin', effect: 'send', acts: 'send', talks: true, still: 400,
    clip: {
      shift: -4, earLeft: 5, armLeft: 50,
      lean: loop(2000, { at: 250, value: -5, hold: 250 }, { at: 750, value: 9, hold: 250 }, { at: 1500, value: 1, hold: 500 }),
      armRight: loop(2000, { at: 250, value: 160, hold: 250 }, { at: 750, value: 70 }, { at: 1250, value: 120, hold: 750 }),
    },
    props: [{
      id: 'plane', parts: art.PLANE, joint: 'root', at: 'side', x: 12, fine: true,
      y: loop(2000, { at: 500, value: -40 }, { at: 1000, value: -72, ease: 'out', hold: 250 }, { at: 1500, value: -40 }),
      scale: loop(2000, { at: 0, value: 1.4, hold: 900 }, { at: 1250, value: 0, hold: 250 }),
    }] }),
  receiving: row({ core: 'working', eyes: 'dotLook', mouth: 'o', effect: 'fall',
    clip: { shift: -7, squash: between(CATCH, -2, 7), ears: between(CATCH, -5, 5), armLeft: 60, armRight: 85 },
    props: [{
      id: 'parcel', parts: art.PARCEL, at: 'side', x: 15, scale: gesture(2000, 250, 1500, 240), fine: true,
      y: loop(2000, { at: 250, value: -34 }, { at: 750, value: -3, ease: 'in' }, { at: 1000, value: -6.5, hold: 750 }, { at: 1950, value: -34 }),
    }] }),
  uploading: row({ core: 'working', eyes: 'dotUp', mouth: 'flat', effect: 'rise',
    clip: { shift: -7, squash: between(HEAVE, 7, -6), stride: 4, armLeft: 60 },
    props: [{ id: 'parcel', parts: art.PARCEL, at: 'side', x: 13, y: between(HEAVE, 4, -20), rightHand: { x: -5, y: 3 }, fine: true }] }),
  notifying: row({ core: 'waiting', eyes: 'dotWide', mouth: 'grin', effect: 'bell', tracks: true,
    clip: { squash: BOB, earLeft: 120, armRight: CHEER } }),
  waiting: row({ core: 'waiting', eyes: 'dotWide', mouth: 'grin', effect: 'question', acts: 'question', tracks: true, entry: 'urgent', still: 1500,
    clip: { shift: -1, squash: -5, rise: 1, lean: 3, earLeft: 95, antenna: -10 },
    props: [
      { id: 'pole', parts: art.POLE, joint: 'root', at: 'side', x: 2, y: -14, rotation: 12, depth: 'back', rightHand: { x: 0, y: 4 } },
      { id: 'question', parts: art.QUESTION, joint: 'root', at: 'corner', x: -1, y: 0, depth: 'back', unmirrored: true },
      { parts: [], at: 'eyes', x: between(WAVE, -51, -45), y: between(WAVE, -9, -17), leftHand: GRIP },
    ],
    flourish: { after: 8000, duration: 1600, clips: [keyPoses(
      ...[200, 600, 1000].flatMap((at) => [{ at, squash: 16, stretchLeft: -4, ears: -20 }, { at: at + 200, rise: at < 1000 ? 14 : 8, squash: -4, stretchLeft: 3, ears: 30 }]),
      { at: 1400, squash: 8, stretchLeft: -4 }, { at: 1600 },
    )] } }),
  alerting: row({ core: 'sad', eyes: 'cross', mouth: 'frown', effect: 'bang', entry: 'urgent',
    clip: { shift: 4, rise: 2, lean: -11, squash: between(loop(4000, ...pulses(250, 250)), 13, 8), tilt: -5, nod: 2, ears: -12, arms: 25, kick: 6, stride: 5, antenna: -70 },
    props: [{
      id: 'smoke', parts: art.SMOKE, at: 'crown', x: -14, y: between(ALONG, -6, -28), depth: 'back', fine: true,
      scale: loop(2000, { at: 0, value: 0 }, { at: 750, value: 1.1, ease: 'out', hold: 250 }, { at: 1500, value: 0, ease: 'in' }),
    }] }),
};
