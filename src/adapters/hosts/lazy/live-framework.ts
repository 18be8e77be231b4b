// All that `statepet/react/lazy` and `statepet/preact/lazy` load later.
export { createPet } from '../../../create-pet';
export { portOf } from '../../../runtime/probe';
export { followChat } from '../../sources/agents/chat';
export { usePetComponent } from '../framework/component';
export { applyValues, settingsIn } from '../framework/props';
export { knownCharacter, wantCharacter } from './characters';
