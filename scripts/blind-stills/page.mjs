// Runs in the browser: draws one sheet of numbered stills with the real renderers.
import { createPet, defineCharacter, VARIANTS } from 'statepet';
import { mountPet } from 'statepet/dom';
import { pixelRenderer } from 'statepet/pixel';
import { defaultPack, spriteRenderer } from 'statepet/sprite';
import { svgRenderer } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { CHARACTERS } from '../../src/engine/built-ins';

const RENDERERS = { svg: svgRenderer, pixel: pixelRenderer, sprite: () => spriteRenderer(defaultPack) };

function add(parent, css, text = '') {
  const element = parent.appendChild(document.createElement('div'));
  element.style.cssText = css;
  element.textContent = text;
  return element;
}

function drawStill(box, { form, size }, character, pose) {
  const shown = VARIANTS[pose] ?? pose;
  if (form === 'avatar') {
    const pet = createPet({ character, reducedMotion: true });
    mountPet(pet, box, { placement: 'avatar', size });
    return pet.setStatus(shown);
  }
  const renderer = RENDERERS[form]();
  renderer.mount(box);
  renderer.draw(posePreview(shown, { character, size }));
}

window.drawSheet = (sheet) => {
  const { size, rows } = sheet;
  const character = CHARACTERS[sheet.character] ?? defineCharacter(sheet.character);
  document.body.replaceChildren();
  const page = add(document.body, 'width:max-content');
  for (const { background, stills } of rows) {
    const row = add(page, `display:flex;gap:28px;padding:20px 20px 8px;background:${background}`);
    for (const { number, pose } of stills) {
      const cell = add(row, 'font:12px/24px sans-serif;color:#888;text-align:center');
      drawStill(add(cell, `position:relative;width:${size}px;height:${size}px`), sheet, character, pose);
      add(cell, '', number);
    }
  }
};
