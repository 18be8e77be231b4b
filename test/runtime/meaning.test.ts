import { meaningOf, VARIANTS } from 'statepet';
import { posePreview } from 'statepet/testing';
import { expect, it } from 'vitest';
import { drive } from '../support/driver';

it.each(Object.values(VARIANTS))('takes the variant $name by its name', (variant) => {
  const { pet } = drive();
  pet.setStatus(variant.name);
  expect(pet.getState()).toMatchObject({ base: variant.extends, variant: variant.name });
  expect(posePreview(variant.name)).toEqual(posePreview(variant));
});

it('lists the variants when a status is misspelt', () => {
  expect(() => drive().pet.setStatus('constructor')).toThrow(/must be one of idle, .*speaking/);
});

it('says what a state means, whichever pose shows', () => {
  const { pet, fling } = drive();
  expect(meaningOf(pet.getState())).toEqual({ news: null, settled: true, lifted: false, present: true });
  pet.setStatus('waiting');
  fling(300, -500);
  expect(meaningOf(pet.getState())).toEqual({ news: 'needsYou', settled: false, lifted: true, present: true });
});
