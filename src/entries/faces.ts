export { cuteFace } from '../engine/face/cute';
