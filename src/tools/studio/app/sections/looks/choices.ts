import type { Character, Colors, EyeName, Face, Renderer } from 'statepet';
import { canvasRenderer } from 'statepet/canvas';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { cuteFace, eyesFace, lineFace } from 'statepet/faces';
import { kaomojiRenderer } from 'statepet/kaomoji';
import { pixelRenderer } from 'statepet/pixel';
import { svgRenderer } from 'statepet/svg';

/** By export name, so that the code sample can be written from the choice. */
export const CHARACTERS = { defaultCharacter, catCharacter, robotCharacter, ghostCharacter };
export const FACES = { cuteFace, eyesFace, lineFace };

/** By the name of the entry. */
export const RENDERERS = {
  svg: svgRenderer,
  canvas: canvasRenderer,
  pixel: pixelRenderer,
  kaomoji: kaomojiRenderer,
} satisfies Record<string, () => Renderer>;

export type RendererName = keyof typeof RENDERERS;

export const SCHEMES: Record<string, Colors> = {
  original: {},
  berry: { body: '#fff0f3', accent: '#ff8fb1', line: '#6b2f4e' },
  mint: { body: '#e9fbef', accent: '#56d0a5', line: '#25574d' },
  sky: { body: '#cfe8ff', accent: '#6fa8f5', line: '#2c4a7c' },
  honey: { body: '#ffe9a8', accent: '#f0914a', line: '#603a22' },
  slate: { body: '#c9d0e0', accent: '#76819f', line: '#333a52' },
};

export interface Look {
  character: Character;
  face: Face;
  colors: Colors;
  expression: EyeName | null;
}

const nameIn = (exports: object, value: unknown) => Object.entries(exports).find(([, each]) => each === value)?.[0];

/** The least code that gives this look. */
export function codeFor({ character, face, colors, expression }: Look, renderer: RendererName): string {
  const characterName = character !== defaultCharacter && nameIn(CHARACTERS, character);
  const faceName = face !== cuteFace && nameIn(FACES, face);
  const palette = Object.entries(colors).map(([name, color]) => `${name}: '${color}'`);
  const imports = [
    characterName && `import { ${characterName} } from 'statepet/characters';`,
    faceName && `import { ${faceName} } from 'statepet/faces';`,
    renderer !== 'svg' && `import { ${renderer}Renderer } from 'statepet/${renderer}';`,
  ].filter(Boolean);
  const settings = [
    characterName && `character: ${characterName}`,
    faceName && `face: ${faceName}`,
    expression && `expression: '${expression}'`,
    palette.length > 0 && `colors: { ${palette.join(', ')} }`,
  ].filter(Boolean);
  const calls = [
    settings.length > 0 && `pet.configure({\n  ${settings.join(',\n  ')},\n});`,
    renderer !== 'svg' && `view.update({ renderer: ${renderer}Renderer() });`,
  ].filter(Boolean);
  return [imports.join('\n'), calls.join('\n') || '// These are the defaults. Choose something above.']
    .join('\n\n')
    .trim();
}
