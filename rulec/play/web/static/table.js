// The table: asks the server for a seat's screen, draws it, and sends moves.

import {
  button,
  byId,
  call,
  chips,
  fill,
  findingList,
  html,
  isAmong,
  isSame,
  linkTo,
  listed,
  liveries,
} from "./common.js";
import { Calculator } from "./calculator.js";
import { Company } from "./company.js";
import { MapView } from "./map.js";
import { OutOfTurn } from "./out_of_turn.js";
import * as panels from "./panels.js";
import { question } from "./question.js";
import * as standing from "./standing.js";

const PATIENCE = 800; // milliseconds between looks, while no bot is at work
const [game, ...tokens] = location.hash.slice(1).split("/").map(decodeURIComponent);
const seats = new Map(); // the token of each player at this screen
let token = tokens[0];
let isHurried = false;
let board, map, screen, livery, timer;
let stages = []; // of the move that is being made
let visit; // while another person has the screen for a move out of turn: what to go back to
let drawnQuestion;
let queue = Promise.resolve(), waiting = 0;

const ask = (name, more) => call(name, { game, token, stamp: screen?.stamp, ...more });
// With the seat left to its bot, the game goes at a pace at which it can be taken back.
const isWatching = () => !isHurried && (screen?.only_bots ?? true);

// One request at a time, so that an old answer never overwrites a newer one.
function inTurn(work, where) {
  clearTimeout(timer);
  queue = queue.then(work).catch((error) => fill(byId(where), error.message)).then(() => {
    clearTimeout(timer);
    timer = setTimeout(
      () => inTurn(look, "trouble"),
      screen?.busy && !isWatching() && !byId("trouble").textContent ? 30 : PATIENCE,
    );
  });
}

// A second click, while the first is on its way, is dropped.
function act(work) {
  if (waiting++) return void waiting--;
  fill(byId("problem"));
  byId("table").ariaBusy = true;
  inTurn(() =>
    Promise.resolve().then(work).finally(() => {
      waiting--;
      byId("table").ariaBusy = false;
    }), "problem");
}

async function look() {
  if (!map) await sitDown();
  const seen = await ask("look", { digest: screen?.digest, slowly: isWatching() });
  if (byId("trouble").textContent) fill(byId("problem"));
  fill(byId("trouble"));
  if (seen.digest !== screen?.digest) await arrive(seen);
}

async function sitDown() {
  for (const own of tokens) {
    for (const player of (await ask("look", { token: own })).own_seats) seats.set(player, own);
  }
  token = seats.get((await ask("look")).player); // one token for each person, though the link may have more
  board = await ask("board");
  byId("board").hidden = board.lands.length === 0;
  map = new MapView(byId("map"), board, pickLand);
}

let isSomeoneSeated = false; // not while the bots set up, when everyone may be watching

function arrive(seen) {
  for (const own of seen.own_seats) seats.set(own, token);
  const mover = seen.waiting.find((player) => seats.has(player));
  if (seen.ranking) visit = null;
  if (!visit && !seen.stage && mover && seats.get(mover) !== token && !seen.busy && !seen.broken) {
    return passTo(seats.get(mover), seen);
  }
  if (!isSomeoneSeated && seen.secrets && new Set(seats.values()).size > 1) return cover(seen);
  show(seen);
}

async function passTo(other, seen) {
  const next = await ask("look", { token: other });
  token = other;
  outOfTurn.close();
  (seen.secrets || next.secrets ? cover : show)(next);
}

// What other players do leaves a half-made move alone, unless it changes the question.
function take(seen) {
  if (seen.stamp !== screen?.stamp || !isSame(seen.stage, screen?.stage)) stages = seen.stage ? [seen.stage] : [];
  screen = seen;
}

function show(seen) {
  isSomeoneSeated ||= Boolean(seen.stage);
  take(seen);
  if (byId("cover").hidden) draw();
}

