import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { followMusic } from 'statepet/motion';
import type { Studio } from '../../model/studio';
import { Button, Card } from '../../ui/controls';
import { DropZone } from '../../ui/file-inputs';
import { type DrumMachine, startDrums } from './drum-machine';

interface Props {
  studio: Studio;
  /** The tempo of the built-in beat. */
  bpm: number;
  /** The tempo that was heard, and the one that the pet makes of it. */
  heard: { bpm: number; danced: number } | null;
  /** Must keep its identity, or the music starts again. */
  onHear(bpm: number): void;
  children: ComponentChildren;
}

function heardText({ bpm, danced }: { bpm: number; danced: number }): string {
  return `Heard ${Math.round(bpm)} BPM${Math.round(danced) === Math.round(bpm) ? '' : `, snapped to ${danced}`}`;
}

export function MusicCard({ studio: { pet, notices }, bpm, heard, onHear, children }: Props) {
  const [source, setSource] = useState<DrumMachine | File | null>(null);
  const [isListening, setListening] = useState(false);
  const audio = useRef<HTMLAudioElement>(null);
  const song = source instanceof File ? source : null;
  const drums = source instanceof File ? null : source;
  if (drums) drums.bpm = bpm;

  useEffect(() => {
    setListening(!!(song || drums));
    function onBeat(tempo: number) {
      setListening(false);
      onHear(tempo);
    }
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
    const stop = followMusic(pet, player, { onBeat, onError: notices.fail });
    // If the browser refuses to start it, the player's own button does.
    player.play().catch(() => {});
    return () => {
      stop();
      player.pause();
      URL.revokeObjectURL(url);
    };
  }, [pet, notices, onHear, song, drums]);

  function refuseSong() {
    notices.fail(`This browser cannot play ${song?.name}.`);
    setSource(null);
  }

  return (
    <Card title="Music">
      {children}
      <div class="row">
        <Button onClick={() => notices.attempt(() => setSource(drums ? null : startDrums(bpm)))}>
          {drums ? 'Stop the beat' : 'Play a beat'}
        </Button>
        <span class="hint" role="status">
          {isListening ? 'Listening for the beat…' : heard ? heardText(heard) : ''}
        </span>
      </div>
      <DropZone accept="audio/*" onFiles={(files) => notices.attempt(async () => setSource((await files)[0] ?? null))}>
        {song ? song.name : 'Drop a song here, or choose one. It stays on your device.'}
      </DropZone>
      {/* biome-ignore lint/a11y/useMediaCaption: it is the visitor's own music */}
      {song && <audio ref={audio} controls onError={refuseSong} />}
    </Card>
  );
}
