import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { followMusic } from 'statepet/motion';
import { useStore } from '../../model/store';
import type { Studio } from '../../model/studio';
import { openFiles } from '../../open/open-files';
import { whyMotionless } from '../../open/open-vpd';
import { Button, Card } from '../../ui/controls';
import { DropZone } from '../../ui/file-inputs';
import { type DrumMachine, startDrums } from './drum-machine';
import { playSong } from './song-player';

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

/** Music that has played for this long with no beat found is said to have none. */
const PATIENCE_MS = 12_000;
const HEARING = { listening: 'Listening for the beat…', none: 'No steady beat was heard.' };

function heardText({ bpm, danced }: { bpm: number; danced: number }): string {
  return `Heard ${Math.round(bpm)} BPM${Math.round(danced) === Math.round(bpm) ? '' : `, snapped to ${danced}`}`;
}

export function MusicCard({ studio, bpm, heard, onHear, children }: Props) {
  const { pet, notices, history, music } = studio;
  const source = useStore(music);
  const [hearing, setHearing] = useState<keyof typeof HEARING | null>(null);
  const audio = useRef<HTMLAudioElement>(null);
  const drums = useRef<DrumMachine>(undefined);
  const song = source instanceof File ? source : null;
  if (drums.current) drums.current.bpm = bpm;

  useEffect(() => {
    setHearing(source && 'listening');
    if (!source) return;
    const timer = setTimeout(() => setHearing((now) => now && 'none'), PATIENCE_MS);
    function onBeat(tempo: number) {
      setHearing(null);
      onHear(tempo);
    }
    // Music that started the dance also ends it, though the user may have chosen to dance meanwhile.
    const unsubscribe = pet.subscribe(({ motion }) => {
      if (motion === 'idle' && history.get().motion.mode === 'autodance') pet.setMotion('autodance');
    });
    drums.current = song ? undefined : startDrums(history.get().dance.bpm);
    const player = drums.current ?? playSong(audio.current as HTMLAudioElement, song as File);
    const stop = followMusic(pet, player.output, { onBeat });
    return () => {
      clearTimeout(timer);
      stop();
      unsubscribe();
      player.stop();
      drums.current = undefined;
    };
  }, [pet, history, onHear, source, song]);

  function refuseSong() {
    notices.fail(`This browser cannot play ${song?.name}.`);
    music.set(null);
  }

  return (
    <Card title="Music" hint={whyMotionless(studio)}>
      {children}
      <div class="row">
        <Button onClick={() => notices.attempt(() => music.set(source === 'beat' ? null : 'beat'))}>
          {source === 'beat' ? 'Stop the beat' : 'Play a beat'}
        </Button>
        {song && <Button onClick={() => music.set(null)}>Remove the song</Button>}
        <span class="hint" role="status">
          {hearing ? HEARING[hearing] : heard && heardText(heard)}
        </span>
      </div>
      <DropZone accept="audio/*" onFiles={(files) => openFiles(studio, files)}>
        {song ? song.name : 'Drop a song here, or choose one. It stays on your device.'}
      </DropZone>
      {song && (
        // biome-ignore lint/a11y/useMediaCaption: it is the visitor's own music
        <audio
          key={song}
          ref={audio}
          controls
          onError={refuseSong}
          onEnded={() => setHearing((now) => now && 'none')}
        />
      )}
    </Card>
  );
}
