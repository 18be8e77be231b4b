import { check, checkObject } from '../../../check';
import { VARIANTS } from '../../../engine/poses/variants';
import type { Voice } from '../../../ports/frame';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import { openTap, type SoundSource } from '../audio/tap';
import { openMeter } from './meter';
import { mouthOf, SHUT } from './mouth';
import { createSpeaker, mimedLoudness, READING_MS, type Reading } from './speaker';
import { createTurn } from './turn-machine';
import { hearTurns } from './turns';

export interface FollowVoiceOptions {
  /** The agent's voice. While it is heard, the pet speaks. */
  agent?: SoundSource | null;
  /** The user's voice. While it is heard, the pet listens. */
  user?: SoundSource | null;
  /** Hears why a media element cannot be listened to. Default: `console.error`. */
  onError?(error: unknown): void;
}

/** The pet shuts its mouth soon after the last sample, so one that has not changed is sent again after this long. */
const REPEAT_MS = 70;

const STATUS_OF = { agent: VARIANTS.speaking, user: 'listening' } as const;
type Side = keyof typeof STATUS_OF;

/** Finer changes than these cannot be seen. */
const rounded = ({ level, shape }: Voice): Voice => ({
  level: Math.round(level * 20) / 20,
  shape: Math.round(shape * 4) / 4 || 0,
});

function openSide(name: Side, source: SoundSource, onError: (error: unknown) => void) {
  const tap = openTap(`options.${name}`, source, onError);
  const meter = openMeter(tap.node);
  const rate = createSpeaker(name);
  return {
    read: (now: number) => rate(tap.playsUnheard?.() ? mimedLoudness(now) : meter.loudness(now)),
    mouth: (reading: Reading): Voice =>
      tap.playsUnheard?.() ? { level: reading.level, shape: 0 } : mouthOf(reading, meter.spectrum()),
    close() {
      meter.close();
      tap.close();
    },
  };
}

let count = 0;

/**
 * Makes a pet speak with an agent's voice, and listen to the user's.
 * Returns a function that stops; disposing of the pet does so too.
 */
export function followVoice(pet: Pet, options: FollowVoiceOptions): () => void {
  const port = portOf(pet);
  const { clock } = port;
  checkObject('options', options);
  const { onError = console.error } = options;
  check(options.agent || options.user, 'options.agent or options.user', 'a source of sound', options.agent);
  const agent = options.agent ? openSide('agent', options.agent, onError) : undefined;
  let user: typeof agent;
  try {
    user = options.user ? openSide('user', options.user, onError) : undefined;
  } catch (error) {
    agent?.close();
    throw error;
  }

  // Hosts know a voice by this name, and do not count it as a task.
  const source = `voice:${++count}`;
  const turn = createTurn({ id: source, inspect: port.inspect });
  const hideActor = port.showActor(source, turn.actor);
  const hear = hearTurns(turn);
  let shown: Side | undefined;
  let sent = { ...SHUT, at: 0 };
  let timer: unknown = clock.setTimeout(read, READING_MS);
  let stopped = false;

  function show(side?: Side) {
    if (side === shown) return;
    shown = side;
    pet.setStatus(side ? STATUS_OF[side] : 'idle', { source });
  }

  function send(voice: Voice, now: number) {
    const isSame = voice.level === sent.level && (voice.shape === sent.shape || !voice.level);
    if (isSame && (!voice.level || now - sent.at < REPEAT_MS)) return;
    sent = { ...voice, at: now };
    pet.input({ type: 'voice', ...voice });
  }

  function read() {
    timer = clock.setTimeout(read, READING_MS);
    const now = clock.now();
    const [fromAgent, fromUser] = [agent?.read(now), user?.read(now)];
    hear(now, fromAgent, fromUser);
    show(turn.userHolds ? 'user' : turn.agentHolds ? 'agent' : undefined);
    if (stopped) return;
    // The pose decides what a level moves. Under `waiting`, the user's voice would move the pet's mouth.
    const listening = port.state.base === 'listening';
    let voice = SHUT;
    if (shown === 'user' && listening && fromUser) voice = { level: fromUser.level, shape: 0 };
    if (shown === 'agent' && !listening && agent && fromAgent?.level) voice = agent.mouth(fromAgent);
    send(rounded(voice), now);
  }

  function stop() {
    if (stopped) return;
    stopped = true;
    clock.clearTimeout(timer);
    agent?.close();
    user?.close();
    send(SHUT, clock.now());
    show();
    hideActor();
  }

  const unwatch = pet.onEvent({ complete: stop });
  return () => {
    unwatch();
    stop();
  };
}
