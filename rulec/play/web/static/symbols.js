// Tokens and traits, as the map and its key both draw them. Shapes, letters and dashes tell them apart without colour.

import { svg } from "./common.js";

const LETTER = 10;
const MARK = 18;
const PLAIN_PIECE = { colour: "#fff3c4", ink: "#1c1c1c", sign: "" };

// A shield, in its player's colour and with their sign if it has a player.
export function tokenPiece(letters, { colour, ink, sign } = PLAIN_PIECE) {
  const words = sign + letters, half = words.length * LETTER / 2 + 6;
  const shield = svg("path", { d: `M${-half} -13H${half}V6L0 15L${-half} 6Z`, style: `fill:${colour}` });
  const picture = svg("g", { class: "token" }, shield, svg("text", { y: 4, style: `fill:${ink}` }, words));
  return { picture, width: 2 * half };
}

export function traitMark({ ink, path, is_filled, number }) {
  const mark = path
    ? svg("path", { d: path, transform: "scale(1.25)", stroke: ink, fill: is_filled ? ink : "#fff" })
    : svg("text", { y: 5, fill: ink }, number);
  return { picture: svg("g", { class: "trait" }, mark), width: MARK };
}

// The pale line beneath keeps the dashes clear on any ground.
export const traitLine = ([d, aside, { ink, width, dashes }]) =>
  svg(
    "g",
    { class: "lane", transform: `translate(${aside})` },
    svg("path", { d, stroke: "#fffc", "stroke-width": width + 2 }),
    svg("path", { d, stroke: ink, "stroke-width": width, "stroke-dasharray": dashes || null }),
  );

export const sample = ({ picture, width }) =>
  svg("svg", { viewBox: `${-width / 2 - 2} -15 ${width + 4} 32`, "aria-hidden": "true" }, picture);

export const traitSample = (mark) =>
  sample(mark.kind === "symbol" ? traitMark(mark) : { picture: traitLine(["M-26 1H26", [0, 0], mark]), width: 52 });
