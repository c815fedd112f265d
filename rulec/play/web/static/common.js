// What the pages share. Text only ever enters a page as a text node.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", onclick, ...attributes }, label);
export const option = (value, label, selected) => html("option", { value, selected }, label);
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (names) => [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(" and ");
// An option may be a record, which is a new object each time that it arrives.
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isAmong = (options, value) => options.some((each) => isSame(each, value));

export const choreBoxes = () => [...document.getElementsByName("chore")];
export const chores = () => choreBoxes().filter((box) => box.checked).map((box) => box.value);

// `has` says of each chore that not every game has, whether this one does.
export function offerChores(has) {
  for (const box of choreBoxes()) box.parentElement.hidden = has[box.value] === false;
}

// Set if this page is the table in the workshop's frame. The workshop then answers for the server, which may not exist.
export const workshop = globalThis.frameElement?.workshop;

// A server that is shared has a new key each time that it starts.
export function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  localStorage.setItem("key", key);
  history.replaceState(null, "", location.pathname);
}

export async function call(name, asked) {
  if (workshop) return workshop.call(name, asked);
  let response, answer;
  try {
    const body = JSON.stringify({ key: localStorage.getItem("key"), ...asked });
    response = await fetch(`/api/${name}`, { method: "POST", body });
    answer = await response.json();
  } catch {
    throw new Error("The server does not answer. Every game is saved, and goes on when the server is back.");
  }
  if (!response.ok) throw new Error(answer.problem.replace(/\.?$/, "."));
  return answer;
}

export const linkTo = (game, seats) =>
  `/table#${[game, ...seats.map((seat) => seat.token)].map(encodeURIComponent).join("/")}`;

// The games in which this tab has sat at only some of the people's seats, each with its tokens for them.
export const seatedAt = () => JSON.parse(sessionStorage.getItem("seated") ?? "{}");

export function rememberSeats(people) {
  const [game, ...tokens] = location.hash.slice(1).split("/").map(decodeURIComponent);
  const own = tokens.length < people ? tokens : undefined;
  sessionStorage.setItem("seated", JSON.stringify({ ...seatedAt(), [game]: own }));
}

export function findingList(findings) {
  const place = (at) => html("code", {}, `${at.file}:${at.line}`);
  const item = (finding) =>
    html(
      "li",
      { class: finding.severity },
      html("strong", {}, `${capitalised(finding.severity)}: `),
      finding.message,
      html("small", {}, [finding, ...finding.related].map((at) => [place(at), " "]), finding.hint),
    );
  return html("ul", { class: "findings" }, findings.map(item));
}

const COLOURS = {
  red: "#c62f2f",
  blue: "#2160c4",
  green: "#217a3c",
  yellow: "#f2c200",
  black: "#26262b",
  purple: "#8343b3",
  pink: "#ff9ecb",
  white: "#ffffff",
  lime: "#a6d62b",
  teal: "#00787d",
  brown: "#7a4e2d",
  orange: "#f58a1f",
  grey: "#6d6d6d",
};
const PALE = ["yellow", "pink", "white", "lime", "orange"];
const SIGNS = [..."●■▲◆★✚▼⬟◐◧♠♣♥"];

// Each side has a sign as well as a colour. One that is not named after a colour takes the last that is free,
// but not grey beside black, whose territories look grey.
export function liveries(names) {
  const taken = names.flatMap((name) => name.toLowerCase() === "black" ? ["black", "grey"] : name.toLowerCase());
  const free = Object.keys(COLOURS).filter((colour) => !taken.includes(colour));
  return new Map(names.map((name, at) => {
    const own = Object.hasOwn(COLOURS, name.toLowerCase()) ? name.toLowerCase() : free.pop() ?? "grey";
    const ink = PALE.includes(own) ? "#1c1c1c" : "#fff";
    return [name, { colour: COLOURS[own], ink, sign: SIGNS[at] ?? `${at + 1}:` }];
  }));
}

export const chip = ({ colour, ink, sign }, label) =>
  html("span", { class: "chip", style: `background:${colour};color:${ink}` }, `${sign} ${label}`);
export const chips = (livery, names) => names.map((name, at) => [at > 0 && " ", chip(livery.get(name), name)]);
