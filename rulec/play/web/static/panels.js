// What stands around the map: lists of facts, and the key.

import { capitalised, html } from "./common.js";
import { sample, tokenPiece, traitSample } from "./symbols.js";

const MOST_PRICES = 6;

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
  const isOwned = (label) =>
    Object.values(screen.lands).some((land) =>
      land.marks.some((mark, at) => mark[1] === label && land.mark_players[at])
    );
  const pieces = screen.key.filter(([how]) => how === "pieces").map(([, label]) => label);
  return [
    pieces.length > 0 && html("span", {}, `Figures: ${pieces.join(", ")}`),
    screen.key.filter(([how]) => how !== "pieces").map(([how, label]) =>
      isOwned(label)
        ? entry({ class: `${how} owned` }, `${label}, in each player's colour`)
        : entry({ class: how }, label)
    ),
    keyNotes(screen).map(([how, label]) => html("span", {}, html("i", { class: how }, how === "fog" && "?"), label)),
    screen.token_key.map(([letters, label]) => html("span", {}, sample(tokenPiece(letters)), label)),
    board.trait_key.map(([label, mark]) => html("span", {}, traitSample(mark), label)),
    board.continents.map(([name, bonus]) =>
      entry({ style: `background:${colours.get(name)}` }, `${name} ${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}`)
    ),
  ];
}

// The numbers that a move is weighed against, such as one's gold and the prices, stand beside the question too.
export function purse({ sides, player, facts, stage }) {
  const own = sides.find((side) => side.name === player).facts
    .filter(([, values]) => values.length === 1 && /^-?[1-9]\d*$/.test(values[0]));
  const prices = facts.filter(([, values]) =>
    values.length <= MOST_PRICES && values.every((each) => /: \d+$/.test(each))
  );
  return stage && own.length + prices.length > 0 && factList([...own, ...prices], []);
}

// The marks that come and go, each with its class and its meaning.
export function keyNotes({ lands, recap, plans, draft }) {
  return [
    Object.values(lands).some((land) => land.hidden) && ["fog", "Out of your sight"],
    Object.keys(recap.changed).length > 0 && ["changed", "Changed hands (old colour in stripes)"],
    ...[...new Set(plans.map(([label]) => label))].map((label) => ["plan", label]),
    draft && ["draft", "Your move so far"],
  ].filter(Boolean);
}
