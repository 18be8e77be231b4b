export { createPhysics, type Physics } from '../formats/live2d/create-physics';
export { type ImportOptions, importPendulum } from '../formats/live2d/import-pendulum';
export { type Physics3, toPhysics3 } from '../formats/live2d/to-physics3';
