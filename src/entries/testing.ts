export { createTestClock, type TestClock } from '../adapters/testing/clock';
export { type ConformanceOptions, checkRenderer } from '../adapters/testing/conformance';
export { type PreviewOptions, posePreview } from '../adapters/testing/preview';
export { type Recorder, type RecordOptions, record } from '../adapters/testing/record';
export type { Recording } from '../adapters/testing/recording';
export { type Replay, type ReplayOptions, replay } from '../adapters/testing/replay';