function cover(next) {
  isSomeoneSeated = true;
  take(next);
  livery = liveries(next.sides.map((side) => side.name));
  byId("table").hidden = true;
  drawnQuestion = null;
  for (const id of ["question", "problem", "lists", "latest", "sides", "log", "moment"]) fill(byId(id));
  const uncover = button(`I am ${listed(next.own_seats)}`, () => draw(byId("cover").hidden = true), {
    class: "primary",
  });
  fill(byId("cover"), html("h2", {}, "Pass the screen to ", chips(livery, next.own_seats)), uncover);
  byId("cover").hidden = false;
  uncover.focus();
}

// What another person may do out of turn can depend on their secrets, so they are handed the screen first.
async function beginVisit(other) {
  const from = visit ?? { token, screen, stages };
  if (other === from.token) return endVisit();
  visit = from;
  await passTo(other, screen);
}

async function endVisit() {
  const from = visit;
  visit = null;
  if (!screen.waiting.some((player) => seats.get(player) === from.token)) return arrive(screen);
  await passTo(from.token, screen);
  if (screen.stamp === from.screen.stamp && isSame(screen.stage, from.screen.stage)) stages = from.stages;
  if (byId("cover").hidden) draw();
}

function draw() {
  livery = liveries(screen.sides.map((side) => side.name));
  const { title, round, player } = screen;
  const seat = screen.own_seats.length > 1 && screen.stage && [" · Now playing ", chips(livery, [player])];
  document.title = `${screen.stage ? "Your move · " : ""}${title}`;
  byId("table").hidden = false;
  byId("rulebook").href = `/rulebook/${encodeURIComponent(game)}/${token}`;
  calculator.draw(screen);
  fill(byId("title"), title);
  fill(byId("moment"), round ? `Round ${round}` : "Setting up", " · You are ", chips(livery, screen.own_seats), seat);
  fill(byId("sides"), standing.sides(screen, livery));
  fill(byId("key"), panels.key(screen, board));
  fill(byId("log"), panels.log(screen));
  fill(byId("lists"), panels.ownLists(screen));
  fill(byId("latest"), panels.latest(screen));
  company.draw(screen);
  outOfTurn.draw(screen, otherPeople(), visit && (() => act(endVisit)));
  drawStage();
  drawEdits();
}

function otherPeople() {
  const others = [...new Set(seats.values())].filter((each) => each !== token);
  return others.map((other) => ({
    name: listed([...seats.keys()].filter((player) => seats.get(player) === other)),
    call: () => act(() => beginVisit(other)),
  }));
}

function drawStage() {
  const stage = stages.at(-1);
  const onMap = stage?.shortcut ?? stage;
  const chosen = stages.slice(1).filter((each) => each.onMap).map((each) => each.chosen.at(-1));
  const keepsFocus = byId("more").contains(document.activeElement);
  map.paint(screen.lands, livery, onMap?.how === "map" ? onMap.options : [], chosen);
  const awaited = stage ? screen.stamp : [isOnlyBotsMoving() || screen.waiting, screen.chores, screen.broken];
  const asked = [stage, awaited, screen.undo, screen.form, screen.ranking];
  if (isSame(asked, drawnQuestion)) return; // or its buttons would vanish under a click, and its slider jump back
  drawnQuestion = asked;
  fill(byId("question"), stage ? question(stage, screen, moves) : withoutQuestion());
  const first = ["[type=range]", ".primary", "select, button:not(.barred)"].map((what) =>
    byId("question").querySelector(what)
  );
  if (!keepsFocus && !outOfTurn.isOpen) first.find(Boolean)?.focus({ preventScroll: true });
}

const isOnlyBotsMoving = () =>
  screen.busy && screen.waiting.every((player) => !screen.together || screen.bots.includes(player));

