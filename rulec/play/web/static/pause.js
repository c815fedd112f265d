// A question whose options are secret stands for a while, whether or not there is anything to decide.

import { button, fill, html } from "./common.js";

const sleep = (seconds) => new Promise((wake) => setTimeout(wake, 1000 * seconds));

// Nobody could answer a page that is out of sight, so neither does the pause.
async function inSight() {
  while (document.hidden) {
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}

export class Pause {
  note = html("p", { class: "notice", role: "status" });
  #stamp;
  #end;
  #isAutomatic = false;

  constructor(answer) {
    this.answer = answer;
  }

  draw({ stamp, company: { pause } }) {
    if (pause && stamp === this.#stamp) return;
    this.cancel();
    if (!pause) return;
    this.#stamp = stamp;
    const end = this.#end = inSight().then(() => sleep(pause.seconds));
    if (!pause.answer) return;
    this.#isAutomatic = true;
    const words = "You have no choice here. It is answered for you after a pause, so that nobody can tell.";
    fill(this.note, html("span", {}, words), button("Let me answer", () => this.#byHand()));
    end.then(inSight).then(() => end === this.#end && this.#isAutomatic && this.answer(pause.answer));
  }

  async over() {
    if (!this.#end) return;
    this.#byHand();
    fill(this.note, "Your answer goes in a moment, so that its speed tells nobody anything.");
    await this.#end;
    fill(this.note);
  }

  cancel() {
    this.#stamp = this.#end = null;
    this.#byHand();
  }

  #byHand() {
    this.#isAutomatic = false;
    fill(this.note);
  }
}
