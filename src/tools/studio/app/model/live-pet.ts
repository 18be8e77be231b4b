import { createPet, type Pet } from 'statepet';
import { mountPet } from 'statepet/dom';
import { createRenderer, FACES, type PetDocument } from './document';
import type { Preferences } from './preferences';
import { patch, type Store, type Watched } from './store';
import type { Studio } from './studio';

const DOZE_AFTER_MS = 20_000;
/** Where the stage is a strip above the tabs, a larger pet would leave no room for them. */
const LARGEST_IN_STRIP = 88;
const STRIP_LAYOUT = '(max-width: 760px)';
/** On a short screen a larger pet would leave no room for the messages. */
const LARGEST_WHEN_SHORT = 56;
const SHORT_LAYOUT = '(max-height: 520px), (max-height: 700px) and (max-width: 760px)';

/** Sends only what changed, since setting the mode or the tempo again would interrupt a dance to music. */
function show(pet: Pet, now: PetDocument, before?: PetDocument): void {
  const { character, look, motion, dance } = now;
  if (character !== before?.character) pet.configure({ character });
  if (look !== before?.look) pet.configure({ face: FACES[look.face], expression: look.expression });
  const { mode, ...settings } = motion;
  if (motion !== before?.motion) pet.configureMotion(settings);
  if (mode !== before?.motion.mode) pet.setMotion(mode);
  if (dance.bpm !== before?.dance.bpm) pet.configureMotion({ bpm: dance.bpm });
  if (dance.pose !== before?.dance.pose) pet.configureMotion({ pose: dance.pose });
}

/** A pet that always shows the document. */
export function createLivePet(document: Watched<PetDocument>, preferences: Store<Preferences>): Pet {
  const pet = createPet({ sleepAfterMs: null, peek: true });
  show(pet, document.get());
  document.subscribe((now, before) => show(pet, now, before));
  preferences.subscribe(({ dozes }, before) => {
    if (dozes !== before.dozes) pet.configure({ sleepAfterMs: dozes ? DOZE_AFTER_MS : null });
  });
  return pet;
}

/** Stands the pet on `platform`, with the document's renderer and the preferred size and place. */
export function mountLivePet({ pet, history, preferences, notices }: Studio, platform: Element, room: HTMLElement) {
  const [strip, short] = [matchMedia(STRIP_LAYOUT), matchMedia(SHORT_LAYOUT)];
  const size = () =>
    Math.min(
      preferences.get().size,
      strip.matches ? LARGEST_IN_STRIP : Infinity,
      short.matches ? LARGEST_WHEN_SHORT : Infinity,
    );
  const renderer = ({ look, sprite }: PetDocument) =>
    look.renderer === 'svg' ? null : createRenderer(look.renderer, sprite, notices.fail);
  const makeRoom = () => room.style.setProperty('--pet-size', `${size()}px`);

  makeRoom();
  const view = mountPet(pet, platform, {
    placement: 'perch',
    bounds: room,
    size: size(),
    position: preferences.get().position,
    renderer: renderer(history.get()),
  });

  function resize() {
    makeRoom();
    view.update({ size: size() });
  }
  for (const layout of [strip, short]) layout.addEventListener('change', resize);
  preferences.subscribe((now, before) => {
    if (now.size !== before.size) resize();
    if (now.position === null && before.position !== null) view.update({ position: null });
  });
  history.subscribe((now, before) => {
    const isSame = now.look.renderer === before.look.renderer;
    const isHidden = now.file === before.file && (now.character !== before.character || now.look !== before.look);
    if (isSame && isHidden && now.look.renderer === 'sprite')
      notices.say(
        `A sprite has its own colours and face. Draw the pet as svg to see this change to ${now.character.name}.`,
      );
    if (!isSame || (now.look.renderer === 'sprite' && now.sprite !== before.sprite))
      view.update({ renderer: renderer(now) });
  });

  let body = pet.getState().body;
  pet.subscribe((state) => {
    const hasLanded = state.body !== body && body !== 'away' && ['splat', 'grounded'].includes(state.body);
    body = state.body;
    if (hasLanded) patch(preferences, { position: view.getPosition() });
  });
}
