import { createPet, STATUSES, type Status } from 'statepet';
import { mountPet } from 'statepet/dom';
import { blobRenderer } from './renderer';

const select = document.querySelector('select') as HTMLSelectElement;
const pet = createPet();
mountPet(pet, document.querySelector('main') as Element, { placement: 'perch', size: 96, renderer: blobRenderer() });

select.append(...STATUSES.map((status) => new Option(status)));
select.addEventListener('change', () => pet.setStatus(select.value as Status));
