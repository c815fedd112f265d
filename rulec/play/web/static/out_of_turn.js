// Moves out of turn: their buttons, and a dialog in which one is put together and confirmed.

import { button, capitalised, fill, html, isSame } from "./common.js";
import { controls, row } from "./question.js";

export class OutOfTurn {
  #drawn;
  #screen;

  // `server` has `act`, which runs one piece of work at a time, and the requests `stage` and `send`.
  constructor(holder, dialog, server) {
    Object.assign(this, { holder, dialog, server });
  }

  get isOpen() {
    return this.dialog.open;
  }

  close() {
    this.dialog.close();
    fill(this.dialog);
    fill(this.holder);
    this.#drawn = null;
  }

  // `others` are the other people at this screen. `handBack` is given while one of them has borrowed it.
  draw(screen, others, handBack) {
    this.#screen = screen;
    const seats = screen.out_of_turn;
    if (!seats) return this.close();
    const drawn = [seats, others.map((other) => other.name), Boolean(handBack)];
    if (isSame(drawn, this.#drawn)) return; // or a button would vanish under a click
    this.#drawn = drawn;
    const own = seats.flatMap((seat) =>
      seat.actions.map(({ name, label }) => {
        const words = capitalised(label) + (seats.length > 1 ? ` (${seat.player})` : "");
        return button(words, () => this.server.act(() => this.#goOn(seat, [], [name])));
      })
    );
    const passes = handBack
      ? [button("Hand the screen back", handBack, { class: "primary" })]
      : others.map(({ name, call }) => button(`For ${name}…`, call, { class: "quiet" }));
    fill(this.holder, own.length + passes.length > 0 && row(html("small", {}, "At any time:"), own, passes));
  }

  async #goOn(seat, stages, chosen) {
    this.#show(seat, [...stages, await this.server.stage(seat.player, chosen)]);
  }

  #show(seat, stages) {
    const stage = stages.at(-1);
    const problem = html("p", { class: "problem", role: "alert" });
    const attempt = (work) => this.server.act(() => work().catch((error) => fill(problem, error.message)));
    const pick = (_, value) => attempt(() => this.#goOn(seat, stages, [...stage.chosen, value]));
    const send = async () => {
      await this.server.send(seat.player, seat.made, stage.chosen);
      this.dialog.close();
    };
    const isWhole = stage.how === "confirm";
    const cancel = button("Cancel", () => this.dialog.close());
    fill(
      this.dialog,
      html("h2", {}, stage.prompt),
      isWhole ? html("p", { class: "hint" }, "This cannot be undone.") : controls(stage, this.#screen, { pick }),
      problem,
      row(
        isWhole && button("Confirm", () => attempt(send), { class: "primary" }),
        stages.length > 1 && button("Back", () => this.#show(seat, stages.slice(0, -1))),
        cancel,
      ),
    );
    if (!this.isOpen) this.dialog.showModal();
    (isWhole ? cancel : this.dialog.querySelector("input, select, button")).focus(); // a stray Enter confirms nothing
  }
}
