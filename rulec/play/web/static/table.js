// The table: asks the server for a seat's screen, draws it, and sends moves.

import { button, byId, call, chip, choreBoxes, chores, fill, findingList, html, linkTo, liveries } from "./common.js";
import { MapView } from "./map.js";
import * as panels from "./panels.js";
import { question } from "./question.js";

const PATIENCE = 800; // milliseconds between looks, while no bot is at work
const [game, ...tokens] = location.hash.slice(1).split("/").map(decodeURIComponent);
const seats = new Map(); // the token of each player at this screen
let token = tokens[0];
let isHurried = false;
let board, map, screen, livery, timer;
let stages = []; // of the move that is being made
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
  for (const own of tokens) seats.set((await ask("look", { token: own })).player, own);
  board = await ask("board");
  byId("board").hidden = board.lands.length === 0;
  map = new MapView(byId("map"), board, pickLand);
}

let isSomeoneSeated = false; // not while the bots set up, when everyone may be watching

async function arrive(seen) {
  if (seen.mover !== seen.player && seats.has(seen.mover) && !seen.busy && !seen.broken) {
    const next = await ask("look", { token: token = seats.get(seen.mover) });
    if (seen.secrets || next.secrets) return cover(next);
    seen = next;
  }
  if (!isSomeoneSeated && seen.secrets && tokens.length > 1) return cover(seen);
  isSomeoneSeated ||= Boolean(seen.stage);
  if (seen.stamp !== screen?.stamp || !seen.stamp) stages = seen.stage ? [seen.stage] : [];
  screen = seen;
  if (byId("cover").hidden) draw();
}

function cover(next) {
  isSomeoneSeated = true;
  screen = next;
  stages = next.stage ? [next.stage] : [];
  livery = liveries(next.sides.map((side) => side.name));
  byId("table").hidden = true;
  delete byId("question").dataset.waitsOn;
  for (const id of ["question", "latest", "sides", "log", "moment"]) fill(byId(id));
  const uncover = button(`I am ${next.player}`, () => draw(byId("cover").hidden = true), { class: "primary" });
  fill(byId("cover"), html("h2", {}, "Pass the screen to ", chip(livery.get(next.player), next.player)), uncover);
  byId("cover").hidden = false;
  uncover.focus();
}

function draw() {
  livery = liveries(screen.sides.map((side) => side.name));
  const { title, round, player } = screen;
  document.title = `${screen.stage ? "Your move · " : ""}${title}`;
  byId("table").hidden = false;
  byId("rulebook").href = `/rulebook/${encodeURIComponent(game)}/${token}`;
  byId("calculator").hidden = !screen.has_odds;
  fill(byId("title"), title);
  fill(byId("moment"), round ? `Round ${round}` : "Setting up", " · You are ", chip(livery.get(player), player));
  fill(byId("sides"), panels.sides(screen, livery));
  fill(byId("key"), panels.key(screen, board));
  fill(byId("log"), panels.log(screen));
  fill(byId("latest"), panels.latest(screen));
  for (const box of choreBoxes()) box.checked = screen.chores.includes(box.value);
  drawStage();
  drawEdits();
}

function drawStage() {
  const stage = stages.at(-1);
  const onMap = stage?.shortcut ?? stage;
  const chosen = stages.slice(1).filter((each) => each.onMap).map((each) => each.chosen.at(-1));
  const keepsFocus = byId("more").contains(document.activeElement);
  map.paint(screen.lands, livery, onMap?.how === "map" ? onMap.options : [], chosen);
  const waitsOn = !stage && !screen.ranking &&
    JSON.stringify([screen.busy || screen.mover, screen.chores, screen.broken]);
  if (waitsOn && waitsOn === byId("question").dataset.waitsOn) return; // or its buttons would vanish under a click
  byId("question").dataset.waitsOn = waitsOn;
  fill(byId("question"), stage ? question(stage, screen, moves) : withoutQuestion());
  const first = ["[type=range]", ".primary", "select, button:not(.barred)"].map((what) =>
    byId("question").querySelector(what)
  );
  if (!keepsFocus) first.find(Boolean)?.focus({ preventScroll: true });
}

function withoutQuestion() {
  if (screen.ranking) {
    const download = html("a", { href: `/download/${encodeURIComponent(game)}/${token}` }, "Download the game");
    return [panels.ranking(screen, livery), html("div", { class: "choices" }, button("Play again", again), download)];
  }
  if (screen.broken) return html("h2", { id: "prompt", class: "problem" }, `${screen.broken}.`);
  const takeBack = () => leave(screen.chores.filter((chore) => chore !== "everything"));
  return [
    html("h2", { id: "waiting" }, screen.busy ? "The bots are moving…" : `Waiting for ${screen.mover}…`),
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
const leave = (left) => inTurn(async () => arrive(await ask("leave", { chores: left })), "problem");
const send = async (move, until) => arrive(await ask("move", { move, until }));

async function pick(stage, value) {
  const chosen = [...stage.chosen, value], onMap = stage.how === "map";
  let next;
  if (!stage.last.includes(value)) next = await ask("stage", { chosen });
  else if (!stage.battle) return send(chosen);
  else {
    const name = (id) => board.lands.find((land) => land.id === id).lines.join(" ");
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

async function calculate() {
  const [attack, defend] = ["attack", "defend"].map((id) => Math.trunc(byId(id).value));
  const words = await moves.odds({ attack, defend }).then(
    (found) => `The attacker wins ${found.chance}`,
    (e) => e.message,
  );
  fill(byId("calculated"), words);
}

for (const box of choreBoxes()) box.onchange = () => leave(chores());
byId("calculator").oninput = byId("calculator").ontoggle = calculate;
addEventListener("keydown", (event) => event.key === "Escape" && stages.length > 1 && moves.back());
byId("zoom").onclick = ({ target }) => target.ariaPressed = byId("map").classList.toggle("whole");
new ResizeObserver(([{ target: frame }]) => {
  const overflows = frame.scrollWidth > frame.clientWidth + 4 || frame.scrollHeight > frame.clientHeight + 4;
  byId("zoom").hidden = !overflows && !frame.classList.contains("whole");
}).observe(byId("map"));
addEventListener("hashchange", () => location.reload());
inTurn(look, "trouble");
