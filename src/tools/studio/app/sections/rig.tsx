import { useMemo, useState } from 'preact/hooks';
import type { Character, Point } from 'statepet';
import type { Section, SectionProps } from '../section';
import { Artboard, afterPick, PartShapes, restingFrame } from '../ui/artboard';
import { ONGOING } from '../ui/controls';
import { CROSS, Handle } from '../ui/handle';
import { PartList } from '../ui/part-list';
import { Palette } from './rig/palette';
import { CharacterPanel, SelectionPanel } from './rig/panels';
import { centreOf, moveFace, movePivot } from './rig/rigging';

const FACE_MARK = 'M-9-7h18v14h-18zM-4-2v2M4-2v2M-3 3h6';

/** The pivots and the face's place. With a selection, only its own pivots, so that none is in the way. */
function Pivots({ studio, doc: { character }, joints, unit }: SectionProps & { joints: Set<string>; unit: number }) {
  const shown = character.joints.filter(({ id, parent }) => (joints.size ? joints.has(id) : parent));
  const moving = (at: Point, move: (character: Character, to: Point) => Character) => ({
    at,
    unit,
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

function Rig({ studio, doc }: SectionProps) {
  const [picked, setPicked] = useState<string[]>([]);
  const parts = doc.character.parts.filter(({ id }) => picked.includes(id));
  const selection = parts.map(({ id }) => id);
  const frame = useMemo(() => restingFrame(doc), [doc]);
  const pick = (part: string, adds: boolean) => setPicked(afterPick(selection, part, adds));
  return (
    <section class="card workbench" aria-label="Rig">
      <div class="stack">
        <Artboard frame={frame} onBackground={() => setPicked([])}>
          {(unit) => (
            <>
              <PartShapes frame={frame} selection={selection} onPick={pick} />
              <Pivots {...{ studio, doc, unit }} joints={new Set(parts.map(({ joint }) => joint))} />
            </>
          )}
        </Artboard>
        <p id="artboard-hint" class="hint">
          Click a shape, and Shift-click to add more. Drag a cross to where its joint turns, or focus it and press the
          arrow keys.
        </p>
      </div>
      <div class="stack">
        <SelectionPanel {...{ studio, doc, parts }} onSelect={setPicked} />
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
