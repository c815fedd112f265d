// The map: drawn once, then painted for each screen.

import { fill, svg } from "./common.js";
import { tokenPiece, traitLine, traitMark } from "./symbols.js";

const LINE = 15, PILL = 22, LETTER = 10;
const points = (ring) => ring.join(" ");

function shapes(land, attributes) {
  if (land.outlines.length) return land.outlines.map((ring) => svg("polygon", { points: points(ring), ...attributes }));
  const [width, height] = [Math.max(land.size[0], 80) + 16, land.size[1] + PILL + 12];
  const [x, y] = [land.centre[0] - width / 2, land.centre[1] - height / 2];
  return [svg("rect", { x, y, width, height, rx: 8, ...attributes })];
}

function link({ points, path, arrow, leads_to, tag, has_trait }) {
  const end = points.at(-1);
  const west = end[0] === 0;
  const edge = { class: "edge", x: end[0] + (west ? 4 : -4), y: end[1] - 48, "text-anchor": west ? "start" : "end" };
  return [
    !has_trait && svg("path", { class: "link", d: path }),
    arrow !== null && svg("path", { d: "M0 0l-11 -5v10z", transform: `translate(${end}) rotate(${arrow})` }),
    leads_to && svg("text", edge, `to ${leads_to}`),
    tag > 0 && svg("circle", { cx: end[0], cy: end[1], r: 11, fill: "#fff", stroke: "#3c3c3c" }),
    tag > 0 && svg("text", { x: end[0], y: end[1] + 5, "text-anchor": "middle" }, `${tag}`),
  ];
}

// Symbols side by side, going left or right from the edge of a territory's figures.
function inARow(symbols, edge, way) {
  return symbols.map(({ picture, width }) => {
    edge += way * (width + 2);
    return svg("g", { transform: `translate(${edge - way * width / 2} 0)` }, picture);
  });
}

export class MapView {
  constructor(holder, board, onPick) {
    this.holder = holder;
    this.lands = board.lands.map((land) => this.#drawn(land, () => onPick(land.id)));
    this.marks = svg("g", { class: "marks" });
    const links = svg("g", {}, board.links.map(link));
    const lanes = svg("g", {}, board.trait_lines.map(traitLine));
    const halos = board.lands.map((land) => shapes(land, { class: "halo", stroke: land.colour }));
    const ground = [svg("g", {}, halos), svg("g", {}, this.lands.map((land) => land.ground))];
    const picture = svg(
      "svg",
      {
        viewBox: `0 0 ${board.width} ${board.height}`,
        class: board.outlined ? "outlined" : "plain",
        style: `min-width:${Math.round(board.width * 0.62)}px;max-width:${Math.round(board.width * 1.6)}px;min-height:${
          Math.round(board.height * 0.62)
        }px`,
      },
      board.outlined ? [ground, links] : [links, lanes, ground],
      svg("path", { class: "frontier", d: board.frontiers.map(([from, to]) => `M${from}L${to}`).join("") }),
      board.outlined && lanes,
      this.marks,
      this.lands.map((land) => land.label),
    );
    fill(holder, picture);
  }

  #drawn(land, pick) {
    const top = -(land.lines.length * LINE + PILL) / 2;
    const onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      pick();
    };
    const pill = svg("rect", { y: -top - PILL + 1, height: PILL - 1, rx: 10 });
    const count = svg("text", { class: "count", y: -top - 5 });
    const name = land.lines.map((line, at) => svg("text", { class: "name", y: top + LINE * (at + 1) - 3 }, line));
    const hint = svg("title"), beside = svg("g", { transform: `translate(0 ${-top - PILL / 2})` });
    const own = { class: "land", "data-land": land.id, role: "button", transform: `translate(${land.centre})` };
    const label = svg("g", { ...own, onclick: pick, onkeydown }, hint, name, pill, count, beside);
    return {
      ...land,
      label,
      pill,
      count,
      hint,
      beside,
      ground: svg("g", { class: "ground", onclick: pick }, shapes(land, {})),
    };
  }

  paint(seen, livery, lit, chosen) {
    const marks = [];
    for (const land of this.lands) {
      const { owner, hidden, pieces, marks: own, tokens } = seen[land.id];
      const { colour, ink, sign } = livery.get(owner) ?? { colour: "#fff", ink: "#1c1c1c", sign: "" };
      const text = hidden
        ? "?"
        : [owner && sign, ...(owner || seen[land.id].count ? [pieces.join(" · ")] : [])].join(" ").trim();
      const width = text ? text.length * (text.length > 5 ? LETTER - 1 : LETTER) + 14 : PILL;
      const state = chosen.includes(land.id) ? "chosen" : lit.includes(land.id) ? "lit" : lit.length ? "dim" : "";
      const holder = hidden ? "hidden" : owner ? `${owner}, ${pieces.join(" ")}` : "empty";
      const labels = [
        ...land.traits.map(([label]) => label),
        ...own.map((mark) => mark[1]),
        ...tokens.map(([, label, player]) => player ? `${label} (${player})` : label),
      ];
      const words = [land.lines.join(" "), land.continent, holder, ...labels].filter(Boolean);
      const strength = state === "dim" ? 20 : 42;
      land.ground.style.fill = hidden
        ? "#d5d8da"
        : owner
        ? `color-mix(in srgb, ${colour} ${strength}%, #fff)`
        : "#efe9d8";
      Object.assign(land.pill.style, { fill: colour });
      land.pill.classList.toggle("pale", Boolean(owner) && ink !== "#fff");
      land.pill.setAttribute("x", -width / 2);
      land.pill.setAttribute("width", width);
      fill(land.count, text).style.fill = ink;
      fill(
        land.beside,
        inARow(land.traits.map(([, mark]) => traitMark(mark)), -width / 2, -1),
        inARow(tokens.map(([letters, , player]) => tokenPiece(letters, livery.get(player))), width / 2, 1),
      );
      fill(land.hint, words.join("; "));
      land.label.setAttribute("class", `land ${state}`);
      land.label.setAttribute("tabindex", state === "lit" ? 0 : -1);
      marks.push(
        ...[...own.map((mark) => mark[0]), state].filter((how) => how && how !== "dim").map((how) => [how, land]),
      );
    }
    const order = ["highlight", "outline", "lit", "chosen"];
    marks.sort((a, b) => order.indexOf(a[0]) - order.indexOf(b[0]));
    fill(this.marks, marks.map(([how, land]) => svg("g", { class: how, "data-mark": land.id }, shapes(land, {}))));
    this.#bringIntoView(chosen.length ? chosen.slice(-1) : lit);
  }

  // On a narrow screen or a large map, only part of the map shows.
  #bringIntoView(names) {
    const frame = this.holder.getBoundingClientRect();
    const boxes = this.lands.filter((land) => names.includes(land.id)).map((land) =>
      land.label.getBoundingClientRect()
    );
    const isInView = (box) =>
      box.left > frame.left && box.right < frame.right && box.top > frame.top && box.bottom < frame.bottom;
    if (boxes.length && !boxes.some(isInView)) {
      this.holder.scrollBy(boxes[0].left - frame.left - frame.width / 2, boxes[0].top - frame.top - frame.height / 2);
    }
  }
}
