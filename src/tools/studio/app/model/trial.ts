import {
  type Character,
  definePose,
  EMOTIONS,
  type Emotion,
  type Pet,
  type Pose,
  type PoseVariant,
  type ReactionResult,
  STATUSES,
  type Status,
  VARIANTS,
} from 'statepet';
import { sameJson } from '../../../../formats/edit-json';
import { isBusy } from '../../../../vocabulary';
import { whyNot } from '../../../inspect/panel/commands';
import type { PetDocument } from './document';
import { inPageWords, type Notices } from './notices';
import type { Shelf } from './storage';
import { createStore, patch, type Watched } from './store';

export type Shown<P extends Pose = Pose> = P | PoseVariant<P>;

/** What the visitor is trying on the live pet. It lasts through a change of tab, but is no part of the document. */
export interface Tried {
  readonly status: Shown<Status>;
  readonly progress: number;
  readonly mood: Shown<Emotion> | null;
  /** The protocol of the chat's next answer. */
  readonly protocol: string;
  readonly reaction: { readonly emotion: Shown<Emotion>; readonly result?: ReactionResult } | null;
}

/** Poses as an app would define them. */
export const SAMPLE_POSES: readonly PoseVariant[] = [
  definePose({ name: 'deploying', extends: 'working', label: 'Deploying', mouth: 'grin', effect: 'rise' }),
  definePose({ name: 'hooray', extends: 'happy', eyes: 'star', effect: 'sparkle', clip: { arms: [110, 15, 400] } }),
];

export const nameOf = (shown: Shown): string => (typeof shown === 'string' ? shown : shown.name);
export const poseOf = (shown: Shown): Pose => (typeof shown === 'string' ? shown : shown.extends);
export const isStatus = (shown: Shown): shown is Shown<Status> => STATUSES.includes(poseOf(shown) as Status);
export const isEmotion = (shown: Shown): shown is Shown<Emotion> => EMOTIONS.includes(poseOf(shown) as Emotion);

/** A character's own variant needs only a name: the pet finds the rest in the character, as it is edited. */
export const referTo = ({ name, extends: pose }: PoseVariant): PoseVariant => ({ name, extends: pose });

/** The character's variants, then those of the samples and the library that it does not replace. */
export function variantsFor({ poses = [] }: Character): PoseVariant[] {
  const others = [...SAMPLE_POSES, ...Object.values(VARIANTS)];
  // One that is named after its pose is how the character does that pose, and no further one.
  return [
    ...poses.filter((own) => own.name !== own.extends).map(referTo),
    ...others.filter(({ name }) => !poses.some((own) => own.name === name)),
  ];
}

const NOTHING: Tried = { status: 'idle', progress: 0.6, mood: null, protocol: 'aiSdk', reaction: null };

