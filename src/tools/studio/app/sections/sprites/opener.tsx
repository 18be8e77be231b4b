import { useEffect, useRef, useState } from 'preact/hooks';
import { loadSpritePack, type SpritePack, type SpriteSource } from 'statepet/sprite';

/** Loads a pet from dropped files, chosen files or a URL. A failure leaves the pet that is showing. */
export function Opener({ onLoad }: { onLoad(pack: SpritePack, url?: string): void }) {
  const [message, setMessage] = useState({ kind: 'hint', text: '' });
  const [over, setOver] = useState(false);
  const loading = useRef<AbortController | null>(null);
  useEffect(() => () => loading.current?.abort(), []);

  async function open(source: SpriteSource) {
    loading.current?.abort();
    loading.current = new AbortController();
    const { signal } = loading.current;
    setMessage({ kind: 'hint', text: 'Loading…' });
    try {
      const pack = await loadSpritePack(source, { signal });
      onLoad(pack, typeof source === 'string' ? source : undefined);
      setMessage({ kind: 'hint', text: [`Loaded ${pack.name} (${pack.format})`, ...pack.warnings].join('. ') });
    } catch (error) {
      if (!signal.aborted) setMessage({ kind: 'error', text: (error as Error).message });
    }
  }

  return (
    <section class="card">
      <div class="card-head">
        <h2>Bring your own</h2>
        <p class="hint">A Codex pet, an Aseprite sheet or a statepet pack. Files stay on your computer.</p>
      </div>
      <div class="stack">
        <label
          class={over ? 'dropzone sprite-drop over' : 'dropzone sprite-drop'}
          onDragOver={(event) => {
            event.preventDefault();
            setOver(true);
          }}
          onDragLeave={() => setOver(false)}
          onDrop={(event) => {
            event.preventDefault();
            setOver(false);
            if (event.dataTransfer) open(event.dataTransfer);
          }}
        >
          Drop a pet's folder here, or <u>choose its JSON and its image</u>
          <input
            type="file"
            multiple
            accept=".json,.png,.webp,.gif"
            onChange={({ currentTarget: input }) => {
              if (input.files?.length) open([...input.files]);
              input.value = '';
            }}
          />
        </label>
        <form
          class="row sprite-url"
          onSubmit={(event) => {
            event.preventDefault();
            open(String(new FormData(event.currentTarget).get('url')).trim());
          }}
        >
          <input name="url" type="text" required aria-label="Manifest URL" placeholder="https://…/pet.json" />
          <button type="submit" class="button">
            Load
          </button>
        </form>
        <p class={message.kind} role="status">
          {message.text}
        </p>
      </div>
    </section>
  );
}
