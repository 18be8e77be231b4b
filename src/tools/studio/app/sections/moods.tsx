import { useEffect, useRef, useState } from 'preact/hooks';
import { filesIn } from '../../../import/moods/bundle';
import { MOODS } from '../../../import/moods/words';
import { useStore } from '../model/store';
import { keptDrawing, revise } from '../open/open-character';
import { openFiles } from '../open/open-files';
import { bytesOf } from '../open/read-file';
import type { SectionProps } from '../section';
import { Button, Card, Tile } from '../ui/controls';
import { FileButton } from '../ui/file-inputs';

type Casting = readonly { readonly file: string; readonly poses: readonly string[] }[];

/** A browser tells a bitmap's type by its content, but has to be told of an SVG. */
const pictureOf = (name: string, bytes: Uint8Array) =>
  URL.createObjectURL(new Blob([bytes.slice()], { type: /\.svg$/i.test(name) ? 'image/svg+xml' : '' }));

/** The character's folder of drawings, and an address for each of its pictures. */
function useFolder({ studio, doc }: SectionProps) {
  const dropped = useStore(studio.drawings);
  const hash = doc.character.imported?.hash ?? '';
  const [folder, setFolder] = useState<{ file: File; pictures: Map<string, string> } | 'missing'>();
  useEffect(() => {
    let isCurrent = true;
    const pictures = new Map<string, string>();
    async function find() {
      const file = dropped[hash] ?? (await keptDrawing(studio));
      const files = file ? filesIn(await bytesOf(file)) : [];
      if (!isCurrent) return;
      for (const { name, bytes } of files) pictures.set(name, pictureOf(name, bytes));
      setFolder(file ? { file, pictures } : 'missing');
    }
    find().catch(studio.notices.fail);
    return () => {
      isCurrent = false;
      for (const address of pictures.values()) URL.revokeObjectURL(address);
    };
  }, [studio, hash, dropped]);
  return folder;
}

/** For a character with a drawing for each mood: point at a drawing, and then at the poses that it shows. */
export function Moods({ studio, doc }: SectionProps) {
  const folder = useFolder({ studio, doc });
  const [picked, setPicked] = useState<string>();
  // An import takes seconds. What is chosen meanwhile shows at once, and is imported next.
  const [wanted, setWanted] = useState<Casting>();
  const latest = useRef<Casting | undefined>(undefined);
  const files = [...(wanted ?? doc.character.imported?.files ?? [])].sort((a, b) => a.file.localeCompare(b.file));
  const chosen = files.find(({ file }) => file === picked);

  async function assign(poses: readonly string[]) {
    if (!chosen || typeof folder !== 'object') return;
    const isBusy = !!latest.current;
    // The other files keep what they have, so that no name claims a pose that was just taken from a drawing.
    latest.current = files.map(({ file, poses: own }) => ({
      file,
      poses: file === chosen.file ? poses : own.filter((pose) => !poses.includes(pose)),
    }));
    setWanted(latest.current);
    if (isBusy) return;
    for (let done: Casting | undefined; done !== latest.current; ) {
      done = latest.current;
      const as = Object.fromEntries(done.map(({ file, poses }) => [file, poses]));
      if (!(await revise(studio, folder.file, { as }).catch(studio.notices.fail))) break;
    }
    latest.current = undefined;
    setWanted(undefined);
  }

  const own = chosen?.poses ?? [];
  const isNeutral = own.includes('idle');
  const clear = own.length > 0 && !isNeutral && <Button onClick={() => assign([])}>Leave it out</Button>;
  return (
    <Card title="Drawings" hint="Choose a drawing, and then the poses that it shows." control={clear}>
      {folder === 'missing' ? (
        <FileButton label="Choose the folder" folder onFiles={(picks) => openFiles(studio, picks)}>
          Choose the folder {doc.character.imported?.drawing} to change them
        </FileButton>
      ) : (
        <div class="gallery moods">
          {files.map(({ file, poses }) => (
            <Tile key={file} label={file} pressed={file === picked} onClick={() => setPicked(file)}>
              <img class="still" alt="" src={folder?.pictures.get(file)} />
              <b>{poses.join(', ') || 'not placed'}</b>
            </Tile>
          ))}
        </div>
      )}
      {chosen && folder !== 'missing' && (
        <fieldset class="mood-poses" aria-busy={!!wanted}>
          <legend>{`${chosen.file} shows${wanted ? ' (importing again…)' : ''}`}</legend>
          {MOODS.map((mood) => (
            <button
              key={mood}
              type="button"
              class="chip"
              aria-pressed={own.includes(mood)}
              // There is always a neutral drawing, so idle can only be given to another.
              aria-disabled={mood === 'idle' && isNeutral}
              onClick={() => {
                if (!own.includes(mood)) assign([...own, mood]);
                else if (mood !== 'idle') assign(own.filter((pose) => pose !== mood));
              }}
            >
              {mood}
            </button>
          ))}
        </fieldset>
      )}
    </Card>
  );
}
