const LOOK_AHEAD_S = 1.2;

export interface DrumMachine {
  readonly output: AudioNode;
  bpm: number;
  stop(): void;
}

/** A kick on every beat, with a hi-hat and a bass note between. Call it from a click, so that it may sound. */
export function startDrums(bpm: number): DrumMachine {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: 0.4 });
  output.connect(context.destination);
  const hiss = context.createBuffer(1, context.sampleRate / 10, context.sampleRate);
  hiss.copyToChannel(
    Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
    0,
  );

  function strike(
    source: AudioScheduledSourceNode,
    at: number,
    gain: number,
    seconds: number,
    through: AudioNode = source,
  ) {
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(gain, at).exponentialRampToValueAtTime(0.001, at + seconds);
    through.connect(envelope).connect(output);
    source.start(at);
    source.stop(at + seconds);
  }

  function playBeat(at: number, length: number, beat: number) {
    const kick = context.createOscillator();
    kick.frequency.setValueAtTime(150, at).exponentialRampToValueAtTime(48, at + 0.1);
    strike(kick, at, 1, 0.3);
    const hat = new AudioBufferSourceNode(context, { buffer: hiss });
    strike(
      hat,
      at + length / 2,
      0.3,
      0.08,
      hat.connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 6000 })),
    );
    const frequency = [110, 110, 131, 147, 110, 110, 165, 147][beat % 8];
    strike(new OscillatorNode(context, { type: 'triangle', frequency }), at + length / 2, 0.3, 0.3);
  }

  let next = 0;
  let beat = 0;
  // It plans more than a second ahead, because a hidden tab's timers run once a second.
  const timer = setInterval(() => {
    next = Math.max(next, context.currentTime + 0.02);
    for (; next < context.currentTime + LOOK_AHEAD_S; next += 60 / machine.bpm)
      playBeat(next, 60 / machine.bpm, beat++);
  }, 100);

  const machine: DrumMachine = {
    output,
    bpm,
    stop() {
      clearInterval(timer);
      void context.close();
    },
  };
  return machine;
}
