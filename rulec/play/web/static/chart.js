// The course of a finished game. Each line has its player's sign, a dash pattern and a name, so colour is not needed.

import { button, fill, html, svg } from "./common.js";

const WIDTH = 310, HEIGHT = 180, LEFT = 28, RIGHT = 84, TOP = 8, BOTTOM = 30, LABEL_HEIGHT = 11;
const DASHES = ["", "7 3", "2 3", "9 3 2 3", "4 4", "12 3", "1 5", "7 3 2 3 2 3"];
const SIGNS_ON_A_LINE = 5;

// Round numbers that cover a range in a few steps.
function ticks(low, high) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, (high - low) / 5)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((each) => (high - low) / each <= 5);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

// Moves names apart where their lines end close together.
function spread(wanted) {
  const order = wanted.map((_, at) => at).sort((a, b) => wanted[a] - wanted[b]), placed = [...wanted];
  order.forEach((at, nth) => nth && (placed[at] = Math.max(placed[at], placed[order[nth - 1]] + LABEL_HEIGHT)));
  let floor = HEIGHT - BOTTOM + LABEL_HEIGHT;
  for (const at of order.reverse()) floor = placed[at] = Math.min(placed[at], floor - LABEL_HEIGHT);
  return placed;
}

function picture(title, rounds, lines) {
  const all = lines.flatMap((line) => line.values), low = Math.min(0, ...all), high = Math.max(low + 1, ...all);
  const last = Math.max(1, rounds.at(-1)), every = Math.ceil(rounds.length / SIGNS_ON_A_LINE);
  const x = (round) => LEFT + (WIDTH - LEFT - RIGHT) * round / last;
  const y = (value) => HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * (value - low) / (high - low);
  const text = (words, x, y, attributes) => svg("text", { x, y, dy: "0.35em", ...attributes }, words);
  const ends = spread(lines.map((line) => y(line.values.at(-1))));
  const drawn = ({ label, values, colour, sign }, nth) => {
    const points = values.map((value, at) => [x(rounds[at]), y(value)]);
    const stroke = { points: points.join(" "), "stroke-dasharray": DASHES[nth % DASHES.length] };
    const signs = points.filter((_, at) => (at + nth) % every === 0);
    return svg(
      "g",
      { "data-line": label },
      svg("polyline", { ...stroke, class: "casing" }),
      svg("polyline", { ...stroke, stroke: colour }),
      signs.map((point) => text(sign, ...point, { class: "sign", fill: colour })),
      text(sign, x(last) + 10, ends[nth], { class: "sign", fill: colour }),
      text(`${label} ${values.at(-1)}`, x(last) + 18, ends[nth], { class: "end" }),
    );
  };
  const told = lines.map(({ label, values }) =>
    `${label} began with ${values[0]}, had at most ${Math.max(...values)} and ended with ${values.at(-1)}.`
  );
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title} after each round. ${told.join(" ")}` },
    ticks(low, high).map((value) => [
      svg("line", { x1: LEFT, x2: x(last), y1: y(value), y2: y(value) }),
      text(String(value), LEFT - 7, y(value), { "text-anchor": "end" }),
    ]),
    ticks(0, last).map((round) => text(String(round), x(round), HEIGHT - BOTTOM + 12, { "text-anchor": "middle" })),
    text("Round", x(last / 2), HEIGHT - 6, { "text-anchor": "middle" }),
    lines.map(drawn),
  );
}

export function chart({ course, sides }, livery) {
  const titles = Object.keys(course.series);
  if (!titles.length) return null;
  const frame = html("div");
  const choices = titles.map((title) => button(title, () => show(title)));
  function show(title) {
    const series = course.series[title];
    const lines = sides.filter(({ name }) => series[name]?.some(Boolean))
      .map(({ name, label }) => ({ label, values: series[name], ...livery.get(name) }));
    choices.forEach((each, at) => each.ariaPressed = titles[at] === title);
    fill(frame, picture(title, course.rounds, lines));
  }
  show(titles[0]);
  return html("figure", { id: "course" }, frame, html("figcaption", {}, choices));
}
