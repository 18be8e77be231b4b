import type { Character } from 'statepet';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { toPhysics3 } from 'statepet/live2d';
import { OpenButton } from './controls';
import { openSwingFile } from './engine';
import type { EditorContext, Send, Sheet } from './machine';

function sheetFrom(name: string, bytes: Uint8Array): Sheet {
  const file = openSwingFile(name, bytes);
  return { name, file, character: file.character };
}

export const sheetOf = (character: Character): Sheet =>
  sheetFrom(`${character.name.toLowerCase()}.json`, new TextEncoder().encode(JSON.stringify(character, null, 2)));

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function Toolbar({ context, send }: { context: EditorContext; send: Send }) {
  const { sheet, past, future, draft } = context;
  const { name, file, character } = sheet;

  function downloadPhysics() {
    try {
      download(
        `${name.replace(/\.json$/i, '')}.physics3.json`,
        `${JSON.stringify(toPhysics3(character.swings), null, '\t')}\n`,
      );
    } catch (error) {
      send({ type: 'fail', error });
    }
  }

  return (
    <fieldset class="swing-toolbar" disabled={!!draft} aria-label="Character file">
      <div class="row">
        {[defaultCharacter, catCharacter, robotCharacter, ghostCharacter].map((builtIn) => (
          <button
            key={builtIn.name}
            type="button"
            class="chip"
            aria-pressed={builtIn.name === character.name}
            onClick={() => send({ type: 'open', sheet: sheetOf(builtIn) })}
          >
            {builtIn.name}
          </button>
        ))}
        <OpenButton
          label="Open…"
          send={send}
          onOpen={(opened, bytes) => send({ type: 'open', sheet: sheetFrom(opened, bytes) })}
        />
      </div>
      <div class="row">
        <button type="button" class="button" disabled={!past.length} onClick={() => send({ type: 'undo' })}>
          Undo
        </button>
        <button type="button" class="button" disabled={!future.length} onClick={() => send({ type: 'redo' })}>
          Redo
        </button>
        <button type="button" class="button" onClick={() => download(name, file.write(character))}>
          Save
        </button>
        <button type="button" class="button" onClick={downloadPhysics}>
          Download physics3.json
        </button>
      </div>
    </fieldset>
  );
}
