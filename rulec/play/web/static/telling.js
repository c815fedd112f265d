// The small parts that the story is told with.

import { call, html, workshop } from "./common.js";

export const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

const faces = new Map();

export function die([sides, face]) {
  const address = `/die/${sides}/${face}`;
  const image = html("img", { class: "die", src: !workshop && address, alt: face, loading: "lazy" });
  if (workshop) {
    if (!faces.has(address)) faces.set(address, call("die", { sides, face }));
    const show = ({ svg }) => image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    faces.get(address).then(show, () => faces.delete(address));
  }
  return image;
}

export class Teller {
  constructor(board, livery) {
    this.livery = livery;
    this.names = new Map(board.lands.map((land) => [land.id, land.lines.join(" ")]));
  }

  land(id) {
    return this.names.get(id) ?? id;
  }

  tint(player) {
    return `--side:${this.livery.get(player)?.colour ?? "#8d939b"}`;
  }

  who(player) {
    return html("b", { class: "who", style: this.tint(player) }, player);
  }

  // An entry's words, with the players that it names in their colours.
  sentence({ text, players }) {
    return text.split(/([\p{L}\p{N}_]+)/u).reduce((parts, word) => {
      if (players.includes(word)) parts.push(this.who(word), "");
      else parts[parts.length - 1] += word;
      return parts;
    }, [""]);
  }

  line(entry) {
    return html(
      "span",
      {},
      this.sentence(entry),
      entry.dice.length > 0 && html("span", { class: "dice" }, entry.dice.map(die)),
    );
  }

  transfer([land, loser, taker]) {
    const name = this.land(land);
    if (!taker) return html("span", {}, this.who(loser), ` has lost ${name}`);
    return html("span", {}, `${name} passes`, loser && [" from ", this.who(loser)], " to ", this.who(taker));
  }
}
