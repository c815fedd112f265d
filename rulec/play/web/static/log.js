// The whole log, by turn and by battle. Only the turns that have changed are drawn again.

import { button, fill, html } from "./common.js";

export class Log {
  #turns = []; // each with its element, and the number of its first entry
  #story;
  #length = 0;
  #isAtEnd = true;
  #opened = new Map(); // the turns and battles that the reader has opened or shut

  // `onPick` is given the number of an entry.
  constructor(holder, onPick) {
    Object.assign(this, { holder, onPick });
    holder.onscroll = () => {
      const isAtEnd = holder.scrollHeight - holder.scrollTop - holder.clientHeight < 40;
      if (isAtEnd || holder.scrollTop < this.top) this.#isAtEnd = isAtEnd;
      this.top = holder.scrollTop;
    };
    new ResizeObserver(() => this.#isAtEnd && (holder.scrollTop = holder.scrollHeight)).observe(holder);
  }

  clear() {
    fill(this.holder);
    this.#turns = [];
    this.#length = 0;
    this.#isAtEnd = true;
    this.#opened.clear();
  }

  draw(story, length, teller) {
    if (story !== this.#story) this.clear();
    const { holder } = this, { entries } = story, kept = Math.min(this.#length, story.unchanged, length);
    if (kept === length && kept === this.#length) return;
    const top = holder.scrollTop;
    let start = kept && entries[kept - 1].turn;
    while (this.#turns.at(-1)?.start >= start) this.#turns.pop().element.remove();
    while (start < length) {
      let end = start;
      while (end < length && entries[end].turn === start) end++;
      const element = this.#turn(story, start, end, length, teller);
      this.#turns.push({ start, element });
      holder.append(element);
      start = end;
    }
    this.#story = story;
    this.#length = story.unchanged = length;
    holder.scrollTop = this.#isAtEnd ? holder.scrollHeight : top;
    this.top = holder.scrollTop; // or a panel that grows above the log would pass for the reader scrolling back
  }

  #turn(story, start, end, length, teller) {
    const { round, whose } = story.entries[end - 1];
    const items = () => {
      const found = [];
      for (let at = start; at < end;) {
        const { battle } = story.entries[at], last = battle ? story.endOf(at, end) : at;
        found.push(battle ? this.#battle(story, at, last, length, teller) : this.#lines(story, at, length, teller));
        at = last + 1;
      }
      return found;
    };
    const title = [round ? `Round ${round}` : "Setting up", whose && [" · ", teller.who(whose)]];
    const isRecent = round >= Math.max(1, story.entries[length - 1].round - 1) || end === length;
    const attributes = { class: "turn", style: teller.tint(whose) };
    const group = this.#group(`turn ${start}`, isRecent, attributes, title, []), list = group.lastChild;
    // An old turn is filled in only when it is opened, so that a long game loads quickly.
    group.ontoggle = () => group.open && !list.hasChildNodes() && fill(list, items());
    group.ontoggle();
    return group;
  }

  #battle(story, first, last, length, teller) {
    const lines = [], { battle } = story.entries[last];
    for (let at = first + 1; at <= last; at++) lines.push(this.#lines(story, at, length, teller));
    const transfers = story.entries.slice(first + 1, Math.min(last + 2, length)).flatMap((entry) => entry.transfers);
    const [, loser, taker] = transfers.find(([land]) => land === battle.target) ?? [];
    const losses = [battle.attacker, battle.defender].flatMap((player, at) =>
      battle.losses[at] > 0 ? `${player} lost ${battle.losses[at]}` : []
    );
    const outcome = [...(taker ? [loser ? `Taken from ${loser}` : "Taken"] : []), ...losses].join(" · ");
    const title = [teller.line(story.entries[first]), outcome && html("small", {}, outcome)];
    return html("li", {}, this.#group(`battle ${first}`, false, { class: "fight" }, title, lines, last));
  }

  // An entry, with what changed hands by it. That may show on the map only at the entry after.
  #lines({ entries }, at, length, teller) {
    const entry = entries[at],
      isOf = (told, [land, , taker]) => told?.places.includes(land) && (!taker || told.players.includes(taker));
    const transfers = [
      ...entry.transfers.filter((each) => !isOf(entries[at - 1], each)),
      ...(at + 1 < length ? entries[at + 1].transfers.filter((each) => isOf(entry, each)) : []),
    ];
    const pick = (words, places) => button(words, () => this.onPick(at, places));
    const line = teller.line(entry);
    return html(
      "li",
      {},
      entry.places.length || entry.battle ? pick(line) : line,
      transfers.map((each) => html("p", { class: "transfer" }, pick(teller.transfer(each), [each[0]]))),
    );
  }

  #group(name, isOpen, attributes, title, items, entry) {
    const onclick = () => {
      this.#opened.set(name, !group.open);
      this.#isAtEnd = false;
      if (entry !== undefined) this.onPick(entry);
    };
    const group = html(
      "details",
      { ...attributes, open: this.#opened.get(name) ?? isOpen },
      html("summary", { onclick }, title),
      html("ul", {}, items),
    );
    return group;
  }
}
