// Who plays a seat: what its person leaves to a bot.

import { choreBoxes, chores, fill, html } from "./common.js";

const CHORES = { set_up: "The set-up", defence: "Routine defence choices", everything: "The whole seat" };

export class Company {
  // `table.send` makes a request in its turn, and shows the screen that comes back.
  constructor(holder, table) {
    this.table = table;
    const box = ([value, label]) =>
      html("label", {}, html("input", { type: "checkbox", name: "chore", value }), ` ${label}`);
    fill(holder, html("details", {}, html("summary", {}, "Leave to my bot"), Object.entries(CHORES).map(box)));
    for (const each of choreBoxes()) each.onchange = () => table.send("leave", { chores: chores() });
  }

  draw(screen) {
    for (const box of choreBoxes()) box.checked = screen.chores.includes(box.value);
  }
}
