// The goal in the rulebook's words, and how far a player has come with each way to win.

import { html } from "./common.js";

export const bar = (share) =>
  share != null && html("span", { class: "bar", "aria-hidden": "true" }, html("i", { style: `width:${100 * share}%` }));

function item([name, isMet, count]) {
  const [state, sign] = isMet ? ["met", "✓ "] : isMet === null ? ["unknown", "? "] : ["wanted", ""];
  return html("span", { class: `item ${state}` }, sign, name, count.length > 0 && !isMet && ` ${count.join("/")}`);
}

function part({ label, figures, share, is_alternative, items }) {
  return html(
    "div",
    { class: "part" },
    html("span", {}, is_alternative && html("em", {}, "or "), label),
    html("strong", {}, figures),
    bar(share),
    items.length > 0 && html("span", { class: "items" }, items.map(item)),
  );
}

export const ways = (list) =>
  list.length > 0 && html("ul", { class: "ways" }, list.map((way) => html("li", {}, way.map(part))));

export function goal(screen) {
  const own = screen.sides.find((side) => side.name === screen.player);
  if (!screen.goal.length && !own.ways.length) return null;
  const words = screen.goal.map((text) => html("p", {}, text));
  // Several paragraphs would push the progress out of sight, so they follow it.
  const isBrief = screen.goal.join("").length < 110;
  return [
    html("h2", {}, "The goal"),
    isBrief && words,
    ways(own.ways),
    own.has_secret_way && html("p", {}, "Part of what wins the game is hidden from you."),
    !isBrief && words,
  ];
}
