// The map: drawn once, then painted for each screen.

import { arrows } from "./arrows.js";
import { fill, svg } from "./common.js";
import { tokenPiece, traitLine, traitMark } from "./symbols.js";

const LINE = 15, PILL = 22, LETTER = 10;
const SMALLEST_READABLE = 0.55;
const UNSEEN = { owner: null, hidden: true, pieces: [], marks: [], tokens: [] };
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

// Heavy lines break off where they would run through a name.
function aroundNames({ lands, width, height }) {
  const gap = ({ centre: [x, y], size: [across], lines }) => {
    const top = y - (lines.length * LINE + PILL) / 2;
    return svg("rect", {
      x: x - across / 2 - 3,
      y: top - 1,
      width: across + 6,
      height: lines.length * LINE + 3,
      rx: 5,
    });
  };
  const whole = { x: -20, y: -20, width: width + 40, height: height + 40 };
  return svg(
    "mask",
    { id: "names", maskUnits: "userSpaceOnUse", ...whole },
    svg("rect", { ...whole, fill: "#fff" }),
    lands.map(gap),
  );
}

const stripes = (colour, at) =>
  svg(
    "pattern",
    { id: `stripes${at}`, width: 11, height: 11, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    svg("rect", { width: 3.5, height: 11, fill: colour }),
  );

export class MapView {
  constructor(holder, board, livery, onPick) {
    Object.assign(this, { holder, livery, width: board.width });
    this.centres = new Map(
      board.lands.map(({ id, centre: [x, y], lines }) => [id, [x, y + lines.length * LINE / 2, lines.length * LINE]]),
    );
    this.arrows = svg("g", { class: "arrows" });
    this.badges = svg("g", { class: "arrows" });
    this.changed = svg("g", { class: "changed" });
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
        style: `--width:${board.width}px;--height:${board.height}px`,
      },
      svg(
        "defs",
        {},
        aroundNames(board),
        [{ colour: "#8a8572" }, ...livery.values()].map(({ colour }, at) => stripes(colour, at)),
      ),
      board.outlined ? [ground, links] : [links, lanes, ground],
      svg(
        "g",
        { class: "heavy" },
        this.changed,
        svg("path", { class: "frontier", d: board.frontiers.map(([from, to]) => `M${from}L${to}`).join("") }),
        board.outlined && lanes,
        this.marks,
      ),
      this.arrows, // beneath the names, which a short one cannot keep clear of
      this.lands.map((land) => land.label),
      this.badges,
    );
    fill(holder, picture);
    // Where the whole map is too small to read, it gives up its names for larger figures.
    new ResizeObserver(() => {
      const scale = Math.min(holder.clientWidth / board.width, holder.clientHeight / board.height);
      if (!scale || holder.classList.contains("near")) return;
      holder.classList.toggle("small", scale < SMALLEST_READABLE);
      holder.style.setProperty("--grow", Math.min(2, 0.7 / scale));
      if (this.painted) this.paint(...this.painted);
    }).observe(holder);
  }

  // Says whether the map is now seen from near, and so only in part.
  zoom() {
    const isNear = this.holder.classList.toggle("near");
    this.paint(...this.painted);
    return isNear;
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
    const figures = svg("g", { class: "figures", style: `--drop:${-top - PILL / 2}px` }, pill, count, beside);
    const label = svg("g", { ...own, onclick: pick, onkeydown }, hint, svg("g", { class: "names" }, name), figures);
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

  // `focus` has the territories that are being told of, and `changed` the former owner of each that has changed hands.
  paint(seen, shown) {
    this.painted = [seen, shown];
    const { lit = [], chosen = [], focus = [], changed = {} } = shown, { livery } = this, marks = [];
    const isTerse = this.holder.matches(".small:not(.near)");
    for (const land of this.lands) {
      const { owner, hidden, pieces, count, marks: own, mark_players: whose, tokens } = seen[land.id] ?? UNSEEN;
      const { colour, ink, sign } = livery.get(owner) ?? { colour: "#fff", ink: "#1c1c1c", sign: "" };
      const figures = owner || count ? isTerse ? `${count ?? pieces[0] ?? ""}` : pieces.join(" · ") : "";
      const text = hidden ? "?" : `${isTerse ? "" : sign} ${figures}`.trim();
      const width = Math.max(PILL, text.length * (text.length > 5 ? LETTER - 1 : LETTER) + (isTerse ? 8 : 14));
      const state = chosen.includes(land.id)
        ? "chosen"
        : focus.includes(land.id)
        ? "focus"
        : lit.includes(land.id)
        ? "lit"
        : lit.length
        ? "dim"
        : "";
      const holder = hidden ? "hidden" : owner ? `${owner}, ${pieces.join(" ")}` : "empty";
      const labels = [
        ...land.traits.map(([label]) => label),
        ...own.map(([, label], at) => whose[at] ? `${label} (${whose[at]})` : label),
        changed[land.id] && `was ${changed[land.id]}'s`,
        ...tokens.map(([, label, player]) => player ? `${label} (${player})` : label),
      ];
      const words = [land.lines.join(" "), land.continent, holder, ...labels].filter(Boolean);
      const strength = { dim: 20, chosen: 58, focus: 58 }[state] ?? 42;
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
      const isWide = text.length > 5; // so that a token beside it would be under the next territory's figures
      const pieceRow = tokens.map(([letters, , player]) => tokenPiece(letters, livery.get(player)));
      fill(
        land.beside,
        inARow(land.traits.map(([, mark]) => traitMark(mark)), -width / 2, -1),
        svg("g", { transform: isWide && `translate(${-width / 2 - 16} ${PILL + 2})` }, inARow(pieceRow, width / 2, 1)),
      );
      fill(land.hint, words.join("; "));
      land.label.setAttribute("class", `land ${state} ${state === "focus" && lit.includes(land.id) ? "lit" : ""}`);
      land.label.setAttribute("tabindex", state !== "chosen" && lit.includes(land.id) ? 0 : -1);
      marks.push(...own.map(([how], at) => [how, land, livery.get(whose[at])?.colour]));
      if (state && state !== "dim") marks.push([state, land]);
    }
    const order = ["highlight", "outline", "lit", "focus", "chosen"];
    marks.sort((a, b) => order.indexOf(a[0]) - order.indexOf(b[0]));
    const mark = ([how, land, colour]) =>
      svg("g", { class: how, "data-mark": land.id, style: colour && `stroke:${colour}` }, shapes(land, {}));
    const striped = (land) => {
      const fill = `url(#stripes${[...livery.keys()].indexOf(changed[land.id]) + 1})`;
      return Object.hasOwn(changed, land.id) && svg("g", { "data-changed": land.id, fill }, shapes(land, {}));
    };
    fill(this.marks, marks.map(mark));
    fill(this.changed, this.lands.map(striped));
    const drawn = arrows(shown.arrows ?? [], this.centres, this.width);
    fill(this.arrows, drawn.map(({ line }) => line));
    fill(this.badges, drawn.map(({ figure }) => figure));
    this.#bringIntoView(chosen.length ? chosen.slice(-1) : focus.length ? focus.slice(-1) : lit);
  }

  // From near, only part of the map shows.
  #bringIntoView(names) {
    if (!this.holder.classList.contains("near")) return;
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
