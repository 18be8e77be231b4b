export { parseVpd, type Vpd, type VpdBone, type VpdMorph } from '../adapters/formats/mmd/parse-vpd';
export { toVmd } from '../adapters/formats/mmd/to-vmd';
export { vpdPosture } from '../adapters/formats/mmd/vpd-posture';
