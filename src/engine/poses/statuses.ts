import type { Point } from '../../ports/geometry';
import type { BodyClip } from '../../ports/pose';
import type { Status } from '../../vocabulary';
import { loop, once } from '../clips/keys';
import * as art from '../props/drawings';
import { type PoseTraits, row } from './row';
import { BOB, CHEER, GRIP, hand, SWAY, TAP, WAG } from './tracks';

const TYPE: BodyClip = { arms: -80, armLeft: [0, 20, 400], armRight: [0, -20, 400] };
const RUN: BodyClip = {
  lean: 10,
  stride: [0, 8, 500],
  kick: loop(500, '0494', -7, 7),
  rise: [2, 2, 250],
  antenna: -25,
};
const BOOK_EDGE: Point = { x: 30, y: 4 };

// Timing sheets. Each lasts eight seconds and holds two takes, with a pause between them.
/** The hammer is up at 0 and lands at 9: three heavy blows, then quick taps and a look at the work. */
const STRIKE = '21009721 00972100 97533333 33333333 21094949 49495555 55555555 33333332';
const SPARK = '00009500 00950000 95000000 00000000 00060606 06060000 00000000 00000000';
/** It looks one way with a hand on its chin, then the other way and scratches its head. */
const PONDER = '0000000000 999990';
const SCRIBBLE = '09182736 45544444 09182736 44444444';

