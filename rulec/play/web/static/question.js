// The controls for one stage of a move. `moves` has what they do: pick, send, sendEach, back, undo, odds.

import { button, capitalised, fill, html, isAmong, option } from "./common.js";
import { factList } from "./panels.js";

const MOST_BUTTONS = 12;
const NOT_NOW = "Not now";
export const row = (...children) => html("div", { class: "choices" }, children);
const labelOf = (stage, at) => capitalised(stage.labels[at]);
const hint = (text) => html("p", { class: "hint" }, text);
const sentence = (text) => text.replace(/\.?$/, ".");

function menu(stage, moves, label) {
  const list = html("select", { "aria-label": label }, stage.options.map((_, at) => option(at, labelOf(stage, at))));
  const choose = () => moves.pick(stage, stage.options[list.value]);
  list.addEventListener("keydown", (event) => event.key === "Enter" && choose(event.preventDefault()));
  return row(list, button("Choose", choose));
}

function slider(stage, moves) {
  const { options } = stage;
  const confirm = (value) => button(`Confirm ${value}`, () => moves.pick(stage, value), { class: "primary" });
  const holder = row();
  const last = options.length - 1;
  const range = html("input", { type: "range", min: 0, max: last, value: stage.starts_low ? 0 : last });
  const shown = () => {
    range.setAttribute("aria-valuetext", options[range.value]);
    fill(holder, confirm(options[range.value]));
  };
  const step = (label, by) => button(label, () => shown(range.stepUp(by)), { tabindex: -1 });
  range.setAttribute("aria-label", stage.prompt);
  range.oninput = shown;
  range.addEventListener("keydown", (event) => event.key === "Enter" && moves.pick(stage, options[range.value]));
  shown();
  return [options.length > 1 && html("div", { class: "slider" }, step("−", -1), range, step("+", 1)), holder];
}

// Actions keep their places. One that is not allowed now says why when it is pressed.
function choiceButton(stage, moves, { name, label }) {
  const isBarred = !isAmong(stage.options, name), isBegun = stage.shortcut?.chosen[0] === name;
  const look = isBarred
    ? { class: "barred", title: NOT_NOW }
    : { class: isBegun && "primary", "data-option": name instanceof Object ? label : String(name) };
  return button(capitalised(label), () => moves.pick(stage, name), look);
}

function buttons(stage, moves) {
  const every = stage.actions ?? stage.options.map((name, at) => ({ name, label: stage.labels[at] }));
  const isOfRecords = stage.options.some((each) => each instanceof Object);
  const barred = stage.barred ?? [];
  const choices = [...every, ...barred].map((each) => choiceButton(stage, moves, each));
  const reasons = new Set(barred.map(({ why }) => why));
  return [
    html(
      "div",
      { class: isOfRecords ? "choices stacked" : "choices", "data-actions": Boolean(stage.actions) },
      choices,
    ),
    [...reasons].map((why) => hint(sentence(why))),
  ];
}

// A menu for the choice at `depth` among `ways`, which the next one follows. `changed` gets the move once it is whole.
function termMenus(ways, depth, title, changed) {
  const answerOf = (way) => JSON.stringify(way.move[depth + 1]);
  const answers = new Map(ways.map((way) => [answerOf(way), capitalised(way.steps[depth][1])]));
  const isAsked = depth === 0 && ways.some((way) => way.steps.length > 1);
  const options = [...answers].map(([value, words]) => option(value, words));
  const list = html("select", { required: true }, option("", isAsked ? ways[0].steps[0][0] : "Choose…"), options);
  const next = html("div", { class: "next" });
  list.onchange = () => {
    const left = ways.filter((way) => answerOf(way) === list.value), further = left[0]?.steps[depth + 1];
    fill(next, further && termMenus(left, depth + 1, further[0], changed));
    changed(further ? undefined : left[0]?.move);
  };
  return [html("label", {}, title, list), next];
}

