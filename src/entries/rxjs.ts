export { petEvents$, petPose$, petState$, pipeStatus, type StatusUpdate } from '../adapters/rxjs';
