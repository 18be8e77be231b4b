import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Character, Joint, Point, Rect } from 'statepet';
import type { Section, SectionProps } from '../section';
import { Artboard, afterPick, PartShapes, restingFrame } from '../ui/artboard';
import { Button, ONGOING } from '../ui/controls';
import { CROSS, Handle } from '../ui/handle';
import { PartList } from '../ui/part-list';
import { Palette } from './rig/palette';
import { CharacterPanel, SelectionPanel } from './rig/panels';
import { PinHandles, PinsPanel } from './rig/pins';
import { centreOf, moveFace, movePivot } from './rig/rigging';
import { usePins } from './rig/use-pins';

const FACE_MARK = 'M-9-7h18v14h-18zM-4-2v2M4-2v2M-3 3h6';

/** The pivots and the face's place. With a selection, only its own pivots, so that none is in the way. */
function Pivots({ studio, doc: { character }, joints, unit }: SectionProps & { joints: Set<string>; unit: number }) {
  // The importer's own joints have pins instead.
  const hasPin = ({ id, tip }: Joint) => !!character.imported && (!!tip || id === 'body');
  const shown = character.joints.filter((joint) =>
    joints.size ? joints.has(joint.id) : joint.parent && !hasPin(joint),
  );
  const moving = (at: Point, move: (character: Character, to: Point) => Character) => ({
    at,
    unit,
    staysInside: true,
    history: studio.history,
    onDrag: (to: Point) => studio.editCharacter((now) => move(now, to), ONGOING),
    onNudge: ({ x, y }: Point) => studio.editCharacter((now) => move(now, { x: at.x + x, y: at.y + y })),
  });
  const face = centreOf(character.face);
  return (
    <g>
      {shown.map(({ id, parent, pivot }) => {
        const from = character.joints.find((joint) => joint.id === parent)?.pivot ?? pivot;
        return <path key={id} class="guide" d={`M${from.x} ${from.y}L${pivot.x} ${pivot.y}`} />;
      })}
      {shown.map(({ id, pivot }) => (
        <Handle
          key={id}
          name={`pivot:${id}`}
          label={`Pivot of ${id}`}
          shape={CROSS}
          hollow
          {...moving(pivot, (now, to) => movePivot(now, id, to))}
        />
      ))}
      {!character.face.own && !joints.size && (
        // Above the face's middle, where the head's pivot often is.
        <Handle
          name="face"
          label="The face"
          shape={FACE_MARK}
          {...moving({ ...face, y: character.face.y }, (now, to) =>
            moveFace(now, { ...to, y: to.y + now.face.height / 2 }),
          )}
        />
      )}
    </g>
  );
}

/** An imported drawing fills the artboard, as pins lie close together on it. */
function viewOf({ imported }: Character): Rect | undefined {
  if (!imported) return;
  const side = 1.2 * Math.max(Math.abs(imported.box.width), imported.box.height, 10);
  const { x, y } = centreOf(imported.box);
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function Rig({ studio, doc }: SectionProps) {
  const [picked, setPicked] = useState<string[]>([]);
  // Another character may have parts of the same ids.
  useEffect(() => studio.history.subscribe((now, before) => now.file !== before.file && setPicked([])), [studio]);
  const parts = doc.character.parts.filter(({ id }) => picked.includes(id));
  const selection = parts.map(({ id }) => id);
  const frame = useMemo(() => restingFrame(doc), [doc]);
  const pick = (part: string, adds: boolean) => setPicked(afterPick(selection, part, adds));
  const editor = usePins({ studio, doc });
  const imported = parts.length ? undefined : doc.character.imported;
  return (
    <section class="card workbench" aria-label="Rig">
      <div class="stack">
        <Artboard frame={frame} view={viewOf(doc.character)} onBackground={() => setPicked([])}>
          {(unit) => (
            <>
              <PartShapes frame={frame} selection={selection} onPick={pick} />
              <Pivots {...{ studio, doc, unit }} joints={new Set(parts.map(({ joint }) => joint))} />
              {imported && <PinHandles {...{ editor, unit }} box={imported.box} />}
            </>
          )}
        </Artboard>
        <p id="artboard-hint" class="hint">
          {imported
            ? 'Drag the ends of a pin: the large dot is where it turns, and the small one its tip. Arrow keys work too. Click a shape to give it a role or a colour.'
            : 'Click a shape, and Shift-click to add more. Drag a cross to where its joint turns, or focus it and press the arrow keys.'}
        </p>
      </div>
      <div class="stack">
        {imported ? (
          <PinsPanel {...{ studio, doc, editor }} />
        ) : (
          <SelectionPanel {...{ studio, doc, parts }} onSelect={setPicked} />
        )}
        {doc.character.imported && !imported && <Button onClick={() => setPicked([])}>Back to the pins</Button>}
        <CharacterPanel studio={studio} doc={doc} />
        <div class="group">
          <PartList legend="Parts" character={doc.character} picked={selection} onToggle={(part) => pick(part, true)} />
        </div>
        <div class="group">
          <Palette studio={studio} doc={doc} />
        </div>
      </div>
    </section>
  );
}

export const rigSection: Section = { id: 'rig', title: 'Rig', Component: Rig };
