// Plays the game's mixer. A browser allows sound only after a key or a touch.

/** As in the game's `sound` and `browser` modules. */
const RATE = 44100;
const SAMPLES = 1024;
/** Seconds queued: enough to outlast a slow frame, and little enough not to lag the moves. */
const LEAD = 0.075;

export function openSpeaker() {
  /** @type {AudioContext | undefined} */
  let context;
  let due = 0;
  const resume = () => {
    context ??= new AudioContext({ sampleRate: RATE });
    context.resume().catch(() => {});
  };
  for (const kind of ["keydown", "pointerup"]) addEventListener(kind, resume);
  document.addEventListener(
    "visibilitychange",
    () => context && (document.hidden ? context.suspend() : resume()),
  );

  setInterval(() => {
    if (context?.state !== "running") return;
    for (
      due = Math.max(due, context.currentTime);
      due < context.currentTime + LEAD;
      due += SAMPLES / RATE
    ) {
      const start = wasm_exports.powerwalk_samples() >>> 0;
      const buffer = context.createBuffer(1, SAMPLES, RATE);
      buffer.getChannelData(0).set(new Float32Array(wasm_memory.buffer, start, SAMPLES));
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(due);
    }
  }, 15);
}
