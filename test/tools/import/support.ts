import { readFileSync } from 'node:fs';
import { importCharacter } from 'statepet/import';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { loadSvgPainter } from '../../../src/tools/pictures/resvg';

export const painter = await loadSvgPainter();

export const FENNEC = readFileSync('art/mascot/fennec.svg', 'utf8');

/** It fills the room that a pet is given exactly, so a drawing on it keeps its coordinates. */
export const BODY = '<rect id="torso" x="10" y="10" width="80" height="90" rx="25" fill="#f0b060"/>';

export const svg = (content, attributes = 'viewBox="0 0 100 100"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" ${attributes}>${content}</svg>`;

export const bring = (file, options) => importCharacter(typeof file === 'string' ? Buffer.from(file) : file, options);

const BOX = { x: 0, y: 0, width: 100, height: 100 };

/** The pet at rest, without the shadow on the ground. */
export const atRest = (character, facing) =>
  toSvg({ ...posePreview('idle', { character, facing }), altitude: null }, { viewBox: BOX });

/** The mean difference in colour between two SVGs, from 0 to 1. */
export function difference(...pictures) {
  const [a, b] = pictures.map((one) => painter.pixels(one, { width: 200, background: '#fff' }).data);
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += Math.abs(a[at] - b[at]);
  return sum / (255 * 0.75 * a.length);
}

const allFeaturesOf = ({ parts }) => [...new Set(parts.flatMap(({ feature }) => feature ?? []))].sort();
const isLent = (feature) => /brow|cheek|lips/.test(feature);

/** The features that were found in a drawing, and those that it was lent. */
export const featuresOf = (character) => allFeaturesOf(character).filter((feature) => !isLent(feature));
export const lentTo = (character) => allFeaturesOf(character).filter(isLent);

export const roleOf = ({ parts, joints }, id) =>
  joints.find((joint) => joint.id === parts.find((part) => part.id === id).joint).role;
