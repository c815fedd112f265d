// Plays out on the map what the others have done, at a pace that is remembered by this browser.

import { fill, option } from "./common.js";

const PACES = { Slow: 1000, Normal: 480, Fast: 170, Instant: 0 }; // milliseconds for a beat
const ROLLS_IN_FULL = 12; // entries of a battle, after which it speeds up

// How many beats an entry stays for.
function beats(entry, at, next) {
  const { battle } = entry;
  if (!battle) return entry.lands || entry.places.length || entry.turn === at ? 1 : 0.5;
  if (battle.number === at || next?.battle?.number !== battle.number) return 1;
  return (entry.dice.length ? 0.5 : 0.25) * Math.min(1, (ROLLS_IN_FULL / (at - battle.number)) ** 2);
}

export class Playback {
  #timer = null;
  #story;
  #isOwn;

  // `table.frame` draws the story as far as an entry, and `table.finished` goes back to the game as it stands.
  constructor(menu, table) {
    Object.assign(this, { menu, table });
    const usual = matchMedia("(prefers-reduced-motion: reduce)").matches ? "Instant" : "Normal";
    const kept = localStorage.getItem("pace") ?? "";
    const chosen = Object.hasOwn(PACES, kept) ? kept : usual;
    fill(menu, Object.keys(PACES).map((name) => option(name, name, name === chosen)));
    menu.onchange = () => localStorage.setItem("pace", menu.value);
  }

  get isPlaying() {
    return this.#timer !== null;
  }

  // Starts on whatever has not been shown, and says whether there is anything to watch.
  play(story, isOwn) {
    this.#story = story;
    this.#isOwn = isOwn;
    story.shown ??= story.entries.length;
    return this.isPlaying || this.#goOn();
  }

  skip() {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#story.shown = this.#story.entries.length;
    this.#next();
  }

  #next() {
    this.#timer = null;
    if (!this.#goOn()) this.table.finished();
  }

  #goOn() {
    const story = this.#story, beat = document.hidden ? 0 : PACES[this.menu.value];
    let wait = 0;
    while (story.shown < story.entries.length && wait < 40) { // what is too brief to see is shown with the next
      const at = story.shown++, entry = story.entries[at];
      if (entry.round > 0 && !this.#isOwn(entry)) wait += beat * beats(entry, at, story.entries[at + 1]);
    }
    if (wait === 0) return false;
    this.#timer = setTimeout(() => this.#next(), wait);
    this.table.frame(story.shown - 1);
    return true;
  }
}
