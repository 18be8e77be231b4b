import type { Session, View } from '../session';
import { clockText } from './format';

const SPEEDS = [1, 0.5, 0.25, 0.1];
const FRAME_MS = 16;
const MARKS = 300;

const ICONS = {
  'Previous event': 'M3 3h2v10H3zM13 3v10L6 8z',
  'Back one frame': 'M10 3l1.4 1.4L7.8 8l3.6 3.6L10 13 5 8z',
  Play: 'M4 2.5v11L13 8z',
  Pause: 'M4 3h3v10H4zM9 3h3v10H9z',
  'Forward one frame': 'M6 3L4.6 4.4 8.2 8l-3.6 3.6L6 13l5-5z',
  'Next event': 'M11 3h2v10h-2zM3 3v10l7-5z',
};

function Key({ name, onClick }: { name: keyof typeof ICONS; onClick(): void }) {
  return (
    <button type="button" class="key" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

/** A tick wherever the pose changed. */
function ticksOf({ journal, start, end }: View): string {
  const places = journal.entries
    .filter(({ kind, time }) => kind === 'pose' && time > start && time <= end)
    .map(({ time }) => Math.round(((time - start) / (end - start)) * MARKS));
  return [...new Set(places)].map((x) => `M${x} 0v1`).join('');
}

export function Transport({ session, view }: { session: Session; view: View }) {
  const { start, end, time, playing, speed, moment, file } = view;
  return (
    <>
      <div class="group">
        <Key name="Previous event" onClick={() => session.step(-1)} />
        <Key name="Back one frame" onClick={() => session.seek(session.view().time - FRAME_MS)} />
        <Key name={playing ? 'Pause' : 'Play'} onClick={playing ? session.pause : session.play} />
        <Key name="Forward one frame" onClick={() => session.seek(session.view().time + FRAME_MS)} />
        <Key name="Next event" onClick={() => session.step(1)} />
        <select aria-label="Speed" value={speed} onChange={(event) => session.setSpeed(+event.currentTarget.value)}>
          {SPEEDS.map((value) => (
            <option key={value} value={value}>
              {value}×
            </option>
          ))}
        </select>
      </div>
      <div class="group timeline">
        <div class="track">
          <svg viewBox={`0 0 ${MARKS} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path d={ticksOf(view)} />
          </svg>
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={clockText(time)}
            min={Math.floor(start)}
            max={Math.ceil(end)}
            value={Math.ceil(time)}
            onInput={(event) => session.seek(+event.currentTarget.value)}
          />
        </div>
        <span class="time">{clockText(time)}</span>
        <button
          type="button"
          class="live"
          aria-pressed={!moment}
          title={file ? `Leave ${file}` : undefined}
          onClick={session.goLive}
        >
          Live
        </button>
      </div>
    </>
  );
}
