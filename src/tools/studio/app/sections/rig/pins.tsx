import type { Point, Rect } from 'statepet';
import { clamp, lerp } from '../../../../../engine/math';
import type { Bone } from '../../../../import/options';
import { optionsOf } from '../../../../import/record';
import { openFiles } from '../../open/open-files';
import type { SectionProps } from '../../section';
import { Check, Select } from '../../ui/controls';
import { FileButton } from '../../ui/file-inputs';
import { Handle, ring } from '../../ui/handle';
import type { PinsEditor } from './use-pins';

const bone = (x: number, y: number, tipX: number, tipY: number): Bone => ({
  root: { x, y },
  tip: { x: tipX, y: tipY },
});

/** Each pin that can be added, and where it first appears, in percent of the drawing. */
const FIRST_PLACES: Record<string, Bone> = {
  eyes: bone(38, 35, 62, 35),
  head: bone(50, 55, 50, 10),
  body: bone(50, 88, 50, 58),
  armLeft: bone(30, 55, 10, 65),
  armRight: bone(70, 55, 90, 65),
  footLeft: bone(40, 82, 35, 97),
  footRight: bone(60, 82, 65, 97),
  earLeft: bone(32, 22, 22, 5),
  earRight: bone(68, 22, 78, 5),
  antenna: bone(56, 18, 56, 2),
  tail: bone(28, 78, 6, 85),
};

const ENDS = ['root', 'tip'] as const;
const nameOfEnd = (id: string, end: 'root' | 'tip') =>
  id === 'eyes' ? `The ${end === 'root' ? 'first' : 'second'} eye` : `The ${end} of ${id}`;

/** Each pin as a line from a large dot, its root, to a small one. What only sways has no role, and so no handles. */
export function PinHandles({ editor, box, unit }: { editor: PinsEditor; box: Rect; unit: number }) {
  const inArt = ({ x, y }: Point) => ({ x: box.x + (x * box.width) / 100, y: box.y + (y * box.height) / 100 });
  const percent = (share: number) => Math.round(1000 * clamp(share, 0, 1)) / 10;
  const inPercent = ({ x, y }: Point) => ({
    x: percent((x - box.x) / box.width),
    y: percent((y - box.y) / box.height),
  });
  return (
    <>
      {editor.pins.map(({ id, doubtful, root, tip }) => {
        const [from, to] = [inArt(root), inArt(tip)];
        const moved = (end: 'root' | 'tip', place: Point): Bone => ({ root, tip, [end]: inPercent(place) });
        // The body's tip is the head's root, which has the handle.
        const ends = editor.isReady && id in FIRST_PLACES ? ENDS.slice(0, id === 'body' ? 1 : 2) : [];
        // The middle of the head is where the eyes are.
        const share = id === 'head' ? 0.8 : 0.5;
        return (
          <g key={id} class="pin" data-doubtful={doubtful}>
            <path class="bone" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
            <text
              transform={`translate(${lerp(from.x, to.x, share)} ${lerp(from.y, to.y, share)}) scale(${unit})`}
              y={id === 'eyes' ? -12 : 4}
            >
              {doubtful ? `${id}?` : id}
            </text>
            {ends.map((end) => {
              const at = end === 'root' ? from : to;
              return (
                <Handle
                  key={end}
                  name={`pin:${id}:${end}`}
                  label={nameOfEnd(id, end)}
                  shape={ring(end === 'root' && id !== 'eyes' ? 7 : 5)}
                  {...{ at, unit }}
                  history={editor.ending}
                  onDrag={(place) => editor.drag(id, moved(end, place))}
                  onNudge={({ x, y }) => editor.nudge(id, moved(end, { x: at.x + x, y: at.y + y }))}
                />
              );
            })}
          </g>
        );
      })}
    </>
  );
}

export function PinsPanel({ studio, doc: { character }, editor }: SectionProps & { editor: PinsEditor }) {
  const { pins, isReady } = editor;
  const pinned = optionsOf(character).pins ?? {};
  const removed = Object.keys(pinned).filter((id) => pinned[id] === null && !pins.some((pin) => pin.id === id));
  const doubts = pins.filter(({ doubtful }) => doubtful).map(({ id }) => id);
  const action = (label: string, id: string, act: () => unknown) => (
    <button type="button" aria-label={`${label} ${id}`} disabled={!isReady} onClick={act}>
      {label}
    </button>
  );
  const verdict = doubts.length
    ? `Doubtful: ${doubts.join(', ')}. A doubtful joint moves little until you drag or confirm its pin.`
    : 'No guess is doubtful.';
  return (
    <div class="stack">
      <h2>Pins</h2>
      <p class="hint pin-status" role="status">
        {editor.isBusy ? 'Rigging it again…' : verdict}
      </p>
      {editor.isMissing && (
        <>
          <p>Pins are set on the drawing, which is not here.</p>
          <FileButton label="Choose the drawing" onFiles={(files) => openFiles(studio, files)}>
            Choose {character.imported?.drawing}
          </FileButton>
        </>
      )}
      <ul class="pin-list" aria-label="Pins">
        {pins.map(({ id, doubtful, root, tip }) => {
          const isNew = editor.isNew(id);
          const canRemove = isNew || (id !== 'head' && id !== 'body');
          return (
            <li key={id} data-doubtful={doubtful}>
              <b>{id}</b> <span>{isNew ? 'new' : doubtful ? 'doubtful' : pinned[id] ? 'pinned' : 'found'}</span>
              {(doubtful || isNew) && id in FIRST_PLACES && action('Confirm', id, () => editor.set(id, { root, tip }))}
              {pinned[id] && action('Guess', id, () => editor.set(id, undefined))}
              {canRemove && action('Remove', id, () => (isNew ? editor.forget(id) : editor.set(id, null)))}
            </li>
          );
        })}
        {removed.map((id) => (
          <li key={id}>
            <b>{id}</b> <span>removed</span>
            {action('Guess', id, () => editor.set(id, undefined))}
          </li>
        ))}
      </ul>
      {isReady && (
        <>
          <Select
            label="Add a pin"
            value=""
            options={Object.keys(FIRST_PLACES).filter((id) => !pins.some((pin) => pin.id === id))}
            otherwise="choose"
            onChange={(id) => editor.add(id, FIRST_PLACES[id] as Bone)}
          />
          <Check checked={!!character.skin} onChange={(bends) => editor.reimport({ rigid: !bends })}>
            It bends
          </Check>
        </>
      )}
    </div>
  );
}
