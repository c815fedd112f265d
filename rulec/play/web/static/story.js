// One seat's story: every entry that it has been told, fetched a part at a time.

export class Story {
  entries = [];
  shown = null; // how many entries its player has had the chance to watch
  unchanged = 0; // how many are as they were when the log was last drawn

  // `fetch` is given some points of the story so far, and answers with what follows the latest that still holds.
  async catchUp({ length, mark }, fetch) {
    while (length > 0 && this.entries[length - 1]?.mark !== mark) {
      const part = await fetch(this.#landmarks());
      this.#cut(part.start);
      for (const entry of part.entries) this.#add(entry);
      if (this.entries.length >= Math.min(length, part.length)) break;
    }
    this.#cut(length);
  }

  landsAt(at) {
    return this.entries.slice(0, at + 1).reduce((lands, entry) => Object.assign(lands, entry.lands), {});
  }

  // The number of the last entry of a battle, among the first `length`.
  endOf(battle, length = this.entries.length) {
    let at = battle;
    while (at + 1 < length && this.entries[at + 1].battle?.number === battle) at++;
    return at;
  }

  #landmarks() {
    const landmarks = [];
    for (let back = 0; back < this.entries.length; back = 2 * back + 1) {
      landmarks.push([this.entries.length - back, this.entries.at(-1 - back).mark]);
    }
    return landmarks;
  }

  #cut(length) {
    this.entries.splice(length);
    this.unchanged = Math.min(this.unchanged, length);
    this.shown &&= Math.min(this.shown, length);
  }

  // An entry comes with only what is new in its battle.
  #add(entry) {
    const earlier = this.entries.at(-1)?.battle;
    const battle = entry.battle && { ...(earlier?.number === entry.battle.number && earlier), ...entry.battle };
    this.entries.push({ places: [], players: [], dice: [], transfers: [], ...entry, battle });
  }
}
