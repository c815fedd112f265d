// What stands around the map: lists of facts, the key and the log.

import { capitalised, html } from "./common.js";
import { sample, tokenPiece, traitSample } from "./symbols.js";

const LATEST = 5;

// The values of a fact that is named in `lists` stand one to a line, numbered.
export function factList(facts, lists) {
  const fact = ([label, values]) =>
    html(
      "div",
      { class: lists.includes(label) && "list" },
      html("dt", {}, label),
      values.map((value) => html("dd", {}, capitalised(value))),
    );
  return html("dl", {}, facts.map(fact));
}

// A player's own lists stand beside the question, where they are written.
export function ownLists({ sides, player, lists }) {
  const own = sides.find((side) => side.name === player).facts.filter(([label]) => lists.includes(label));
  return own.length > 0 && factList(own, lists);
}

export function key(screen, board) {
  const colours = new Map(board.lands.map((land) => [land.continent, land.colour]));
  const entry = (attributes, label) => html("span", {}, html("i", attributes), label);
  const pieces = screen.key.filter(([how]) => how === "pieces").map(([, label]) => label);
  return [
    pieces.length > 0 && html("span", {}, `Figures: ${pieces.join(", ")}`),
    screen.key.map(([how, label]) => how !== "pieces" && entry({ class: how }, label)),
    screen.token_key.map(([letters, label]) => html("span", {}, sample(tokenPiece(letters)), label)),
    board.trait_key.map(([label, mark]) => html("span", {}, traitSample(mark), label)),
    board.continents.map(([name, bonus]) =>
      entry({ style: `background:${colours.get(name)}` }, `${name} ${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}`)
    ),
  ];
}

function event([text, dice]) {
  const pictures = dice.map(([sides, face]) => html("img", { class: "die", src: `/die/${sides}/${face}`, alt: face }));
  return html("li", {}, html("span", {}, text), dice.length > 0 && html("span", { class: "dice" }, pictures));
}

export const log = (screen) => screen.log.map(event).reverse();

// The last few events, and always the last roll if it was a moment ago.
export function latest(screen) {
  const recent = screen.log.slice(-2 * LATEST);
  const rolls = recent.filter(([, dice]) => dice.length).slice(-2);
  return html(
    "ul",
    {},
    recent.filter((told, at) => rolls.includes(told) || at >= recent.length - LATEST + rolls.length).map(event),
  );
}