function withoutQuestion() {
  if (screen.ranking) {
    const download = html("a", { href: `/download/${encodeURIComponent(game)}/${token}` }, "Download the game");
    return [standing.ranking(screen, livery), html("div", { class: "choices" }, button("Play again", again), download)];
  }
  if (screen.broken) return html("h2", { id: "prompt", class: "problem" }, `${screen.broken}.`);
  const takeBack = () => request("leave", { chores: screen.chores.filter((chore) => chore !== "everything") });
  return [
    html(
      "h2",
      { id: "waiting" },
      isOnlyBotsMoving() ? "The bots are moving…" : `Waiting for ${listed(screen.waiting)}…`,
    ),
    screen.undo && button("Undo", moves.undo, { class: "quiet" }),
    screen.chores.includes("everything") && button("Take the seat back", takeBack),
    " ",
    isWatching() && button("Skip to the end", () => isHurried = true),
  ];
}

async function drawEdits() {
  const holder = byId("edited"), edited = screen.edited ?? "";
  if (edited === (holder.dataset.version ?? "")) return;
  holder.dataset.version = edited;
  fill(holder, edited && "The rules have been edited. Checking them…");
  const checked = edited && await ask("recheck").catch((error) => void fill(holder, error.message));
  if (!checked || edited !== holder.dataset.version) return;
  const offer = checked.playable && button("Start a new game with the edited rules", again);
  fill(
    holder,
    "The rules have been edited. This game goes on under the old ones. ",
    offer,
    findingList(checked.findings),
  );
}

const again = () =>
  act(async () => {
    const next = await ask("again");
    location.assign(next.seats.length > tokens.length ? "/" : linkTo(next.game, next.seats));
  });
const request = (name, more) => inTurn(async () => arrive(await ask(name, more)), "problem");

async function send(move, until) {
  const seen = await ask("move", { move, until });
  visit = null; // whoever plays on has the screen in their own right
  await arrive(seen);
}

async function pick(stage, value) {
  const chosen = [...stage.chosen, value], onMap = stage.how === "map";
  let next;
  if (!isAmong(stage.last, value)) next = await ask("stage", { chosen });
  else if (!stage.battle) return send(chosen);
  else {
    const name = (id) => board.lands.find((land) => land.id === id)?.lines.join(" ") ?? id;
    next = { chosen, how: "battle", battle: stage.battle, prompt: `Attack ${name(value)} from ${name(chosen[1])}` };
  }
  const earlier = stages.includes(stage) ? stages.slice(0, stages.indexOf(stage) + 1) : stages.slice(0, 1);
  stages = [...earlier, { ...next, onMap }];
  drawStage();
}

// A territory that would have done at an earlier stage starts again from there.
function pickLand(name) {
  const asking = stages.map((stage) => stage.shortcut ?? stage).filter((stage) => stage.how === "map").reverse();
  const stage = asking.find((each) => each.options.includes(name)) ?? asking[0];
  if (stage) act(() => pick(stage, name));
  else if (stages.length) fill(byId("problem"), "No territory is asked for just now. Choose from the buttons.");
}

const moves = {
  pick: (stage, value) => act(() => pick(stage, value)),
  send: (move, until) => act(() => send(move, until)),
  undo: () => act(async () => arrive(await ask("undo"))),
  back: () => act(() => drawStage(stages.pop())),
  odds: (battle) => ask("odds", battle),
};

const outOfTurn = new OutOfTurn(byId("out-of-turn"), byId("interruption"), {
  act,
  stage: (player, chosen) => ask("stage_out_of_turn", { player, chosen }),
  send: async (player, made, move) => arrive(await ask("move_out_of_turn", { player, made, move })),
});

const calculator = new Calculator(byId("calculator"), { ask });

const company = new Company(byId("company"), { ask, act, send: request });

addEventListener(
  "keydown",
  (event) => event.key === "Escape" && !outOfTurn.isOpen && stages.length > 1 && moves.back(),
);
byId("zoom").onclick = ({ target }) => target.ariaPressed = byId("map").classList.toggle("whole");
new ResizeObserver(([{ target: frame }]) => {
  const overflows = frame.scrollWidth > frame.clientWidth + 4 || frame.scrollHeight > frame.clientHeight + 4;
  byId("zoom").hidden = !overflows && !frame.classList.contains("whole");
}).observe(byId("map"));
addEventListener("hashchange", () => location.reload());
inTurn(look, "trouble");
