import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { followMusic } from 'statepet/motion';
import { DropZone, Slider } from './controls';
import { type DrumMachine, startDrums } from './drum-machine';

interface Props {
  pet: Pet;
  bpm: number;
  onBpm(bpm: number): void;
  children: ComponentChildren;
}

export function MusicCard({ pet, bpm, onBpm, children }: Props) {
  const [source, setSource] = useState<DrumMachine | File | null>(null);
  const [status, setStatus] = useState('');
  const audio = useRef<HTMLAudioElement>(null);
  const song = source instanceof File ? source : null;
  const drums = source instanceof File ? null : source;

  useEffect(() => {
    setStatus(source ? 'Listening for the beat…' : '');
    const onBeat = (heard: number) => setStatus(`Heard ${Math.round(heard)} BPM`);
    if (drums) {
      const stop = followMusic(pet, drums.output, { onBeat });
      return () => {
        stop();
        drums.stop();
      };
    }
    const player = audio.current;
    if (!song || !player) return;
    const url = URL.createObjectURL(song);
    player.src = url;
    const stop = followMusic(pet, player, { onBeat });
    // If the browser refuses to start it, the player's own button does.
    player.play().catch(() => {});
    return () => {
      stop();
      player.pause();
      URL.revokeObjectURL(url);
    };
  }, [pet, source, song, drums]);

  function changeTempo(tempo: number) {
    if (drums) drums.bpm = tempo;
    onBpm(tempo);
  }

  return (
    <section class="card stack" aria-labelledby="motion-music">
      <h2 id="motion-music">Music</h2>
      <Slider label="Tempo" value={bpm} min={70} max={180} step={1} onChange={changeTempo} />
      {children}
      <div class="row">
        <button type="button" class="button" onClick={() => setSource(drums ? null : startDrums(bpm))}>
          {drums ? 'Stop the beat' : 'Play a beat'}
        </button>
        <span class="hint" role="status">
          {status}
        </span>
      </div>
      <DropZone accept="audio/*" onFile={setSource}>
        {song ? song.name : 'Drop a song here, or choose one. It stays on your device.'}
      </DropZone>
      {song && (
        // biome-ignore lint/a11y/useMediaCaption: it is the visitor's own music
        <audio ref={audio} controls onError={() => setStatus('This browser cannot play that file.')} />
      )}
    </section>
  );
}
