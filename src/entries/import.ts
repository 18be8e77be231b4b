export { listCharacterFaults } from '../formats/character/faults';
export { importCharacter } from '../tools/import/import-character';
export type {
  Bone,
  ImportCharacterOptions,
  Imported,
  ImportedBone,
  ImportedLayer,
  ImportReport,
  LayerRole,
  Pins,
} from '../tools/import/options';
