// Each accessory's parts by slot. A slot is one part, or one for each stance that differs from `upright`.

const squashed = (upright, flat) => ({ upright, impact: flat, splat: flat });

export const ACCESSORIES = {
  'top-hat': { coversAntennae: true, sameEye: true, front: squashed('top-hat', 'top-hat-crushed'), eye: 'monocle' },
  'sun-hat': { coversAntennae: true, cellSize: 96, back: 'sun-hat-shade', front: squashed('sun-hat', 'sun-hat-flat') },
  'party-hat': {
    coversAntennae: true,
    front: { ...squashed('party-hat', 'party-hat-bent'), sleeping: 'party-hat-bent' },
  },
  bow: { front: 'bow' },
};
