import { type Character, VARIANTS } from 'statepet';
import { sameJson } from '../../../../formats/edit-json';
import { BUILT_INS, newDocument, type PackSource, type PetDocument } from '../model/document';
import { poseOf, type Shown, type Tried } from '../model/trial';

/** The pieces of a program that shows a document's pet. Each kind of app lays them out in its own way. */
export interface Recipe {
  /** Pairs of an entry and a name. */
  readonly imports: [string, string][];
  /** Statements for the top of the module. */
  readonly constants: string[];
  /** Expressions for the pet's settings, by name. */
  readonly settings: Record<string, string>;
  /** The settings that `<state-pet>` takes as text. */
  readonly attributes: Record<string, string>;
  /** Whether `constants` declares `renderer`. */
  readonly hasRenderer: boolean;
  /** Statements that use `pet`. */
  readonly calls: string[];
}

/** With `<` escaped, so that no text can end a script element. */
const json = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** A small value as a person would write it. */
function literal(value: unknown): string {
  if (typeof value === 'string') return `'${json(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (!value || typeof value !== 'object') return `${value}`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([key, field]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(field)}`).join(', ')} }`;
}

/** The fields of `value` that are not as in `usual`, at any depth. */
function differences(value: object, usual: object): object {
  const fields = Object.entries(value).flatMap(([key, field]) => {
    const other = Reflect.get(usual, key);
    if (sameJson(field, other)) return [];
    return [[key, field && other && typeof field === 'object' ? differences(field, other) : field]];
  });
  return Object.fromEntries(fields);
}

const isEmpty = (value: object) => !Object.keys(value).length;
const { motion: USUAL_MOTION, dance: USUAL_DANCE } = newDocument();

/** A built-in character is imported, whatever its colours. Any other is written out, so that no file is needed. */
function addCharacter({ imports, constants, settings, attributes }: Recipe, character: Character): void {
  const builtIn = BUILT_INS.find((each) => sameJson({ ...each.character, palette: character.palette }, character));
  if (!builtIn) {
    imports.push(['statepet', 'defineCharacter']);
    constants.push(`const character = defineCharacter(${json({ ...character, imported: undefined })});`);
    settings.character = 'character';
    return;
  }
  if (builtIn.id !== 'default') {
    imports.push(['statepet/characters', `${builtIn.id}Character`]);
    settings.character = `${builtIn.id}Character`;
    attributes.character = builtIn.id;
  }
  const colors = differences(character.palette, builtIn.character.palette);
  if (!isEmpty(colors)) settings.colors = literal(colors);
}

function addRenderer({ imports, constants }: Recipe, { look: { renderer }, sprite }: PetDocument): void {
  imports.push([`statepet/${renderer}`, `${renderer}Renderer`]);
  if (renderer !== 'sprite') return void constants.push(`const renderer = ${renderer}Renderer();`);
  const { source, palette, accessory } = sprite;
  imports.push(['statepet/sprite', source ? 'loadSpritePack' : 'defaultPack']);
  if (source) constants.push(...packLines(source));
  const options = palette || accessory ? `, ${literal({ palette, accessory })}` : '';
  constants.push(`const renderer = spriteRenderer(${source ? 'pack' : 'defaultPack'}${options});`);
}

function packLines({ from, pet }: PackSource): string[] {
  const files = typeof from === 'string' ? [] : from.map(({ name }) => name);
  const zip = files.find((name) => /\.zip$/i.test(name));
  const path =
    zip ?? pet ?? files.find((name) => /(^|\/)pet\.json$/i.test(name)) ?? files.find((name) => /\.json$/i.test(name));
  const address = typeof from === 'string' ? from : `/${path?.split('/').map(encodeURIComponent).join('/')}`;
  const choice = pet && (zip || !files.length) ? `, { choose: () => ${literal(pet)} }` : '';
  const load = `const pack = await loadSpritePack(${literal(address)}${choice});`;
  return files.length ? ["// Copy the pack's files into your site's public folder.", load] : [load];
}

function addTried({ imports, calls }: Recipe, { status, progress, mood, reaction }: Tried): void {
  function pose(shown: Shown): string {
    if (typeof shown === 'string') return literal(shown);
    const isOurs = Object.values<object>(VARIANTS).includes(shown);
    imports.push(['statepet', isOurs ? 'VARIANTS' : 'definePose']);
    return isOurs ? `VARIANTS.${shown.name}` : `definePose(${literal(shown)})`;
  }
  if (mood) calls.push(`pet.setMood(${pose(mood)});`);
  if (status !== 'idle')
    calls.push(`pet.setStatus(${pose(status)}${poseOf(status) === 'progress' ? `, { progress: ${progress} }` : ''});`);
  if (reaction)
    calls.push(`await pet.react(${pose(reaction.emotion)});${reaction.result ? ` // '${reaction.result}'` : ''}`);
}

export function recipeFor(doc: PetDocument, tried: Tried): Recipe {
  const { face, expression, renderer } = doc.look;
  const hasRenderer = renderer !== 'svg';
  const recipe: Recipe = { imports: [], constants: [], settings: {}, attributes: {}, calls: [], hasRenderer };
  addCharacter(recipe, doc.character);
  if (face !== 'cute') {
    recipe.imports.push(['statepet/faces', `${face}Face`]);
    recipe.settings.face = `${face}Face`;
    recipe.attributes.face = face;
  }
  if (expression) {
    recipe.settings.expression = literal(expression);
    recipe.attributes.expression = expression;
  }
  if (hasRenderer) addRenderer(recipe, doc);
  const motion = { ...differences(doc.motion, USUAL_MOTION), ...differences(doc.dance, USUAL_DANCE) };
  if (!isEmpty(motion)) recipe.calls.push(`pet.configureMotion(${literal(motion)});`);
  addTried(recipe, tried);
  return recipe;
}
