import { useState } from 'preact/hooks';
import type { Character } from '../../../ports/character';
import { canFloat, float } from './float';
import { List } from './list';
import { useHidden, useTab } from './use-attention';
import { useSessions } from './use-sessions';

const SOUND_KEY = 'statepet-watch-sound';

function NoSessions() {
  return (
    <section class="notice">
      <h2>No sessions yet</h2>
      <p>A pet appears at your agent's next step. The first time, add the hooks that connect it:</p>
      <code>npx statepet watch --install claude</code>
      <p>There are hooks for codex, gemini and cursor too.</p>
    </section>
  );
}

function Lost() {
  return (
    <section class="notice" role="alert">
      <h2>The watcher has stopped</h2>
      <p>Start it again, and this page goes on where it was.</p>
      <code>npx statepet watch</code>
    </section>
  );
}

export function App({ character, floating }: { character: Character; floating: boolean }) {
  const sessions = useSessions();
  const list = typeof sessions === 'string' ? [] : sessions;
  const [sound, setSound] = useState(() => sessionStorage.getItem(SOUND_KEY) === 'true');
  const hidden = useHidden();
  useTab(sessions, hidden, sound && !floating);

  function chooseSound(on: boolean) {
    setSound(on);
    sessionStorage.setItem(SOUND_KEY, String(on));
  }

  return (
    <>
      {!floating && (
        <header>
          <h1>statepet watch</h1>
          <label title="Chime when there is news while this tab is hidden">
            <input type="checkbox" checked={sound} onChange={(event) => chooseSound(event.currentTarget.checked)} />
            Chime
          </label>
          {canFloat && (
            <button type="button" class="float" onClick={() => float(list.length)}>
              Float
            </button>
          )}
        </header>
      )}
      <main>
        {sessions === 'lost' && <Lost />}
        {sessions === list && !list.length && <NoSessions />}
        <List sessions={list} size={floating ? 56 : 104} {...{ character, hidden }} />
      </main>
    </>
  );
}
