// Where each player stands, and how the game ended.

import { chart } from "./chart.js";
import { chip, fill, html, listed } from "./common.js";
import { bar, goal, ways } from "./goal.js";
import { factList } from "./panels.js";

const isNumber = ([, values]) => values.length === 1 && /^-?\d+$/.test(values[0]);
const ownSide = (screen) => screen.sides.find((side) => side.name === screen.player);
// A total, and any of the spec's own facts that is one number: its label, its value, and whether all of it is seen.
const numbersOf = (side) => [...side.totals, ...side.facts.filter(isNumber).map(([label, [n]]) => [label, n, true])];
const wordsOf = (side) => side.facts.filter((fact) => !isNumber(fact));

const written = ([, value, isKnown]) => `${value}${isKnown ? "" : "?"}`;
const incomeOf = (label) => `${label} a turn`;

// What a turn adds to a stock stands beside the stock, to save a column.
function cell(column, numbers, isSeat) {
  const [figure, income] = [column, incomeOf(column)].map((wanted) => numbers.find(([label]) => label === wanted));
  return html(
    "td",
    { "data-column": column, class: !figure?.[2] && "unknown" },
    figure ? written(figure) : isSeat ? "–" : "",
    Boolean(income?.[1]) && html("small", { title: income[0] }, ` ${income[1] < 0 ? "" : "+"}${written(income)}`),
  );
}

function columnsOf(screen) {
  const labels = [...new Set(screen.sides.flatMap(numbersOf).map(([label]) => label))];
  return labels.filter((label) => !labels.map(incomeOf).includes(label));
}

// While a turn is played out, the totals that the map gives keep step with it, and the others fade.
export function totalsAt(screen, lands, mover) {
  const every = Object.values(lands), isFogged = every.some((land) => land.hidden);
  for (const row of document.querySelectorAll("#totals tbody tr")) {
    const name = row.dataset.side, held = every.filter((land) => land.owner === name);
    const counts = [held.length, held.reduce((sum, land) => sum + (land.count ?? 0), 0)];
    const isKnown = !isFogged || screen.own_seats.includes(name);
    const figures = every.some((land) => land.count !== null) ? counts : counts.slice(0, 1);
    const cells = row.querySelectorAll("td");
    row.classList.toggle("moving", name === mover);
    if (cells[0]?.dataset.column !== "Territories") continue;
    for (const [at, figure] of figures.entries()) fill(cells[at], written(["", figure, isKnown])).classList.add("live");
  }
}

function progress(side) {
  const title = side.ways.flat().map(({ label, figures }) => `${label}: ${figures}`).join("\n");
  const isSecret = side.has_secret_way && !side.is_out;
  const words = side.is_out ? "Out" : isSecret ? "Secret" : side.nearest.figures.join(", ");
  return html(
    "td",
    { class: "progress", title },
    html("div", {}, !isSecret && bar(side.nearest.share), html("span", {}, words)),
  );
}

