import { parseVpd, vpdPosture } from 'statepet/mmd';
import type { Dance } from '../model/document';
import type { Studio } from '../model/studio';
import { bytesOf } from './read-file';

/** Mixes a posture into both modes of motion, or takes it out. */
export function setPosture(studio: Studio, pose: Dance['pose']): void {
  studio.edit(({ motion, dance }) => {
    const { idle, autodance } = motion.params;
    const vpdApplyEnabled = !!pose;
    const params = { idle: { ...idle, vpdApplyEnabled }, autodance: { ...autodance, vpdApplyEnabled } };
    return { dance: { ...dance, pose }, motion: { ...motion, params } };
  });
}

export async function openPose(studio: Studio, file: File): Promise<void> {
  const vpd = parseVpd(await bytesOf(file));
  setPosture(studio, vpdPosture(vpd));
  studio.notices.say(`${file.name}: ${vpd.bones.length} bones, ${vpd.morphs.length} morphs`);
}
