import { defineElement } from '../adapters/hosts/element/define';

export type { StatePetElement } from '../adapters/hosts/element/define';

defineElement();
