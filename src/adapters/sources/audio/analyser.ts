/** Joins an analyser to a node, beside whatever else the node feeds. */
export function attachAnalyser(node: AudioNode, fftSize: number): { analyser: AnalyserNode; detach(): void } {
  const analyser = node.context.createAnalyser();
  analyser.fftSize = fftSize;
  analyser.smoothingTimeConstant = 0;
  node.connect(analyser);
  return {
    analyser,
    detach() {
      try {
        node.disconnect(analyser);
      } catch {
        // The app has disconnected its node from everything already.
      }
    },
  };
}