/** Commands for the live pet, which say why when they have no effect that can be seen. */
export async function createTrial(pet: Pet, document: Watched<PetDocument>, shelf: Shelf, notices: Notices) {
  const store = createStore(NOTHING);
  const why = (shown: Shown) => inPageWords(whyNot(pet, isEmotion(shown) ? (poseOf(shown) as Emotion) : undefined));

  /** Shows a status and a mood with no message. A pose that the character does not have by that name is dropped. */
  function resume(changes: Pick<Tried, 'status' | 'mood'>) {
    const variants = variantsFor(document.get().character);
    const find = (shown: Shown | null) =>
      typeof shown === 'string' ? shown : variants.find(({ name }) => name === shown?.name);
    const found = [find(changes.status), find(changes.mood)].flatMap((shown) => shown ?? []);
    const [status = 'idle', mood = null] = [found.find(isStatus), found.find(isEmotion)];
    const before = store.get();
    if (sameJson([status, mood], [before.status, before.mood])) return;
    pet.setStatus(status, { progress: poseOf(status) === 'progress' ? before.progress : null });
    pet.setMood(mood);
    patch(store, { status, mood, reaction: null });
  }

  await shelf.read('trial', ({ status, mood, progress, protocol }: Tried) => {
    patch(store, { progress, protocol });
    resume({ status, mood });
  });
  store.subscribe(({ reaction: _, ...kept }) => shelf.write('trial', () => kept));

  // A pose that is on show follows its renaming, and an undo of that.
  document.subscribe(({ character: { poses = [] } }, { character: { poses: before = [] } }) => {
    if (sameJson(poses.map(referTo), before.map(referTo))) return;
    const follow = <T extends Shown | null>(shown: T) => {
      const at = typeof shown === 'string' ? -1 : before.findIndex(({ name }) => name === shown?.name);
      return ((poses.length === before.length && poses[at]) || shown) as T;
    };
    patch(store, { reaction: null });
    resume({ status: follow(store.get().status), mood: follow(store.get().mood) });
  });

  const heldByHand = () => pet.getSources().filter(({ source }) => source !== 'composer');
  function clearStatuses(sources = heldByHand()) {
    for (const { source } of sources) pet.setStatus('idle', { source });
    patch(store, { status: 'idle' });
  }

  function setStatus(status: Shown<Status>, progress = store.get().progress) {
    notices.clear();
    patch(store, { status, progress, reaction: null });
    pet.setStatus(status, { progress: poseOf(status) === 'progress' ? progress : null });
    const { base, body } = pet.getState();
    if (status !== 'idle' && (base !== poseOf(status) || body === 'away'))
      notices.say(`The status “${nameOf(status)}” is set, but does not show while ${why(status)}.`);
  }

  function setMood(mood: Shown<Emotion> | null) {
    notices.clear();
    patch(store, { mood, reaction: null });
    pet.setMood(mood);
    if (mood && pet.getState().pose !== poseOf(mood))
      notices.say(`The mood “${nameOf(mood)}” is set, but does not show while ${why(mood)}.`);
  }

  async function react(emotion: Shown<Emotion>): Promise<void> {
    notices.clear();
    const reaction = { emotion };
    patch(store, { reaction });
    const result = await pet.react(emotion);
    if (store.get().reaction === reaction) patch(store, { reaction: { emotion, result } });
    if (result !== 'refused') return;
    const refusal = `The pet refused “${nameOf(emotion)}”, as ${why(emotion)}.`;
    const isOurs = store.get().status !== 'idle' && pet.getState().base === poseOf(store.get().status);
    if (!isOurs) return notices.say(refusal);
    if (!(await notices.ask(refusal, ['Clear the status and play it']))) return;
    setStatus('idle');
    return react(emotion);
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    setStatus,
    setMood,
    setProtocol: (protocol: string) => patch(store, { protocol }),
    /** Call it as the chat begins an answer, whose statuses one that was left on may outrank. */
    async warnOfHeld() {
      const held = heldByHand().filter(({ status }) => isBusy(status));
      const names = held.map(({ status, variant = status }) => `“${variant}”`).join(' and ');
      const warning = `You left the status ${names} on, which can hide what the chat is doing.`;
      if (names && (await notices.ask(warning, ['Clear it']))) clearStatuses(held);
    },
    react,
    /** Holds a status, or plays an emotion once. */
    play: (shown: Shown) => (isEmotion(shown) ? void react(shown) : setStatus(shown as Shown<Status>)),
    /** Keeps a pose on show, in place of whatever else was being tried. */
    hold(pose: Shown) {
      // Only the statechart can enter a phase.
      const shown = isEmotion(pose) || isStatus(pose) ? pose : 'idle';
      const { status, mood } = store.get();
      if (sameJson([status, mood], isEmotion(shown) ? ['idle', shown] : [shown, null])) return;
      setStatus(isStatus(shown) ? shown : 'idle');
      if (isEmotion(shown) || store.get().mood) setMood(isEmotion(shown) ? shown : null);
    },
    reset() {
      clearStatuses();
      pet.setMood(null);
      pet.setAway(false);
      store.set(NOTHING);
    },
  };
}
