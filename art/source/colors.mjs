// The colour of each letter in the drawings. Lower case is the colour, and upper case mostly its shade.

// biome-ignore format: colours in families
const SHARED = {
  o: '#3b3066', k: '#2f2650', w: '#ffffff', // outline, ink, white
  p: '#ffa9b8', m: '#b5365c', v: '#ff5c8a', V: '#d13a6e', // cheek, mouth, hearts
  r: '#f5484f', R: '#b8283f', // only for what is broken, and for anger
  q: '#1668ff', Q: '#0d4bc4', // only for the question sign
  y: '#fff0b0', g: '#ffcf4a', G: '#e0a52b', // gold
  i: '#d9f2ff', u: '#7fdcec', U: '#3fb3cf', // glass and water
  j: '#3ecf9a', J: '#23976f', e: '#7f7bf2', // green, and the violet of effects
  L: '#e3e8f5', M: '#a9b4d6', N: '#7d76a8', n: '#574f82', // metal, light to dark
  z: '#e9bd7c', Z: '#b98345', // wood and cardboard
};

/** Each palette colours the body (b, s, t) and the ears and feet (h, a, d), light to dark. */
export const PALETTES = {
  violet: { ...SHARED, b: '#fff6e6', s: '#f9dfc2', t: '#e6b894', h: '#cbc8ff', a: '#9a94fa', d: '#746bdc' },
  mint: { ...SHARED, b: '#fffdf2', s: '#efe9c8', t: '#cfc08e', h: '#b9f4df', a: '#58d0ad', d: '#2fa88c' },
};
