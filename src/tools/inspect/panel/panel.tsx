import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import type { Session } from '../session';
import { Charts } from './charts';
import { Controls, FIRST_FORM } from './controls';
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

/** What the user has chosen and typed. It outlives the contents, which go whenever the panel cannot be seen. */
function useInputs() {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Why');
  const [filter, setFilter] = useState('');
  const [form, setForm] = useState(FIRST_FORM);
  return { tab, setTab, filter, setFilter, form, setForm };
}

/** Whether the element takes up room, which it does not while the page hides an ancestor of it. */
function useIsLaidOut() {
  const ref = useRef<HTMLElement>(null);
  const [isLaidOut, setLaidOut] = useState(true);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setLaidOut(!!entry?.contentRect.width));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, isLaidOut] as const;
}

function Contents(props: Props & { inputs: ReturnType<typeof useInputs>; children?: ComponentChildren }) {
  const { pet, session, renderer, children } = props;
  const { tab, setTab, filter, setFilter, form, setForm } = props.inputs;
  const view = useView(session);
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
        {tab === 'Send' && <Controls pet={pet} form={form} setForm={setForm} onSend={session.goLive} />}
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
  const inputs = useInputs();
  const [panel, isLaidOut] = useIsLaidOut();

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
    <section ref={panel} class="panel" data-dock={dock} aria-label="Pet inspector" style={{ '--extent': extent }}>
      {dock && (
        <div
          class="grip"
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={resize}
        />
      )}
      {(dock || isLaidOut) && (
        <Contents {...props} inputs={inputs}>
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
      )}
    </section>
  );
}