function players(screen, livery) {
  const { lists, together, waiting } = screen;
  const columns = columnsOf(screen);
  const hasGoal = screen.sides.some((side) => side.nearest.figures.length || side.has_secret_way || side.is_out);
  const row = (side) => {
    const { name } = side, isMoving = waiting.includes(name), numbers = numbersOf(side);
    const notes = [
      screen.own_seats.includes(name) && "you",
      screen.bots.includes(name) && "bot",
      screen.finished.includes(name) && "finished",
    ].filter(Boolean);
    const turn = isMoving && html("span", { class: "turn" }, together ? "choosing" : "to move");
    return html(
      "tr",
      { "data-side": name, class: isMoving ? "moving" : side.is_out && "out" },
      html(
        "th",
        { scope: "row" },
        chip(livery.get(name), side.label),
        " ",
        html("small", {}, notes.join(", "), " ", turn),
      ),
      columns.map((column) => cell(column, numbers, !side.is_out)),
      hasGoal && progress(side),
    );
  };
  const heading = (label, attributes) => html("th", { scope: "col", ...attributes }, label);
  const isUnsure = screen.sides.flatMap(numbersOf).some(([, , isKnown]) => !isKnown);
  const headings = [
    heading("Player"),
    columns.map((label) => heading(label)),
    hasGoal && heading("Goal", { class: "progress" }),
  ];
  const table = html(
    "table",
    { class: screen.sides.length > 6 && "crowded" },
    isUnsure && html("caption", {}, "A figure with ? counts only what you can see."),
    html("thead", {}, html("tr", {}, headings)),
    html("tbody", {}, screen.sides.map(row)),
  );
  // Whatever takes words follows the table, so that every player's row stays in view.
  const more = screen.sides.filter((side) => side.name !== screen.player && wordsOf(side).length).map((side) =>
    html(
      "div",
      { class: "more", "data-facts": side.name },
      chip(livery.get(side.name), side.label),
      factList(wordsOf(side), lists),
    )
  );
  return [table, more];
}

// What the player holds, with what is the same for everyone beneath it. Their lists stand beside the question.
function holdings(screen) {
  const own = ownSide(screen);
  const held = wordsOf(own).filter(([label]) => !screen.lists.includes(label))
    .sort(([, a], [, b]) => a.length - b.length); // a long hand goes last
  const rewards = own.rewards.map((reward) => [reward[0], [written(reward)]]);
  if (!held.length && !rewards.length && !screen.facts.length) return null;
  return [
    html("div", { id: "held", "data-facts": own.name }, factList([...rewards, ...held], [])),
    screen.facts.length > 0 && html("div", { id: "facts" }, factList(screen.facts, screen.lists)),
  ];
}

export function sides(screen, livery) {
  const panel = (id, label, content) => {
    if (!content) return null;
    const before = document.getElementById(id), { scrollTop, scrollLeft } = before ?? {};
    const hadFocus = before && before === document.activeElement;
    const made = html("article", { id, tabindex: 0, "aria-label": label }, content);
    queueMicrotask(() => {
      if (scrollTop || scrollLeft) made.scrollTo(scrollLeft, scrollTop);
      if (hadFocus) made.focus({ preventScroll: true });
    });
    return made;
  };
  return html(
    "div",
    { id: "standing", style: `--columns:${columnsOf(screen).length}` },
    panel("goal", "The goal", goal(screen)),
    panel("totals", "Totals", players(screen, livery)),
    panel("holdings", "What you hold", holdings(screen)),
  );
}

export function ranking(screen, livery) {
  const named = new Map(screen.sides.map((side) => [side.name, side]));
  const resignation = (name) => {
    const round = screen.company?.people.find((person) => person.seats.includes(name))?.resigned;
    return round != null &&
      html("small", {}, `resigned ${round ? `in round ${round}` : "in the set-up"}, and a bot went on `);
  };
  const names = (players) =>
    players.map((name) => [chip(livery.get(name), named.get(name).label), " ", resignation(name)]);
  const winners = screen.winners.map((name) => named.get(name));
  const verdict = winners.length
    ? `${listed(winners.map((side) => side.label))} ${winners.length > 1 ? "win" : "wins"}`
    : screen.ranking.length
    ? "Nobody has won"
    : `Nobody has won in ${screen.round} rounds`;
  const met = winners.flatMap((side) => side.ways).find((way) => way.every((part) => part.is_met || part.is_score));
  const reasons = screen.last_words.filter((words) => words !== verdict);
  return [
    html("h2", { id: "prompt" }, `The game is over. ${verdict}.`),
    html(
      "div",
      { id: "why" },
      reasons.map((words) => html("p", {}, words.replace(/[.!]?$/, (end) => end || "."))),
      met && ways([met]),
    ),
    html("ol", { id: "ranking" }, screen.ranking.map((players) => html("li", {}, names(players)))),
    chart(screen, livery),
  ];
}
