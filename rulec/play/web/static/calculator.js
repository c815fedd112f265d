// The odds of a battle that the player describes.

import { fill, html } from "./common.js";

export class Calculator {
  constructor(holder, { ask }) {
    this.holder = holder;
    const [attack, defend] = [["attack", 5], ["defend", 3]].map(([id, value]) =>
      html("input", { id, type: "number", min: 1, value })
    );
    const output = html("output", { id: "calculated" });
    const inputs = [attack, defend].map((input) => html("label", {}, input, ` ${input.id}`));
    fill(holder, html("summary", {}, "Odds of a battle"), inputs, output);
    holder.oninput = holder.ontoggle = async () => {
      const found = ask("odds", { attack: Math.trunc(attack.value), defend: Math.trunc(defend.value) });
      fill(output, await found.then(({ chance }) => `The attacker wins ${chance}`, (error) => error.message));
    };
  }

  draw(screen) {
    this.holder.hidden = !screen.has_odds;
  }
}
