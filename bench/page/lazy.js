// The lazy scenes have a bundle of their own, since what they load first is what they measure.
import { mountLazyPet } from 'statepet/lazy';

export const lazyStill = (cell) => void mountLazyPet(cell, { size: 96 });
export const lazyLive = (cell) => mountLazyPet(cell, { size: 96 }).ready;
