export { listCharacterFaults } from '../formats/character/faults';
export { importCharacter } from '../tools/import/import-character';
export type { Imported, ImportedLayer, ImportOptions, ImportReport, LayerRole } from '../tools/import/options';
