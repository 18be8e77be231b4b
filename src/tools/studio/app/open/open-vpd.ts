import { parseVpd, vpdPosture } from 'statepet/mmd';
import type { Dance } from '../model/document';
import type { Studio } from '../model/studio';
import { bytesOf } from './read-file';

/** Why the pet would show no motion, if it would not. */
export function whyMotionless({ history }: Studio): string | undefined {
  const { look, motion } = history.get();
  if (look.renderer === 'sprite') return 'A sprite plays only its own frames. Draw the pet as svg to see it move.';
  if (motion.mode === 'off') return 'The mode is off. Choose idle or autodance in the Motion tab to see the pet move.';
}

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
  const posture = vpdPosture(vpd);
  if (!Object.keys(posture).length)
    throw new Error(
      `${file.name} moves nothing that the pet has. It takes the body, head, arms, legs and face of a pose.`,
    );
  setPosture(studio, posture);
  const hidden = whyMotionless(studio);
  studio.notices.say(`${file.name}: ${vpd.bones.length} bones, ${vpd.morphs.length} morphs`, hidden ? [hidden] : []);
}
