export { petEvents$, petPose$, petState$, pipeStatus, type StatusUpdate } from '../adapters/sources/rxjs';
