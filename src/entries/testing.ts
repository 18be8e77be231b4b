export { createTestClock, type TestClock } from '../adapters/testing/clock';
export { type PreviewOptions, posePreview } from '../adapters/testing/preview';
