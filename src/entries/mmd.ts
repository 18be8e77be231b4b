export { parseVpd, type Vpd, type VpdBone, type VpdMorph } from '../formats/mmd/parse-vpd';
export { toVmd } from '../formats/mmd/to-vmd';
export { vpdPosture } from '../formats/mmd/vpd-posture';
