import { clamp } from '../../engine/math';
import { readRecording } from '../../formats/recording/read';
import type { Recording } from '../../formats/recording/recording';
import type { Tape } from '../../formats/recording/tape';
import type { Probe } from '../../runtime/probe';
import { startTape, toRecording } from '../testing/record-tape';
import { hushWord, type Journal, keepJournal } from './journal';
import { createPlayer, indexTape, type Moment } from './player';

/** What the inspector shows: the live pet, or a moment of its past or of a file. */
export interface View {
  readonly probe: Probe;
  readonly journal: Journal;
  readonly start: number;
  readonly end: number;
  readonly time: number;
  /** Null while live. */
  readonly moment: Moment | null;
  readonly playing: boolean;
  readonly speed: number;
  /** The name of the loaded file. */
  readonly file: string | null;
}

interface Past {
  readonly tape: Tape;
  readonly journal: Journal;
  readonly file: string | null;
  readonly goTo: (time: number) => Moment;
  moment: Moment;
}

export type Session = ReturnType<typeof createSession>;

/** Time travel. The live pet goes on and is still recorded, whatever is on show. */
export function createSession(live: Probe, windowMs: number) {
  const listeners = new Set<() => void>();
  const changed = () => {
    for (const listener of listeners) listener();
  };
  let taping = startTape(live, windowMs);
  let journal = keepJournal(live, changed);
  let past: Past | null = null;
  let playing = true;
  let speed = 1;

  function open(tape: Tape, time: number, from: Journal, file: string | null): Past {
    const goTo = createPlayer(tape);
    past = { tape, journal: from, file, goTo, moment: goTo(clamp(time, tape.start, tape.end)) };
    return past;
  }

  const leavePresent = (time = Infinity) => open(taping.read(), time, journal, null);

  function seek(time: number) {
    // The live pet has gone on since the pause, so a time past the tape's end needs a newer tape.
    const shown = past && (past.file || time <= past.tape.end) ? past : leavePresent(time);
    shown.moment = shown.goTo(clamp(time, shown.tape.start, shown.tape.end));
    playing = false;
    changed();
  }

  function goLive() {
    [past, playing, speed] = [null, true, 1];
    changed();
  }

  function view(): View {
    const { start, end } = past?.tape ?? taping.read();
    const { moment = null, file = null } = past ?? {};
    const time = moment?.frame.time ?? end;
    return {
      probe: moment?.probe ?? live,
      journal: past?.journal ?? journal,
      start,
      end,
      time,
      moment,
      playing,
      speed,
      file,
    };
  }

  return {
    view,
    seek,
    goLive,
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    pause: () => seek(view().time),
    play() {
      if (past?.file && past.moment.frame.time >= past.tape.end) seek(past.tape.start);
      playing = true;
      changed();
    },
    /** A live pet cannot be slowed, so the view falls behind it. */
    setSpeed(next: number) {
      speed = next;
      if (!past && speed !== 1) leavePresent();
      changed();
    },
    /** Plays on by this many real milliseconds. */
    tick(ms: number) {
      if (!past || !playing) return;
      const time = past.moment.frame.time + ms * speed;
      if (time < past.tape.end || past.file) past.moment = past.goTo(Math.min(time, past.tape.end));
      else if (speed === 1) goLive();
      else leavePresent(time);
      if (past?.file && time >= past.tape.end) playing = false;
      changed();
    },
    /** Goes to the next or the previous time at which something happened. */
    step(direction: 1 | -1) {
      const { time, journal: shown } = view();
      const times = shown.entries.filter((entry) => !hushWord(entry)).map((entry) => entry.time);
      const next = direction > 0 ? times.find((at) => at > time) : times.findLast((at) => at < time);
      seek(next ?? direction * Infinity);
    },
    recording: (): Recording => toRecording(past?.file ? past.tape : taping.read()),
    /** Says whether the replay is exact. On an error, what was on show stays. */
    async load(name: string, bytes: Uint8Array): Promise<boolean> {
      const { tape, exact } = readRecording(bytes);
      const indexed = await indexTape(tape);
      open(indexed.tape, tape.start, indexed.journal, name);
      playing = false;
      changed();
      return exact;
    },
    /** Forgets the past, so that a short recording can be made. */
    clear() {
      this.stop();
      taping = startTape(live, windowMs);
      journal = keepJournal(live, changed);
      goLive();
    },
    stop() {
      taping.stop();
      journal.stop();
    },
  };
}