// biome-ignore format: a table reads best with one row to a line
export const STATUS_ROWS: Readonly<Record<Status, PoseTraits>> = {
  idle: row('idle', ['dot', 'dot', 'dot', 'dotLeft', 'dot', 'dotRight'], 'cat', null, {}, {
    interval: [9000, 16000], tracks: true, carefree: true,
    flourish: { after: 22_000, duration: 1400, clips: [
      { squash: once(0, 6, -10, -10, 3, 0), arms: once(0, 0, 140, 150, 10, 0), ears: once(0, 0, 50, 60, 0, 0) },
      { earLeft: once(0, 110, 90, 110, 110, 0), tilt: once(0, 8, 8, 8, 8, 0), peer: once(0, -4, -4, 4, 4, 0) },
    ] },
  }),
  typing: row('idle', 'dotDown', 'smile', null, { ...TYPE, lean: 4, earLeft: 20 }),
  listening: row('idle', 'dot', 'smile', 'levels', { shift: -4, lean: 7, tilt: 5, peer: -3, earRight: 70, armLeft: -60 }, { tracks: true, listens: true, props: [hand('right', 41, -6)] }),
  thinking: row('working', ['dotLook', 'dotUp', 'dotLook'], 'flat', 'dots', {
    lean: loop(8000, PONDER, -5, 2), tilt: loop(8000, PONDER, -8, 6), nod: -2, peer: loop(8000, PONDER, 3, -2), earLeft: loop(8000, PONDER, 15, 0),
    armLeft: -15, kick: loop(4000, '09090900 00000000', 0, 5), antenna: loop(8000, PONDER, -15, 15),
  }, { props: [hand('right', loop(8000, PONDER, 10, 21), loop(8000, '0000000000 0000000000 8979897989 00', 17, -24))] }),
  searching: row('working', ['dotLeft', 'dotRight', 'dotUp', 'dot'], 'smirk', 'lens', {
    lean: loop(4000, '89995000', -5, 9), shift: loop(4000, '89995000', 0, -8), squash: loop(4000, '09900990', 0, 5), earLeft: 10, armLeft: 50, antenna: loop(4000, '89995000', 20, -20),
  }, { interval: [550, 1150], acts: 'lens', props: [{ id: 'lens', parts: art.LENS, at: 'eyes', x: 42, y: 21, rightHand: { x: 3, y: 3 }, fine: true }] }),
  reading: row('working', 'dotDown', 'none', 'page', { squash: 4, peer: loop(2000, '01356899', -3, 3), tilt: loop(2000, '01356899', -2, 2), nod: -2, stride: 4 }, {
    prop: 'book', acts: 'page', props: [
      { id: 'book', parts: art.BOOK, at: 'chest', leftHand: { ...BOOK_EDGE, x: -BOOK_EDGE.x }, rightHand: BOOK_EDGE, fine: true },
      { id: 'page', parts: art.PAGE, at: 'chest', scaleX: loop(4000, '55555555 55555905', -1, 0.8), fine: true },
    ],
  }),
  writing: row('working', ['dotDown', 'dotRight'], 'smirk', 'pencil', { shift: -13, lean: 5, squash: 5, tilt: loop(4000, SCRIBBLE, 4, 7), peer: 4, earLeft: 20, armLeft: -70 }, {
    interval: [3000, 5000], acts: 'pencil', props: [
      { id: 'paper', parts: art.SHEET, joint: 'root', at: 'side', x: 19, y: 25, fine: true },
      { id: 'pencil', parts: art.PENCIL, joint: 'root', at: 'side', x: loop(4000, SCRIBBLE, 12, 20), y: -12, rotation: loop(4000, SCRIBBLE, 16, 8), rightHand: { x: -4, y: -6 }, fine: true },
    ],
  }),
  working: row('working', 'dotRight', 'smirk', 'arc', {
    shift: -10, stride: 4, lean: loop(8000, STRIKE, -1, 7), squash: loop(8000, STRIKE, -3, 7), peer: 3, earLeft: loop(8000, STRIKE, -5, 15), earRight: -10, armLeft: 30,
  }, {
    prop: 'laptop', props: [
      { id: 'anvil', parts: art.ANVIL, joint: 'root', at: 'side', x: 18, y: 25, fine: true },
      { id: 'sparks', parts: art.SPARKS, joint: 'root', at: 'side', x: 15, y: 8, depth: 'front', scale: loop(8000, SPARK, 0, 1), fine: true },
      { id: 'hammer', parts: art.HAMMER, joint: 'root', at: 'side', x: loop(8000, STRIKE, 14, 1), y: loop(8000, STRIKE, -16, 3), scale: 0.88, rotation: loop(8000, STRIKE, -8, 60), rightHand: GRIP, fine: true },
    ], still: 7875,
  }),
  loading: row('working', 'dotHalf', 'o', 'spinner', { ...RUN, shift: -6, armLeft: [10, 60, 500], armRight: [10, -60, 500], earLeft: 50 }, { still: 1125 }),
  progress: row('working', 'dotRight', 'flat', 'progress', { shift: -12, lean: 9, squash: TAP, stride: [0, 6, 1000], kick: loop(1000, '0494', -4, 4), earLeft: 5, antenna: -20 }, {
    still: 1250, props: [{ id: 'parcel', parts: art.PARCEL, joint: 'root', at: 'side', x: [19, 1, 1000], y: 25, scale: 1.1, rightHand: { x: -14, y: -22 }, fine: true }],
  }),
  radar: row('working', ['dotLeft', 'dotRight'], 'flat', 'ripple', { squash: -6, peer: [0, 4, 4000], earLeft: 70, antenna: WAG }, { props: [hand('right', 18, -13)] }),
  orbit: row('working', ['dotUp', 'dotLook'], 'o', 'orbit', { lean: SWAY, tilt: SWAY, arms: 80 }),
  composing: row('working', ['dotDown', 'dotLook'], 'grin', 'lines', { tilt: [-3, 3, 2000], armLeft: loop(4000, '00099400', -50, 70), armRight: loop(4000, '59590007', 0, 100), earLeft: 20 }, { talks: true }),
  dictating: row('working', 'dot', 'o', 'waves', { lean: -4, armLeft: -60, armRight: [70, 20, 1000] }, { talks: true, tracks: true }),
  messaging: row('working', ['dot', 'dotRight'], 'grin', 'bubbles', { tilt: SWAY, ears: 20, armLeft: [80, 20, 1000] }, { talks: true, tracks: true }),
  sending: row('working', 'dotLook', 'grin', 'send', { shift: -4, lean: loop(2000, '40099744', -5, 9), earLeft: 5, armLeft: 50, armRight: loop(2000, '59902555', 70, 160) }, {
    talks: true, still: 400, acts: 'send', props: [{ id: 'plane', parts: art.PLANE, joint: 'root', at: 'side', x: 12, y: loop(2000, '00059900', -40, -72), scale: loop(2000, '99998005', 0, 1.4), fine: true }],
  }),
  receiving: row('working', 'dotLook', 'o', 'fall', { shift: -7, squash: loop(2000, '00093000', -2, 7), ears: loop(2000, '00093000', -5, 5), armLeft: 60, armRight: 85 }, {
    props: [{ id: 'parcel', parts: art.PARCEL, at: 'side', x: 15, y: loop(2000, '00598880', -34, -3), scale: loop(2000, '09999990', 0, 1), fine: true }],
  }),
  uploading: row('working', 'dotUp', 'flat', 'rise', { shift: -7, squash: loop(2000, '00599950', 7, -6), stride: 4, armLeft: 60 }, {
    props: [{ id: 'parcel', parts: art.PARCEL, at: 'side', x: 13, y: loop(2000, '00599950', 4, -20), rightHand: { x: -5, y: 3 }, fine: true }],
  }),
  notifying: row('waiting', 'dotWide', 'grin', 'bell', { squash: BOB, earLeft: 120, armRight: CHEER }, { tracks: true }),
  waiting: row('waiting', 'dotWide', 'grin', 'question', {
    shift: -1, squash: -5, rise: 1, earLeft: -8, antenna: -10,
  }, {
    tracks: true, entry: 'urgent', acts: 'question', still: 1500,
    props: [
      { id: 'pole', parts: art.POLE, joint: 'root', at: 'side', x: 2, y: -14, rotation: 12, depth: 'back', rightHand: { x: 0, y: 4 } },
      { id: 'question', parts: art.QUESTION, joint: 'root', at: 'corner', x: -1, y: 0, depth: 'back', unmirrored: true },
      { parts: [], at: 'crown', x: loop(2000, '90909333', -52, -42), y: -8, leftHand: GRIP },
    ],
    flourish: { after: 8000, duration: 1600, clips: [
      { rise: once(0, 0, 14, 0, 14, 0, 8, 0, 0), squash: once(0, 16, -4, 16, -4, 14, -2, 8, 0), stretchLeft: once(0, -8, 6, -8, 6, -8, 6, -4, 0), ears: once(0, -20, 30, -20, 30, -20, 20, 0, 0) },
    ] },
  }),
  alerting: row('sad', 'cross', 'frown', 'bang', { shift: 4, rise: 2, lean: -11, squash: loop(4000, '09000000 00000000', 13, 8), tilt: -5, nod: 2, ears: -12, arms: 25, kick: 6, stride: 5, antenna: -70 }, {
    entry: 'urgent', props: [{ id: 'smoke', parts: art.SMOKE, at: 'crown', x: -14, y: loop(2000, '01356899', -6, -28), scale: loop(2000, '04799600', 0, 1.1), depth: 'back', fine: true }],
  }),
};
