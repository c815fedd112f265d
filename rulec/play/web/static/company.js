// The people at the table: who is here, what a person leaves to their bot, the clock, and resigning.

import {
  button,
  chips,
  choreBoxes,
  chores,
  fill,
  html,
  isSame,
  liveries,
  offerChores,
  rememberSeats,
} from "./common.js";
import { Messages } from "./messages.js";
import { Pause } from "./pause.js";

const CHORES = {
  routine_set_up: "Routine set-up: claiming land and placing armies",
  set_up: "All of the set-up",
  routine_defence: "Routine defence: how many dice",
  defence: "All of my defence",
  everything: "The whole seat",
};
const LAST_PART = 0.34; // of the time on the clock, in which a person is warned

const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

function absence({ resigned, away, left }) {
  if (resigned !== null) return `resigned ${resigned ? `in round ${resigned}` : "in the set-up"}`;
  return away ? "ran out of time" : left && "stepped away";
}

export class Company {
  #drawn;
  #hasClock = false;
  #wound = 0;

  // `table.ask` makes a request. `send` makes one in its turn, and shows the screen that comes back. `answer` makes a move.
  constructor(holder, table) {
    this.table = table;
    const box = ([value, label]) =>
      html("label", {}, html("input", { type: "checkbox", name: "chore", value }), ` ${label}`);
    this.leaving = html("details", {}, html("summary", {}, "Leave to my bot"), Object.entries(CHORES).map(box));
    this.resigning = button("Resign…", () => this.#confirmResigning(), { class: "quiet", hidden: true });
    this.oldNews = html("div");
    fill(holder, this.oldNews, this.leaving, this.resigning);
    for (const each of choreBoxes()) each.onchange = () => table.send("leave", { chores: chores() });
    this.notices = html("div", { role: "status" });
    this.dialog = html("dialog", { class: "company", "aria-label": "Resigning" });
    this.pause = new Pause(table.answer);
    this.messages = new Messages(table.ask);
    const beside = html("div", { id: "notices" }, this.notices, this.pause.note, this.messages.latest);
    document.getElementById("ask").append(beside); // above the question, it would move buttons under a click
    document.querySelector("header nav").prepend(this.messages.opener);
    document.body.append(this.dialog, this.messages.dialog);
  }

  // Resolves when an answer to the present question may be sent.
  beforeAnswer() {
    return this.pause.over();
  }

  // Time spent watching other players' moves is not counted against a person.
  whileWatching() {
    this.pause.cancel();
    this.notices.querySelector(".clock")?.remove();
    this.#drawn &&= { ...this.#drawn, clock: undefined };
    if (!this.#hasClock || Date.now() - this.#wound < 3000) return;
    this.#wound = Date.now();
    this.table.ask("wind").catch(() => this.#wound = 0);
  }

  // Leaves nothing of a seat's on the page, as when it is covered.
  close() {
    this.dialog.close();
    this.pause.cancel();
    this.messages.close();
    fill(this.notices);
    this.#drawn = null;
  }

  draw(screen) {
    const { people, person, can_resign, has_chores, clock } = screen.company;
    const livery = liveries(screen.sides.map((side) => side.name));
    const own = people.find(({ seats }) => seats[0] === person);
    offerChores(has_chores);
    for (const box of choreBoxes()) box.checked = screen.chores.includes(box.value);
    this.leaving.hidden = Boolean(screen.ranking) || (own?.resigned ?? null) !== null;
    this.resigning.hidden = !can_resign;
    this.#hasClock = Boolean(clock);
    this.pause.draw(screen);
    this.messages.draw(screen, livery);
    if (person !== this.#drawn?.person) this.dialog.close();
    const isOld = ({ resigned }) => resigned !== null && screen.round > resigned + 1 && !screen.ranking;
    const drawn = { people, person, clock, isOver: Boolean(screen.ranking), old: people.map(isOld) };
    if (isSame(drawn, this.#drawn)) return; // or a button would vanish under a click
    this.#drawn = drawn;
    rememberSeats(people.length);
    const notice = (each) => this.#absent(each, each === own, screen, livery);
    const fresh = people.filter((each) => absence(each) && !isOld(each));
    fill(this.notices, clock?.left != null && this.#clock(clock), fresh.map(notice));
    fill(this.oldNews, people.filter(isOld).map(notice));
  }

  #absent(person, isOwn, { ranking }, livery) {
    const isFinal = person.resigned !== null;
    if (!isFinal && (ranking || (isOwn && !person.away))) return null; // the question's own panel says so
    const words = isFinal ? `A bot ${ranking ? "finished" : "plays"} the seat.` : "A bot stands in.";
    return html(
      "p",
      { class: "notice" },
      html("span", {}, chips(livery, person.seats), ` ${absence(person)}. ${words}`),
      !isFinal && isOwn && button("I am back", () => this.#thenLook("take_back")),
    );
  }

  #clock({ left, seconds }) {
    const isLate = left <= seconds * LAST_PART;
    return html(
      "p",
      { class: `notice clock${isLate ? " late" : ""}`, "aria-live": isLate ? null : "off" },
      html("span", {}, `A bot stands in for you within ${minutes(left)}.`),
      isLate && button("I am here", () => this.#thenLook("wind")),
    );
  }

  #thenLook(name) {
    this.table.act(() => this.table.ask(name).then(() => void this.table.send("look")));
  }

  #confirmResigning() {
    const stay = button("Keep playing", () => this.dialog.close(), { class: "primary" });
    const resign = ({ detail }) => {
      if (detail > 1) return; // the second half of the click that opened this
      this.dialog.close();
      this.#thenLook("resign");
    };
    fill(
      this.dialog,
      html("h2", {}, "Resign from this game?"),
      html("p", {}, "Your bot plays your seat to the end, and everyone is told. You can watch, but not come back."),
      html("div", { class: "buttons" }, stay, button("Resign", resign)),
    );
    this.dialog.showModal();
    stay.focus();
  }
}
