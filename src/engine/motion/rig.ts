import type { Rig } from '../../ports/character';
import type { Posture } from '../../ports/motion';

/** Maps a posture onto the roles of a character's joints. `look` runs from -1 (behind it) to 1 (ahead). */
export function toRig(posture: Posture, look: number): Rig {
  const {
    lean,
    shift,
    dip,
    hop,
    hips,
    bend,
    chest,
    tilt,
    nod,
    shrug,
    armLeft,
    armRight,
    flick,
    footLeft,
    footRight,
    perk,
  } = posture;
  return {
    root: { x: 9 * shift, y: -18 * hop, rotation: 12 * lean, scaleX: 1 + 0.12 * dip, scaleY: 1 - 0.16 * dip },
    body: { x: 6 * hips, rotation: 14 * bend - 10 * hips, scaleX: 1 - 0.03 * chest, scaleY: 1 + 0.07 * chest },
    head: { x: 2 * look, y: 4 * nod, rotation: 10 * tilt + 4 * look },
    armLeft: { y: -5 * shrug, rotation: 130 * armLeft + 40 * flick },
    armRight: { y: -5 * shrug, rotation: -130 * armRight + 40 * flick },
    footLeft: { y: -10 * footLeft, rotation: 40 * footLeft },
    footRight: { y: -10 * footRight, rotation: -40 * footRight },
    earLeft: { rotation: 20 * perk },
    earRight: { rotation: -20 * perk },
    antenna: { rotation: 16 * perk },
    tail: { rotation: 30 * perk },
  };
}
