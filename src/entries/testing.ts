export { type PreviewOptions, posePreview } from '../engine/preview';
export type { Recording } from '../formats/recording/recording';
export { createTestClock, type TestClock } from '../tools/testing/clock';
export { type ConformanceOptions, checkRenderer } from '../tools/testing/conformance';
export { type Recorder, type RecordOptions, record } from '../tools/testing/record';
export { type Replay, type ReplayOptions, replay } from '../tools/testing/replay';
