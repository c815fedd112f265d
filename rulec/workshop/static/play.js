// The Play page: a new game, the saved ones, and the table itself, which is the page that `rulec serve` shows.

import { button, byId, fill, html, seatedAt } from "../static/common.js";
import { Seats } from "../static/seats.js";
import { callTable, isServer, TABLE_PAGE } from "./back_end.js";
import { download, forThisTab } from "./keeping.js";
import { complain, notify, openDialog, withCommand } from "./notices.js";
import { Reader } from "./reader.js";

const LISTED_GAMES = 200;

async function keep({ game, seats }) {
  download(`${game}.json`, (await callTable("game_file", { game, token: seats[0].token })).text);
}

async function showRulebook(seat) {
  const frame = byId("page").cloneNode();
  frame.removeAttribute("id");
  openDialog("book", "The rules of this game", frame);
  new Reader(frame).show("rulebook", (await callTable("rulebook", seat)).html);
}

export class Play {
  #seats = new Seats(byId("count"), byId("seats"));
  #offer;
  #isStarting = false;
  #frame;
  sitting = forThisTab.get("game"); // the game at the table, and the `rules` that it was started under here

  // `request()` gives the open project, and `moved()` is told when somebody sits down or gets up.
  constructor(request, moved) {
    Object.assign(this, { request, moved });
    byId("new-game").onsubmit = (event) => {
      event.preventDefault();
      if (this.#offer && !this.#isStarting) this.#start();
    };
  }

  // Show who can play the rules as they stand, or with null, that nobody can just now.
  offer(seating) {
    this.#offer = seating;
    byId("start").disabled = !seating || this.#isStarting;
    fill(byId("start"), this.#isStarting ? "Starting…" : "Start");
    byId("new-game").classList.toggle("unknown", !seating && !byId("count").value);
    if (!seating) return;
    fill(byId("new-title"), `A new game of ${seating.title}`);
    this.#seats.offer(seating);
    const words = "People take turns at this screen. For a device each, and the bot that searches";
    if (!isServer) fill(byId("more"), withCommand([words, `${seating.command} --host 0.0.0.0`]));
  }

  sit(game) {
    forThisTab.set("game", this.sitting = game);
    this.#frame?.remove();
    this.#frame = null;
    this.moved();
  }

  show() {
    byId("lobby").hidden = Boolean(this.sitting);
    byId("seated").hidden = !this.sitting;
    if (!this.sitting) return this.#list().catch(complain);
    this.compare();
    if (this.#frame) return;
    const { game, seats } = this.sitting;
    const fragment = [game, ...seats.map(({ token }) => token)].map(encodeURIComponent).join("/");
    this.#frame = html("iframe", { id: "table", title: "The table", src: `${TABLE_PAGE}#${fragment}` });
    this.#frame.workshop = {
      call: callTable,
      showGames: () => this.sit(null),
      showRulebook: (seat) => showRulebook(seat).catch(complain),
      download: () => keep(this.sitting).catch(complain),
    };
    byId("seated").append(this.#frame);
  }

  compare() {
    const rules = this.sitting?.rules, isEdited = rules && rules !== JSON.stringify(this.request().project);
    const again = button("Start a new one", () => this.sit(null), { class: "slight" });
    fill(byId("outdated"), isEdited && ["This game keeps the rules that it began with.", again]);
  }

  async #start() {
    const request = this.request();
    this.#isStarting = true;
    this.offer(this.#offer);
    try {
      const started = await callTable("start_draft", {
        ...request,
        seats: this.#seats.chosen,
        seed: byId("seed").value,
      });
      this.sit({ ...started, rules: JSON.stringify(request.project) });
    } catch (error) {
      complain(error);
    }
    this.#isStarting = false;
    this.offer(this.#offer);
  }

  async #list() {
    const { games } = await callTable("games", { most: LISTED_GAMES, seated: seatedAt() });
    byId("games").hidden = games.length === 0;
    fill(byId("games").querySelector("ul"), games.map((game) => this.#item(game)));
  }

  #item(saved) {
    const { game, summary, problem, seats = [] } = saved;
    const act = (label, work) =>
      button(label, () => work().catch(complain), { class: "slight", "aria-label": `${label} ${summary ?? game}` });
    const remove = async () => {
      const { kept } = await callTable("remove", { game });
      const undo = () => callTable("restore", { kept }).then(() => notify("removed") ?? this.#list()).catch(complain);
      notify("removed");
      notify("removed", `Removed: ${summary ?? game}`, button("Undo", undo));
      await this.#list();
    };
    const when = new Date(saved.saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const title = seats.length
      ? button([summary, html("small", {}, when)], () => this.sit(saved), { class: "choice" })
      : html("span", {}, problem ?? summary);
    return html("li", {}, title, seats.length > 0 && act("Download", () => keep(saved)), act("Remove", remove));
  }
}
