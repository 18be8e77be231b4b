/** The two lowest resonances of each vowel, in hertz. */
const VOWELS: Record<string, readonly [number, number]> = {
  a: [850, 1400],
  e: [520, 2100],
  i: [320, 2600],
  o: [520, 850],
  u: [340, 750],
};
const LINE = 'eo aiu oia  aei ou iao';
const SYLLABLE_SECONDS = 0.2;

/** Says a line of nonsense: a buzz, filtered as a mouth would. */
export function babble(output: AudioNode): void {
  const { context } = output;
  const buzz = new OscillatorNode(context, { type: 'sawtooth' });
  const volume = new GainNode(context, { gain: 0 });
  const filters = [6, 9].map((Q) => new BiquadFilterNode(context, { type: 'bandpass', Q }));
  for (const filter of filters) buzz.connect(filter).connect(volume);
  volume.connect(output);

  [...LINE].forEach((letter, index) => {
    const start = context.currentTime + index * SYLLABLE_SECONDS;
    const resonances = VOWELS[letter];
    if (!resonances) return;
    buzz.frequency.setTargetAtTime(240 + 35 * Math.sin(index * 1.7), start, 0.04);
    for (const [i, hertz] of resonances.entries()) filters[i]?.frequency.setTargetAtTime(hertz, start, 0.01);
    volume.gain.setTargetAtTime(0.8, start, 0.015).setTargetAtTime(0, start + 0.65 * SYLLABLE_SECONDS, 0.015);
  });
  buzz.start();
  buzz.stop(context.currentTime + (LINE.length + 1) * SYLLABLE_SECONDS);
}
