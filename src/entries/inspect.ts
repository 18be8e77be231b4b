export { connectInspector } from '../tools/inspect/connect';
export { type Inspector, type InspectorOptions, mountInspector } from '../tools/inspect/mount';
