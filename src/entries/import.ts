export { listCharacterFaults } from '../formats/character/faults';
export { importCharacter } from '../tools/import/import-character';
export type {
  Bone,
  DrawingFile,
  ImportCharacterOptions,
  Imported,
  ImportedBone,
  ImportedDrawing,
  ImportedLayer,
  ImportReport,
  LayerRole,
  Pins,
} from '../tools/import/options';
