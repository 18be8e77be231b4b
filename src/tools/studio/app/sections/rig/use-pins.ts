import { useEffect, useRef, useState } from 'preact/hooks';
import type { Bone, ImportCharacterOptions } from '../../../../import/options';
import { useStore } from '../../model/store';
import { keptDrawing, revise } from '../../open/open-character';
import type { SectionProps } from '../../section';

/** Arrow keys move a pin in many small steps, and one import is enough for them all. */
const NUDGE_REST_MS = 700;

export type PinsEditor = ReturnType<typeof usePins>;
export type Pin = Bone & { readonly id: string; readonly doubtful: boolean };

/** The pins of an imported character, in percent of its drawing. Setting one imports the drawing again. */
export function usePins({ studio, doc }: SectionProps) {
  const { imported } = doc.character;
  /** Pins that were moved or added, and that the character does not have yet. */
  const [moved, setMoved] = useState<Readonly<Record<string, Bone>>>({});
  const [drawing, setDrawing] = useState<File | 'missing'>();
  const [jobs, setJobs] = useState(0);
  const queue = useRef(Promise.resolve());
  const timers = useRef(new Map<string, ReturnType<typeof setTimeout>>());
  const held = useRef<[id: string, bone: Bone]>(undefined);

  const isMissing = drawing === 'missing';
  const dropped = useStore(studio.drawings);
  const hash = imported?.hash;
  useEffect(() => {
    let isCurrent = true;
    if (hash)
      Promise.resolve(dropped[hash] ?? keptDrawing(studio)).then((file) => isCurrent && setDrawing(file ?? 'missing'));
    return () => {
      isCurrent = false;
    };
  }, [studio, hash, dropped]);
  useEffect(() => studio.history.subscribe((now, before) => now.file !== before.file && setMoved({})), [studio]);

  const forget = (id: string, bone?: Bone) =>
    setMoved((now) =>
      Object.fromEntries(Object.entries(now).filter(([key, its]) => key !== id || (bone && its !== bone))),
    );

  /** Imports run one after another, each over the result of the last. */
  function reimport(options: ImportCharacterOptions): Promise<void> {
    setJobs((count) => count + 1);
    const opened = doc.file;
    queue.current = queue.current.then(async () => {
      if (drawing instanceof File && studio.history.get().file === opened)
        await revise(studio, drawing, options).catch(studio.notices.fail);
      setJobs((count) => count - 1);
    });
    return queue.current;
  }

  /** Null takes a joint away, and `undefined` has it guessed again. */
  async function set(id: string, bone: Bone | null | undefined) {
    const bends = !!bone && id !== 'eyes' && !doc.character.skin;
    await reimport({ pins: { [id]: bone as Bone | null }, ...(bends && { rigid: false }) });
    // A new pin that was refused, as when its tip is still off the drawing, stays to be dragged further.
    const isKnown = studio.history.get().character.imported?.bones.some((each) => each.id === id);
    if (!bone || isKnown) forget(id, bone ?? undefined);
  }

  const show = (id: string, bone: Bone) => setMoved((now) => ({ ...now, [id]: bone }));
  const bones = new Map<string, Pin>(imported?.bones.map((bone) => [bone.id, bone]));
  for (const [id, bone] of Object.entries(moved)) bones.set(id, { id, ...bone, doubtful: false });

  return {
    pins: [...bones.values()],
    isMissing,
    isReady: drawing instanceof File,
    isBusy: jobs > 0,
    /** Whether a pin was added, and waits to be put in its place. */
    isNew: (id: string) => !imported?.bones.some((bone) => bone.id === id),
    reimport,
    set,
    add: show,
    forget,
    drag(id: string, bone: Bone) {
      held.current = [id, bone];
      show(id, bone);
    },
    nudge(id: string, bone: Bone) {
      show(id, bone);
      clearTimeout(timers.current.get(id));
      timers.current.set(
        id,
        setTimeout(() => set(id, bone), NUDGE_REST_MS),
      );
    },
    /** What a handle calls when a drag ends. */
    ending: {
      settle() {
        if (held.current) set(...held.current);
        held.current = undefined;
      },
      interrupt() {
        if (held.current) forget(held.current[0]);
        held.current = undefined;
      },
    },
  };
}
