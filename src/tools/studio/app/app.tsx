import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { mountPet, type PetView } from 'statepet/dom';
import { Chat } from './chat/chat';
import { LiveState } from './live-state';
import type { Section } from './section';

const SECTIONS = Object.values(import.meta.glob<Section>('./sections/*.tsx', { eager: true, import: 'section' })).sort(
  (a, b) => a.order - b.order,
);

function useSection(): Section {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return SECTIONS.find(({ id }) => `#${id}` === hash) ?? (SECTIONS[0] as Section);
}

function ThemeSwitch() {
  const [dark, setDark] = useState(matchMedia('(prefers-color-scheme: dark)').matches);
  useEffect(() => {
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  }, [dark]);
  return (
    <button type="button" class="chip" aria-pressed={dark} onClick={() => setDark(!dark)}>
      Dark page
    </button>
  );
}

export function App({ pet }: { pet: Pet }) {
  const [view, setView] = useState<PetView>();
  const section = useSection();
  const room = useRef<HTMLElement>(null);
  const composer = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const mounted = mountPet(pet, composer.current as HTMLElement, {
      placement: 'perch',
      size: 120,
      bounds: room.current,
    });
    setView(mounted);
    return mounted.unmount;
  }, [pet]);
  useEffect(() => {
    if (view) for (const { start } of SECTIONS) start?.({ pet, view });
  }, [pet, view]);
  return (
    <div class={section.wide ? 'page wide' : 'page'}>
      <header class="masthead">
        <h1>
          state<span>pet</span>
        </h1>
        <p>A living pet that shows what your app or agent is doing.</p>
        <code class="install">npm install statepet</code>
        <ThemeSwitch />
      </header>
      <main>
        <div class="home">
          <Chat pet={pet} room={room} composer={composer} />
          <LiveState pet={pet} />
        </div>
        <div class="panel">
          <nav class="tabs" aria-label="Playground">
            {SECTIONS.map(({ id, title }) => (
              <a key={id} href={`#${id}`} aria-current={id === section.id ? 'page' : undefined}>
                {title}
              </a>
            ))}
          </nav>
          {view && <section.Component key={section.id} pet={pet} view={view} />}
        </div>
      </main>
    </div>
  );
}
