// Where each player stands, and how the game ended.

import { chip, html } from "./common.js";
import { factList } from "./panels.js";

export function sides(screen, livery) {
  const { lists, together, waiting } = screen;
  const isFogged = Object.values(screen.lands).some((land) => land.hidden);
  const card = ({ name, label, territories, facts }) => {
    const isOwn = screen.own_seats.includes(name), isMoving = waiting.includes(name);
    const notes = [
      isOwn && "you",
      screen.bots.includes(name) && "bot",
      isMoving && (together ? "choosing" : "to move"),
      screen.finished.includes(name) && "finished",
    ];
    const held = [isFogged && !isOwn ? "Territories seen" : "Territories", [String(territories)]];
    const shown = facts.filter(([label]) => name !== screen.player || !lists.includes(label));
    const heading = html("h2", {}, chip(livery.get(name), label), html("small", {}, notes.filter(Boolean).join(", ")));
    return html(
      "article",
      { "data-side": name, class: isMoving && "moving" },
      heading,
      factList(Object.keys(screen.lands).length ? [held, ...shown] : shown, lists),
    );
  };
  const general = screen.facts.length > 0 && html("article", { id: "facts" }, factList(screen.facts, lists));
  return [screen.sides.map(card), general];
}

export function ranking(screen, livery) {
  const labels = new Map(screen.sides.map((side) => [side.name, side.label]));
  const names = (players) => players.map((name) => [chip(livery.get(name), labels.get(name)), " "]);
  const winners = screen.winners.map((name) => labels.get(name));
  const verdict = winners.length ? `${winners.join(" and ")} ${winners.length > 1 ? "win" : "wins"}` : "Nobody has won";
  return [
    html("h2", { id: "prompt" }, `The game is over. ${verdict}.`),
    html("ol", { id: "ranking" }, screen.ranking.map((players) => html("li", {}, names(players)))),
  ];
}
