// Runs on the audio thread: hands the page the microphone's samples, each the mean of `step`.

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    sum = 0;
    count = 0;

    constructor({ processorOptions }) {
      super();
      this.step = processorOptions.step;
    }

    process([[channel = []]]) {
      const samples = [];
      for (const sample of channel) {
        this.sum += Math.max(-1, Math.min(1, sample));
        if (++this.count < this.step) continue;
        samples.push((this.sum / this.step) * 0x7fff);
        this.sum = this.count = 0;
      }
      this.port.postMessage(Int16Array.from(samples));
      return true;
    }
  },
);
