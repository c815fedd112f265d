// What the map, the news and the log show: the game as it stands, a moment that is played out, or a picked entry.

import { battleCard } from "./battle.js";
import { byId, fill, html, isSame } from "./common.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import * as panels from "./panels.js";
import { defeat, recap } from "./recap.js";
import { totalsAt } from "./standing.js";
import { Teller } from "./telling.js";

const LATEST = 3; // lines

const sourcesOf = ({ source, origins }) => source ? [source] : origins;
const thrust = (battle) => battle?.target && sourcesOf(battle).map((from) => ({ places: [from, battle.target] }));
const placesOf = ({ battle, places }) => battle ? [battle.source, battle.target].filter(Boolean) : places;

export class Scene {
  #screen;
  #story;
  #move = { lit: [], chosen: [] };
  #picked = null;
  #drawn = new Map();
  #log = new Log(byId("log"), (at, places) => this.#pick(at, places));

  constructor(board, livery, onPickLand) {
    this.board = board;
    this.teller = new Teller(board, livery);
    this.map = new MapView(byId("map"), board, livery, onPickLand);
  }

  clear() {
    this.#log.clear();
    this.#drawn.clear();
    this.map.paint({}, {});
    for (const id of ["news", "latest", "key"]) fill(byId(id));
  }

  draw(screen, story) {
    if (story !== this.#story || !isSame(screen.story, this.#screen.story)) this.#picked = null;
    this.#screen = screen;
    this.#story = story;
    this.#log.draw(story, story.entries.length, this.teller);
    const { out, ranking } = screen;
    const summary = out
      ? defeat(out, this.teller, ranking)
      : recap(screen.recap, this.teller, (at, places) => this.#pick(at, places));
    const told = story.entries[screen.battle ?? story.entries.length - 1];
    this.#fill(
      "news",
      summary ? [screen.recap, out, Boolean(ranking)] : told?.mark ?? 0,
      () => summary ?? this.#caption(told),
    );
    this.#fill("key", [screen.key, screen.token_key, panels.keyNotes(screen)], () => panels.key(screen, this.board));
    this.#drawLatest();
  }

  // `move` has the territories that are `lit` and `chosen`, and the `figure` that the slider is at.
  drawMove(move) {
    if (!isSame(move.chosen, this.#move.chosen)) this.#picked = null;
    this.#move = move;
    this.#drawLatest();
    this.#paint();
  }

  frame(screen, story, at) {
    const entry = story.entries[at], lands = story.landsAt(at), changed = {};
    for (const each of story.entries.slice(entry.turn, at + 1)) {
      for (const [land, loser] of each.transfers) changed[land] ??= loser;
    }
    const isOut = screen.out && at >= (screen.out.entry ?? story.entries.length);
    const { battle } = entry, told = battle ? story.entries[battle.number] : entry;
    this.#picked = null;
    this.#drawn.delete("news");
    this.#drawn.delete("latest");
    fill(
      byId("news"),
      isOut && defeat(screen.out, this.teller),
      this.#caption(told),
    );
    fill(byId("latest"), this.#latest(story, at, battle, lands, "Battle"));
    this.#log.draw(story, at + 1, this.teller);
    totalsAt(screen, lands, entry.whose);
    this.map.paint(lands, { focus: placesOf(entry).slice(0, 2), arrows: thrust(battle) || [], changed });
  }

  // A screen reader has these words from the list of the latest.
  #caption(entry) {
    return entry && html("p", { id: "caption", "aria-hidden": "true" }, this.teller.sentence(entry));
  }

  #pick(at, places) {
    const entry = this.#story?.entries[at];
    if (!entry || byId("table").classList.contains("playing")) return;
    // A territory that changed hands just after a battle is shown with that battle.
    const fought = [entry, this.#story.entries[at - 1]].find((each) => places && each?.battle?.target === places[0]);
    const end = fought ? this.#story.endOf(fought.battle.number) : at;
    const picked = { at: end, places: fought ? placesOf(fought) : places ?? placesOf(entry) };
    this.#picked = isSame(picked, this.#picked) ? null : picked;
    this.#drawLatest();
    this.#paint();
    byId("map").scrollIntoView({ block: "nearest" });
  }

  #drawLatest() {
    const story = this.#story, screen = this.#screen, picked = this.#picked;
    const at = picked?.at ?? story.entries.length - 1, battle = story.entries[at]?.battle;
    const isLive = screen.battle !== null;
    this.#fill("latest", [screen.story, screen.player, picked, isLive, screen.draft], () => {
      if (picked) return this.#latest(story, at, battle, this.#landsAfter(at), `In round ${story.entries[at].round}`);
      const lands = { ...screen.lands, ...screen.draft?.lands };
      return this.#latest(story, at, battle, lands, isLive ? "This battle" : "The last battle");
    });
  }

  // The rules may hand a territory over only after their last word on its battle.
  #landsAfter(at) {
    const story = this.#story, next = story.entries[at + 1], target = story.entries[at].battle?.target;
    if (!next) return this.#screen.lands;
    return story.landsAt(next.transfers.some(([land]) => land === target) ? at + 1 : at);
  }

  #latest(story, at, battle, lands, heading) {
    const first = Math.max(battle?.number ?? 0, at + 1 - LATEST);
    const hasDice = battle && battle.attack.length + battle.defence.length > 0;
    const line = (entry) => html("li", {}, hasDice ? this.teller.sentence(entry) : this.teller.line(entry));
    return at >= 0 && [
      battle && battleCard(battle, lands, this.teller, heading),
      html("ul", {}, story.entries.slice(first, at + 1).map(line)),
    ];
  }

  #paint() {
    const { lands, draft, plans, battle, recap } = this.#screen, { lit, chosen, figure } = this.#move;
    const shown = this.#story.entries[this.#picked?.at ?? battle];
    const planned = draft ?? (chosen.length > 1 || figure ? { places: chosen.slice(-2), figure } : null);
    const arrows = [
      ...plans.map(([, places, figure]) => ({ places, figure, kind: "plan" })),
      ...(planned ? [{ ...planned, kind: "draft" }] : []),
      ...(!(draft && !this.#picked) && thrust(shown?.battle) || []),
    ];
    const focus = this.#picked?.places ?? draft?.places ?? (shown ? placesOf(shown) : []);
    this.map.paint({ ...lands, ...draft?.lands }, { lit, chosen, focus, arrows, changed: recap.changed });
  }

  // Drawing again what has not changed would lose a click on it, and have a screen reader repeat it.
  #fill(id, source, content) {
    if (!isSame(source, this.#drawn.get(id))) fill(byId(id), content());
    this.#drawn.set(id, source);
  }
}
