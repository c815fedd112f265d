// Attacks, orders and the move so far, drawn over the map.

import { svg } from "./common.js";

const CLEAR = 20; // of a territory's figures
const BOW = 0.2, LEAST_BOW = 34;

const along = ([x, y], [toX, toY], distance) => {
  const share = distance / (Math.hypot(toX - x, toY - y) || 1);
  return [x + (toX - x) * share, y + (toY - y) * share];
};

function badge([x, y], figure) {
  const width = 12 + 9 * figure.length;
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg(
      "g",
      { class: "badge" },
      svg("rect", { x: -width / 2, y: -10, width, height: 20, rx: 5 }),
      svg("text", { y: 5 }, figure),
    ),
  );
}

// An arrow bows downwards, away from the names. One to the west bows further, so that two ways keep apart.
function shaft(from, to, figure) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]], length = Math.hypot(across, down) || 1;
  const bow = Math.max(BOW, LEAST_BOW / length) * (across < 0 ? -1.6 : 1);
  const bend = [(from[0] + to[0]) / 2 - down * bow, (from[1] + to[1]) / 2 + across * bow];
  const room = Math.min(CLEAR, length / 3);
  const start = along(from, bend, room), tip = along(to, bend, room), end = along(tip, bend, 11);
  const d = `M${start}Q${bend} ${end}`, angle = Math.atan2(tip[1] - bend[1], tip[0] - bend[0]) * 180 / Math.PI;
  return [
    svg("path", { class: "casing", d }),
    svg("path", { class: "shaft", d }),
    svg("path", { class: "head", d: "M0 0l-16 -9v18z", transform: `translate(${tip}) rotate(${angle})` }),
    figure && badge([0, 1].map((axis) => (start[axis] + 2 * bend[axis] + end[axis]) / 4), figure),
  ];
}

// An arrow that would cross most of the map goes off one edge, and comes back at the other.
function between(from, to, figure, width) {
  const [across, down] = [Math.abs(to[0] - from[0]), to[1] - from[1]];
  const aboveName = ([x, y, rise]) => [x, y - rise];
  if (down > across) return shaft(from, aboveName(to), figure);
  if (-down > across) return shaft(aboveName(from), to, figure);
  if (across < width * 0.75) return shaft(from, to, figure);
  const [exit, entry] = from[0] < to[0] ? [-CLEAR, width + CLEAR] : [width + CLEAR, -CLEAR];
  return [shaft(from, [exit, from[1]]), shaft([entry, to[1]], to, figure)].flat();
}

// Each of `wanted` has one or two `places`, and may have a `figure` and a `kind`. `centres` has, for each
// place, where its figures are and how far its name rises above them. Each arrow comes as its `line` and its `figure`.
export function arrows(wanted, centres, width) {
  const merged = new Map();
  for (const { places, figure, kind = "attack" } of wanted.filter((each) => each.places.length)) {
    const name = [kind, ...places].join();
    merged.set(name, { places, kind, figure: [merged.get(name)?.figure, figure].filter(Boolean).join(", ") });
  }
  return [...merged.values()].filter(({ places }) => places.every((place) => centres.has(place))).map(
    ({ places, kind, figure }) => {
      const [from, to] = places.map((place) => centres.get(place));
      const picture = to ? between(from, to, figure, width) : badge([from[0], from[1] + 21], figure);
      const parts = [picture].flat().filter(Boolean), isBadge = (part) => part.tagName === "g";
      const layer = (name, own) => svg("g", { class: `arrow ${kind}`, [name]: places.join(" ") }, own);
      return {
        line: layer("data-arrow", parts.filter((part) => !isBadge(part))),
        figure: layer("data-figure", parts.filter(isBadge)),
      };
    },
  );
}
