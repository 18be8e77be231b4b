export { connectInspector } from '../adapters/inspect/connect';
export { type Inspector, type InspectorOptions, mountInspector } from '../adapters/inspect/mount';
