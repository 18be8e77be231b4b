export { createPhysics, type Physics } from '../adapters/formats/live2d/create-physics';
export { type ImportOptions, importPendulum } from '../adapters/formats/live2d/import-pendulum';
export { type Physics3, toPhysics3 } from '../adapters/formats/live2d/to-physics3';
