import { createPet, type Emotion } from 'statepet';
import { mountPet } from 'statepet/dom';
import { cubeRenderer } from './renderer';

const output = document.querySelector('output') as HTMLOutputElement;
const working = document.querySelector('input') as HTMLInputElement;
const pet = createPet();

working.addEventListener('change', () => pet.setStatus(working.checked ? 'working' : 'idle'));
for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', async () => {
    const start = performance.now();
    const result = await pet.react(button.value as Emotion);
    output.value = `${button.value}: ${result} after ${Math.round(performance.now() - start)} ms`;
  });
}

mountPet(pet, document.querySelector('main') as Element, { placement: 'perch', size: 96, renderer: cubeRenderer() });
