import { useEffect, useState } from 'preact/hooks';
import { useStore } from './model/store';
import type { Studio } from './model/studio';
import type { Section } from './section';
import { exportSection } from './sections/export';
import { inspectorSection } from './sections/inspector';
import { looksSection } from './sections/looks';
import { motionSection } from './sections/motion';
import { posesSection } from './sections/poses';
import { rigSection } from './sections/rig';
import { spritesSection } from './sections/sprites';
import { swingSection } from './sections/swing';
import { variantsSection } from './sections/variants';
import { NoticeBar } from './shell/notice-bar';
import { usePageInput } from './shell/page-input';
import { Stage } from './shell/stage';
import { Toolbar } from './shell/toolbar';

const SECTIONS = [
  posesSection,
  looksSection,
  rigSection,
  swingSection,
  variantsSection,
  motionSection,
  spritesSection,
  exportSection,
  inspectorSection,
];

function useSection(): Section {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return SECTIONS.find(({ id }) => `#${id}` === hash) ?? posesSection;
}

function Tabs({ current }: { current: Section }) {
  useEffect(() => {
    document.getElementById(current.id)?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [current]);
  return (
    <nav class="tabs" aria-label="Playground">
      {SECTIONS.map(({ id, title }) => (
        <a key={id} id={id} href={`#${id}`} aria-current={id === current.id ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

export function App({ studio }: { studio: Studio }) {
  const doc = useStore(studio.history);
  const current = useSection();
  const [opened] = useState(() => new Set<Section>());
  opened.add(current);
  const isDropping = usePageInput(studio);

  return (
    <div class="page" data-tab={current.id}>
      <Toolbar studio={studio} doc={doc} />
      <main>
        <Stage studio={studio} doc={doc} />
        <div class="panel">
          <Tabs current={current} />
          {SECTIONS.filter((section) => section === current || (section.staysOpen && opened.has(section))).map(
            ({ id, Component }) => (
              <div key={id} class="section" hidden={id !== current.id}>
                <Component studio={studio} doc={doc} />
              </div>
            ),
          )}
          <NoticeBar notices={studio.notices} />
        </div>
      </main>
      {isDropping && <div class="drop-hint">Drop an SVG, a PNG, a character or a sprite pack</div>}
    </div>
  );
}
