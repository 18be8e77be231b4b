export { cuteFace } from '../engine/face/cute';
export { eyesFace, lineFace } from '../engine/face/plain';
