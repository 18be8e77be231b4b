import { defineElement } from '../adapters/element/define';

export type { StatePetElement } from '../adapters/element/define';

defineElement();
