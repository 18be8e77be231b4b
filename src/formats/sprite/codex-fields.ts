import type { Source } from './shape';

const READ = 'spritesheetPath spritesheet spriteVersionNumber frame frameWidth frameHeight framesPerRow animations';
const READ_IN_ANIMATION = 'name row frames fps loop fallback';
/** Authors and tools add keys freely. These words mark the ones that are meant to change the picture. */
const ABOUT_THE_PICTURE =
  /anim|frame|fps|^rows?$|^col(umn)?s?$|state|cell|atlas|look|scale|loop|duration|speed|sheet|grid|layout|anchor|offset|mirror|flip/i;

const unread = (object: unknown, read: string) =>
  Object.entries(object ?? {})
    .filter(([key, value]) => value !== null && !read.split(' ').includes(key) && ABOUT_THE_PICTURE.test(key))
    .map(([key]) => key);

/** Warns of the fields that would change the picture, but that neither Codex nor we read. */
export function unreadFields({ file, json }: Source): string[] {
  const inAnimations = Object.entries(json.animations ?? {}).flatMap(([name, spec]) =>
    unread(spec, READ_IN_ANIMATION).map((key) => `animations.${name}.${key}`),
  );
  const keys = [...unread(json, READ), ...inAnimations];
  const hint = keys.includes('animation') ? '; frames and their pace go in "animations"' : '';
  const names = keys.map((key) => `"${key}"`).join(', ');
  return keys.length ? [`${file} has ${names}, which ${keys.length > 1 ? 'are' : 'is'} not read${hint}`] : [];
}
