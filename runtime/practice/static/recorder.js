// Records the microphone as mono WAV. A browser's own recorder makes WebM, which the bot cannot read.

import { word } from "./words.js";

const MAX_SECONDS = 300;
const WANTED_RATE = 16_000; // five minutes stay far below the limit on a file
// These filters are made for speech, and take a steady tone for noise.
const UNFILTERED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

function wav(chunks, length, rate) {
  const header = new DataView(new ArrayBuffer(44));
  new TextEncoder().encodeInto("RIFF....WAVEfmt ....................data", new Uint8Array(header.buffer));
  const words = { 4: 36 + length * 2, 16: 16, 24: rate, 28: rate * 2, 40: length * 2 };
  const halves = { 20: 1, 22: 1, 32: 2, 34: 16 }; // PCM, one channel, 2 bytes or 16 bits a sample
  for (const [at, value] of Object.entries(words)) header.setUint32(Number(at), value, true);
  for (const [at, value] of Object.entries(halves)) header.setUint16(Number(at), value, true);
  const file = new File([header, ...chunks], "voice.wav", { type: "audio/wav" });
  return Object.assign(file, { recorded: Math.ceil(length / rate) });
}

/** Why `record` failed, in words. */
export function microphoneTrouble({ name }) {
  return name === "NotAllowedError" ? word("microphone-refused") : word("microphone-missing");
}

/** Starts recording. `stop()` frees the microphone and gives the file, or null if nothing came. */
export async function record({ onSecond, onFull }) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: UNFILTERED });
  const context = new AudioContext();
  const step = Math.max(1, Math.round(context.sampleRate / WANTED_RATE));
  const rate = Math.round(context.sampleRate / step);
  const chunks = [];
  let length = 0;
  let node;

  const seconds = () => Math.floor(length / rate);
  function stop() {
    if (node) node.port.onmessage = null;
    for (const track of stream.getTracks()) track.stop();
    context.close();
    return length ? wav(chunks, length, rate) : null;
  }

  try {
    await context.audioWorklet.addModule("/practice/static/capture.js");
    const mono = { channelCount: 1, channelCountMode: "explicit", numberOfOutputs: 0 };
    node = new AudioWorkletNode(context, "capture", { ...mono, processorOptions: { step } });
    context.createMediaStreamSource(stream).connect(node);
  } catch (error) {
    stop();
    throw error;
  }
  node.port.onmessage = ({ data }) => {
    const before = seconds();
    chunks.push(data.subarray(0, MAX_SECONDS * rate - length));
    length += chunks.at(-1).length;
    if (seconds() === MAX_SECONDS) onFull();
    else if (seconds() > before) onSecond();
  };
  return { seconds, stop };
}
