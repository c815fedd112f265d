// The pages that follow the edit. Only the one that is showing is worked out, and each keeps its last good version.

import { button, byId, fill, html } from "../static/common.js";
import { slow } from "./back_end.js";
import { findingList } from "./findings.js";
import { sentence, withCode, withCommand } from "./notices.js";
import { Reader } from "./reader.js";

const DOING = {
  rulebook: "Printing the rulebook…",
  handout: "Printing the handout…",
  differences: "Looking for positions that the rule changes…",
  odds: "Working out the odds…",
  playtest: "Bots are playing…",
  play: "Getting the table ready…",
};

export class Panes {
  name = "rulebook";
  #good = new Map(); // for each pane: its last good `answer`, and the request that it was `to`
  #pending;
  #showing;

  // `owner` has `request()`, `picked(key, sentence)`, `goTo(place)`, `seat(answer)` and `printed(project, answer)`.
  constructor(owner) {
    this.owner = owner;
    const hint = byId("found").textContent;
    const found = (at, count) =>
      fill(
        byId("found"),
        !byId("find").value.trim()
          ? hint
          : count
          ? `${at} of ${count}. Pick it to change it.`
          : "No sentence has that.",
      );
    this.reader = new Reader(byId("page"), { picked: owner.picked, found });
    byId("find").oninput = ({ target }) => this.reader.find(target.value, false);
    byId("find").onkeydown = ({ key, target }) => key === "Enter" && this.reader.find(target.value, true);
    byId("attack").oninput = byId("defend").oninput = () => this.refresh();
  }

  get rulebook() {
    return this.#good.get("rulebook")?.answer;
  }

  // Take an answer that was worked out before.
  know(name, request, answer) {
    this.#good.set(name, { to: JSON.stringify(request), answer });
  }

  forget() {
    this.#good.clear();
    this.stop();
  }

  stop() {
    slow.drop("pane");
    this.#pending = null;
  }

  // With `errors`, the rules are known not to compile, so nothing is asked.
  async refresh(errors) {
    const { name } = this;
    const sizes = name === "odds" && { attack: Number(byId("attack").value), defend: Number(byId("defend").value) };
    const request = { ...this.owner.request(), ...sizes }, to = JSON.stringify(request);
    if (this.#pending === name + to && !errors) return;
    this.stop();
    if (this.#good.get(name)?.to === to) return this.#finish(name, request);
    if (errors) return this.#drawTrouble({ findings: errors });
    this.#pending = name + to;
    this.#draw("working", DOING[name], button("Stop", () => slow.stop(), { class: "slight" }));
    const answer = await slow.ask("pane", name === "play" ? "seating" : name, { ...request, words_first: true });
    if (answer.cancelled || this.#pending !== name + to) return;
    this.#pending = null;
    if (answer.problem || answer.findings) return this.#drawTrouble(answer);
    const isEdit = this.#good.has(name);
    this.#good.set(name, { to, answer, isEdit });
    if (name === "rulebook") this.owner.printed(request.project, answer);
    this.#finish(name, request);
  }

  // Show a page, and then add the tables that were left out so that its words could be read sooner.
  async #finish(name, request) {
    const words = this.#good.get(name);
    this.#draw();
    if (!words.answer.without_odds) return;
    const pending = this.#pending = name + words.to;
    const answer = await slow.ask("pane", name, request);
    if (answer.cancelled || this.#pending !== pending) return;
    this.#pending = null;
    if (!answer.html) return this.#drawTrouble(answer);
    this.#good.set(name, { to: words.to, answer, follows: words });
    this.owner.printed(request.project, answer);
    this.#draw();
  }

  #drawTrouble({ problem, findings }) {
    if (problem) {
      return this.#draw(
        "stuck",
        withCode(sentence(problem)),
        button("Try again", () => this.refresh(), { class: "slight" }),
      );
    }
    const isOld = this.#good.has(this.name) && this.name !== "play";
    const words = isOld
      ? "The rule has an error, so this is an earlier version."
      : "The rule has an error to mend first.";
    this.#draw("stuck", words, findingList(findings.slice(0, 1), this.owner.goTo));
  }

  // Where the editor is out of sight, there is the rule itself to read until its first book is printed.
  #meanwhile() {
    if (this.name !== "rulebook" || byId("writing").offsetParent) return "";
    const style = "margin-top: 5rem; font: 0.95rem/1.5 ui-monospace, monospace; white-space: pre-wrap";
    return html("pre", { style }, this.owner.request().project.files[0].text.slice(0, 5000)).outerHTML;
  }

  // A `state` and its words say why what is showing is not of the rules as they stand.
  #draw(state = "", words, ...more) {
    const good = this.#good.get(this.name);
    fill(byId("progress"), words && html("span", {}, words), more).className = state;
    byId("pane").ariaBusy = state === "working";
    fill(byId("more"), good?.answer.more && withCommand(good.answer.more));
    if (!state && good?.answer.without_odds) fill(byId("more"), "The tables of odds are still being worked out.");
    if (this.name === "play") return this.owner.seat(state ? null : good.answer);
    byId("page").classList.toggle("old", Boolean(state));
    if (good && good === this.#showing) return;
    if (good?.follows && good.follows === this.#showing) this.reader.complete(good.answer.html);
    else this.reader.show(good && this.name, good?.answer.html ?? this.#meanwhile(), good?.isEdit);
    this.#showing = good;
  }
}
