// The start page's list of saved games, and the links and QR codes of a game's seats.

import { button, byId, call, chips, fill, html, linkTo, listed, liveries, seatedAt } from "./common.js";

const FEW = matchMedia("(max-width: 900px)").matches ? 2 : 3;
const MORE = 30;

const ownSeats = ({ own_seats }, { player }) => own_seats.find((group) => group.includes(player)) ?? [player];
// The second half of a double click must not press what the first has put in its place.
const single = (work) => (event) => event.detail > 1 ? event.preventDefault() : work?.(event);

export class SavedGames {
  #most = FEW;
  #isShared;

  // `reload` fetches the list again, and `complain` shows an error.
  constructor(reload, complain) {
    Object.assign(this, { reload, complain });
    byId("older").onclick = () => {
      this.#most += MORE;
      reload().catch(complain);
    };
  }

  get wanted() {
    return { most: this.#most, seated: seatedAt() };
  }

  draw({ games, older, shared }) {
    this.#isShared = shared;
    byId("games").hidden = games.length === 0;
    fill(byId("games").querySelector("ul"), games.map((game) => this.#item(game)));
    fill(byId("older"), `Show older games (${older})`).hidden = older === 0;
  }

  #item(saved) {
    const { game, summary, seats, players, problem, is_seated } = saved;
    const item = html("li");
    const name = summary ?? game;
    const remove = button("Remove", single(() => this.#remove(item, game, name).catch(this.complain)), {
      "aria-label": `Remove ${name}`,
    });
    if (problem) return fill(item, html("p", { class: "problem" }, problem), html("div", { class: "buttons" }, remove));
    const people = seats.flatMap((seat) => ownSeats(saved, seat)).filter((player) => players.includes(player));
    const when = new Date(saved.saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const invite = () => this.invite(game).catch(this.complain);
    // With a device each, the title must not be a way to open everyone's hands by a slip.
    const isSpread = this.#isShared && seats.length > 1;
    return fill(
      item,
      isSpread || seats.length === 0 ? html("strong", {}, summary) : html("a", { href: linkTo(game, seats) }, summary),
      html("span", {}, chips(liveries(players), people), seats.length > 1 && !isSpread && " at one screen"),
      html(
        "div",
        { class: "buttons" },
        html("small", {}, when),
        !is_seated && (this.#isShared || seats.length > 1) &&
          button("Seats", invite, { "aria-label": `Seats of ${name}` }),
        remove,
      ),
    );
  }

  async #remove(item, game, name) {
    const { kept } = await call("remove", { game });
    const undo = button("Undo", single(() => call("restore", { kept }).then(this.reload).catch(this.complain)));
    fill(item, html("span", { role: "status" }, `Removed: ${name}`), undo).className = "removed";
    undo.focus();
  }

  async invite(game) {
    const saved = await call("invite", { game, seated: seatedAt() });
    const livery = liveries(saved.players);
    const card = (seat) => {
      const own = ownSeats(saved, seat), name = listed(own);
      const onfocus = ({ target }) => target.select();
      return html(
        "li",
        {},
        !this.#isShared && html("span", {}, chips(livery, own)),
        seat.code && html("img", { src: seat.code, alt: `The QR code of the link for ${name}` }),
        seat.link && html("input", { readonly: true, value: seat.link, onfocus, "aria-label": `The link for ${name}` }),
        html("a", { href: linkTo(game, [seat]), target: "_blank", onclick: single() }, `Play ${name} here`),
      );
    };
    const cards = saved.seats.map(card);
    // One code at a time, or a camera might catch a neighbour's.
    const showOnly = (shown) => cards.forEach((each, at) => each.hidden = at !== shown);
    const tab = (seat, at) => {
      const box = html("input", { type: "radio", name: "seat", checked: at === 0, onchange: () => showOnly(at) });
      return html("label", {}, box, chips(livery, ownSeats(saved, seat)));
    };
    if (this.#isShared) showOnly(0);
    const advice = this.#isShared
      ? "Each player scans their own code, or is sent their own link. Whoever has it can see and play that seat."
      : "Each seat opens in a tab of its own. For a device each, with QR codes, run rulec serve --host 0.0.0.0";
    const together = html("a", { href: linkTo(game, saved.seats), onclick: single() }, "All play at this screen");
    const dialog = byId("invitation");
    const done = button("Done", single(() => dialog.close()), { class: "primary" });
    fill(
      dialog,
      html("h2", { tabindex: -1, autofocus: true }, "Take your seats"),
      html("p", {}, advice),
      this.#isShared && html("div", { role: "radiogroup", "aria-label": "Whose code" }, saved.seats.map(tab)),
      html("ul", {}, cards),
      html("div", { class: "buttons" }, saved.seats.length > 1 && together, done),
    );
    dialog.showModal();
  }
}
