// Plays a trace in time, with pause, single step and stop. The server has already decided it all.

import { picture } from "./art.js";
import { ask } from "./dialogs.js";
import { say } from "./words.js";

const STEP_MS = { slow: 2000, normal: 1000, fast: 500, fastest: 250 };
const FINALE_FRAME_MS = 150;
const HELD_MS = 700;

export class Player {
  paused;
  #stopped = false;
  /** Whether to play one step although paused. */
  #once;
  #stepMs = STEP_MS.normal;
  #wake = () => {};
  #show;

  /** `show` has step(step), frame(frame) and diamonds(taken). */
  constructor(show, paused) {
    this.#show = show;
    this.paused = this.#once = paused;
  }

  toggle() {
    this.paused = !this.paused;
    this.#once = false;
    this.#wake();
  }

  /** Pauses a run that is playing, and moves a paused one on by a step. */
  step() {
    this.#once = this.paused;
    this.paused = true;
    this.#wake();
  }

  stop() {
    this.#stopped = true;
    this.#wake();
  }

  /** Resolves to whether it played to the end. */
  async play({ steps, finale }) {
    for (const step of steps) {
      while (this.paused && !this.#once && !this.#stopped) await this.#sleep();
      if (this.#stopped) return false;
      this.#once = false;
      this.#show.step(step);
      if (step.event === "speed") await this.#askSpeed();
      else if (step.message) await this.#tell(step.message);
      else await this.#animate(step.frames, this.#stepMs / step.frames.length);
      if (!this.#stopped) this.#show.diamonds(step.diamonds);
    }
    await this.#animate(finale, FINALE_FRAME_MS);
    await this.#animate(finale.slice(-1), HELD_MS);
    return !this.#stopped;
  }

  async #animate(frames, frameMs) {
    for (const frame of frames) {
      if (this.#stopped) return;
      this.#show.frame(frame);
      // A pupil who taps Step again need not wait for the last one to finish.
      if (!this.#once) await this.#sleep(frameMs);
    }
  }

  /** Any of the controls ends the sleep early. */
  #sleep(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (milliseconds) setTimeout(resolve, milliseconds);
    });
  }

  async #askSpeed() {
    const choices = Object.entries(STEP_MS).map(([name, value]) => ({
      text: say(`speed-${name}`),
      value,
      main: value === this.#stepMs,
    }));
    this.#stepMs = (await ask({ name: "speed", title: say("ask-speed"), choices })) ?? this.#stepMs;
  }

  #tell(message) {
    const choices = [{ text: say("go-on"), main: true }];
    const art = picture("hero-stand", "diamond-1");
    return ask({ name: "result", title: say("result"), art, lines: [message], choices });
  }
}
