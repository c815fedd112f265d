// Choosing how many play, and who takes each seat: on the start page, and in the workshop.

import { chips, chores, fill, html, listed, liveries, offerChores, option } from "./common.js";

const HUMAN = "";

export class Seats {
  #seated = new Map([[0, HUMAN]]);
  #wished;
  #offer;

  // `count` is the menu of how many play, `rows` takes a menu for each seat, and `changed` is told of any change.
  constructor(count, rows, changed = () => {}) {
    Object.assign(this, { count, rows, changed });
    count.onchange = () => {
      this.#wished = Number(count.value);
      this.#draw();
    };
  }

  // What has been chosen stays chosen, if these rules allow it.
  offer(offer) {
    const { counts, usual } = this.#offer = offer;
    const chosen = counts.includes(this.#wished) ? this.#wished : usual;
    fill(this.count, counts.map((count) => option(count, count, count === chosen)));
    offerChores(offer.chores);
    this.#draw();
  }

  get people() {
    return this.#menus.filter(({ value }) => value === HUMAN).length;
  }

  get chosen() {
    return this.#offer.players.slice(0, Number(this.count.value)).map((player) => {
      const { value } = this.#menus[this.#groups.findIndex((own) => own.includes(player))];
      return { human: value === HUMAN, bot: value || this.#offer.bots[0], chores: chores() };
    });
  }

  // The seats, grouped by who plays them.
  get #groups() {
    return this.#offer.people[this.count.value];
  }

  get #menus() {
    return [...this.rows.querySelectorAll("select")];
  }

  #draw() {
    const { players, bots, menu } = this.#offer, livery = liveries(players);
    const row = (own, at) => {
      const now = [HUMAN, ...bots].includes(this.#seated.get(at)) ? this.#seated.get(at) : bots[0];
      const onchange = ({ target }) => this.changed(this.#seated.set(at, target.value));
      const group = html("optgroup", { label: "A bot" }, menu.map(({ bot, label }) => option(bot, label, bot === now)));
      const select = html(
        "select",
        { onchange, "aria-label": listed(own) },
        option(HUMAN, "A person", now === HUMAN),
        group,
      );
      return html("label", { class: "row" }, html("span", {}, chips(livery, own)), select);
    };
    fill(this.rows, this.#groups.map(row));
    this.changed();
  }
}