// A term that has been chosen counts, whether or not its Add button is pressed. One that is half chosen must be finished.
function formRows(stage, moves) {
  const chosen = new Map();
  const line = ({ name, label }) => {
    const [first, next] = termMenus(stage.rows[name], 0, capitalised(label), (move) => {
      if (move) chosen.set(name, move);
      else chosen.delete(name);
      for (const each of lacking) {
        each.classList.toggle("barred", chosen.size === 0);
        each.title = chosen.size ? "" : NOT_NOW;
      }
    });
    const add = () => first.control.reportValidity() && areWhole() && moves.sendEach([...chosen.values()]);
    return html("div", { class: "term" }, first, button("Add", add, { "aria-label": `Add: ${label}` }), next);
  };
  const areWhole = () =>
    lines.every((each) => [...each.querySelectorAll(".next select")].every((list) => list.reportValidity()));
  const pick = (_, name) =>
    areWhole() && (chosen.size ? moves.sendEach([...chosen.values()], name) : moves.pick(stage, name));
  const hasRow = ({ name }) => Object.hasOwn(stage.rows, name);
  const others = stage.actions.filter((each) => !hasRow(each));
  const plain = others.map((each) => choiceButton(stage, { pick }, each));
  // Those that have nothing to choose, and so act on the form as a whole, may lack only a term.
  const lacking = plain.filter((each, at) => each.matches(".barred") && others[at].parts.length === 0);
  const lines = stage.actions.filter(hasRow).map(line);
  return [lines, html("div", { class: "choices", "data-actions": true }, plain)];
}

function battle(stage, screen, moves) {
  const [, source, target] = stage.chosen;
  const chance = html("p", { id: "chance" }, "Working out the odds…");
  moves.odds({ source, target }).then(
    (found) => fill(chance, "Chance to win, fought to the end: ", html("strong", {}, found.chance)),
    () => fill(chance),
  );
  const fight = (label, until, attributes) => button(label, () => moves.send(stage.chosen, until), attributes);
  if (stage.battle === "single") return [chance, row(fight("Attack", null, { class: "primary" }))];
  const most = (screen.lands[source]?.count ?? 2) - 1;
  const left = html("input", {
    type: "number",
    required: true,
    min: 1,
    max: most,
    value: Math.min(3, most),
    "aria-label": "How many left",
  });
  return [
    chance,
    row(
      fight("To the end", 0, { class: "primary" }),
      fight("Once", 2 ** 50),
      fight("By hand", null),
    ),
    most > 1 &&
    row(
      button("Until this many are left:", () => left.reportValidity() && moves.send(stage.chosen, Number(left.value))),
      left,
    ),
  ];
}

export function controls(stage, screen, moves) {
  if (stage.how === "battle") return battle(stage, screen, moves);
  if (stage.rows) return formRows(stage, moves);
  if (stage.how === "number") return slider(stage, moves);
  if (stage.how === "map") return [hint("Pick a lit territory on the map, or here."), menu(stage, moves, "Territory")];
  if (stage.options.length > MOST_BUTTONS && !stage.actions) return menu(stage, moves, stage.prompt);
  if (stage.is_blind) {
    return [buttons(stage, moves), hint("You are asked all the same, so that nobody learns what you hold.")];
  }
  const shortcut = stage.shortcut && stage.labels[stage.options.indexOf(stage.shortcut.chosen[0])];
  return [buttons(stage, moves), shortcut && hint(`To ${shortcut}, pick a lit territory.`)];
}

export function question(stage, screen, moves) {
  const terms = screen.has_form &&
    html("div", { id: "terms" }, screen.form.length ? factList(screen.form, screen.lists) : "Nothing yet.");
  const ways = [
    stage.chosen.length > 0 && button("Back", moves.back, { class: "quiet" }),
    screen.undo && button("Undo", moves.undo, { class: "quiet" }),
  ];
  return [
    html("h2", { id: "prompt" }, stage.prompt),
    stage.warning && html("p", { class: "warning", role: "alert" }, sentence(stage.warning)),
    stage.note && html("p", { class: "note" }, sentence(stage.note)),
    html(terms ? "form" : "div", { id: "controls" }, terms, controls(stage, screen, moves)),
    ways.some(Boolean) && row(ways),
  ];
}
