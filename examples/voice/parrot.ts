/** A turn is noticed a moment after its first sound. */
const LEAD_SECONDS = 0.25;

/** An agent that needs no key: it repeats each of the user's turns in a higher voice. */
export function createParrot(microphone: MediaStream, output: AudioNode) {
  const { context } = output;
  const recorder = new MediaRecorder(microphone);
  let recordingSince = 0;
  let turnSince: number | undefined;
  let answer: AudioBufferSourceNode | undefined;
  let stopped = false;

  function record() {
    recorder.start();
    recordingSince = context.currentTime;
  }

  function repeat(offset: number) {
    recorder.ondataavailable = async ({ data }) => {
      const buffer = await context.decodeAudioData(await data.arrayBuffer());
      if (stopped || turnSince !== undefined) return;
      answer = new AudioBufferSourceNode(context, { buffer, playbackRate: 1.3 });
      answer.connect(output);
      answer.start(0, offset);
    };
    recorder.stop();
    record();
  }

  record();
  return {
    setListening(listening: boolean) {
      if (listening) {
        turnSince ??= context.currentTime;
        answer?.stop();
      } else if (turnSince !== undefined) {
        repeat(Math.max(0, turnSince - recordingSince - LEAD_SECONDS));
        turnSince = undefined;
      }
    },
    stop() {
      stopped = true;
      recorder.ondataavailable = null;
      recorder.stop();
      answer?.stop();
    },
  };
}
