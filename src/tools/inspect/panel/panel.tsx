import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import type { Session } from '../session';
import { Charts } from './charts';
import { Controls } from './controls';
import { Files } from './files';
import { Log } from './log';
import { Preview } from './preview';
import { Transport } from './transport';
import { useView } from './use-view';
import { Why } from './why';

export const DOCKS = ['right', 'left', 'bottom', 'full'] as const;
export type Dock = (typeof DOCKS)[number];

const SMALLEST_PX = 320;
const TABS = ['Why', 'Log', 'Send'] as const;

interface Props {
  pet: Pet;
  session: Session;
  renderer?: Renderer;
}

function Contents({ pet, session, renderer, children }: Props & { children?: ComponentChildren }) {
  const view = useView(session);
  const [tab, setTab] = useState<(typeof TABS)[number]>('Why');
  const [filter, setFilter] = useState('');
  return (
    <div class="contents">
      <div class="bar">
        <Transport session={session} view={view} />
        <Files session={session} />
        {children}
      </div>
      <Charts view={view} />
      <Preview pet={pet} view={view} renderer={renderer} />
      <div class="side">
        <div class="tabs">
          {TABS.map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </div>
        {tab === 'Why' && <Why view={view} />}
        {tab === 'Log' && <Log session={session} view={view} filter={filter} setFilter={setFilter} />}
        {tab === 'Send' && <Controls pet={pet} onSend={session.goLive} />}
      </div>
    </div>
  );
}

/** With no dock it fills its host, and cannot be shut. */
export function Panel({ dock: first, open: startsOpen, ...props }: Props & { dock: Dock | null; open: boolean }) {
  const [dock, setDock] = useState(first);
  const [open, setOpen] = useState(startsOpen);
  /** The size that it was dragged to, as a CSS length. */
  const [extent, setExtent] = useState<string>();

  function resize({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    if (!(currentTarget as Element).hasPointerCapture(pointerId)) return;
    const pixels = dock === 'bottom' ? innerHeight - clientY : dock === 'left' ? clientX : innerWidth - clientX;
    setExtent(`${Math.max(SMALLEST_PX, pixels)}px`);
  }

  function moveTo(next: Dock) {
    setDock(next);
    setExtent(undefined);
  }

  if (dock && !open) {
    return (
      <button type="button" class="opener" onClick={() => setOpen(true)}>
        Inspect pet
      </button>
    );
  }
  return (
    <section class="panel" data-dock={dock} aria-label="Pet inspector" style={{ '--extent': extent }}>
      {dock && (
        <div
          class="grip"
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={resize}
        />
      )}
      <Contents {...props}>
        {dock && (
          <div class="group">
            <select aria-label="Dock" value={dock} onChange={(event) => moveTo(event.currentTarget.value as Dock)}>
              {DOCKS.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
            <button type="button" onClick={() => setOpen(false)}>
              Hide
            </button>
          </div>
        )}
      </Contents>
    </section>
  );
}
