import { useState } from 'preact/hooks';
import { type Entry, hushWord } from '../journal';
import type { Session, View } from '../session';
import { clockText } from './format';

/** The log is drawn on every frame of a replay, so older rows are added only as they are reached. */
const ROWS_AT_A_TIME = 150;
const NEAR_THE_END_PX = 200;

/** All words must be there, and none that starts with `-`. */
function matcher(filter: string): (entry: Entry) => boolean {
  const words = filter
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word && word !== '-');
  return (entry) => {
    const hush = hushWord(entry);
    if (hush && !words.includes(hush)) return false;
    const line = `${entry.kind} ${entry.text} ${entry.detail}`.toLowerCase();
    return words.every((word) => (word.startsWith('-') ? !line.includes(word.slice(1)) : line.includes(word)));
  };
}

interface Props {
  session: Session;
  view: View;
  filter: string;
  setFilter(filter: string): void;
}

/** Newest first, from the time on show. */
export function Log({ session, view: { journal, time, start }, filter, setFilter }: Props) {
  const [wanted, setWanted] = useState(ROWS_AT_A_TIME);
  const matches = matcher(filter);
  const rows: Entry[] = [];
  for (let i = journal.entries.length - 1; i >= 0 && rows.length <= wanted; i--) {
    const entry = journal.entries[i] as Entry;
    if (entry.time <= time && matches(entry)) rows.push(entry);
  }
  const hasOlder = rows.splice(wanted).length > 0;
  const showOlder = () => setWanted(wanted + ROWS_AT_A_TIME);

  function onScroll({ currentTarget: list }: { currentTarget: HTMLElement }) {
    if (hasOlder && list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_THE_END_PX) showOlder();
  }

  return (
    <>
      <input
        type="search"
        aria-label="Filter"
        placeholder="Filter: body, -input, eyes, gaze…"
        value={filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <ol class="pane log" onScroll={onScroll}>
        {rows.map(({ id, time: at, kind, text, detail, count, step }) => (
          <li key={id} data-kind={kind}>
            <button type="button" disabled={at < start} onClick={() => session.seek(at)}>
              <time>{clockText(at)}</time>
              <span>
                {!step && <i>{kind} </i>}
                <b>{text}</b>
                {count > 1 && ` ×${count}`} <small>{detail}</small>
              </span>
            </button>
          </li>
        ))}
        {hasOlder && (
          <li>
            <button type="button" class="older" onClick={showOlder}>
              Show older rows
            </button>
          </li>
        )}
        {!rows.length && <li class="muted">Nothing matches.</li>}
      </ol>
    </>
  );
}
