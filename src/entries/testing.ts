export { createTestClock, type TestClock } from '../adapters/testing/clock';
