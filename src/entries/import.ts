export { listCharacterFaults } from '../formats/character/faults';
export { importCharacter } from '../tools/import/import-character';
export type { ImportCharacterOptions, Imported, ImportedLayer, ImportReport, LayerRole } from '../tools/import/options';
