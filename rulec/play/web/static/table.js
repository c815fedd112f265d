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
  workshop,
} from "./common.js";
import { Calculator } from "./calculator.js";
import { Company } from "./company.js";
import { OutOfTurn } from "./out_of_turn.js";
import * as panels from "./panels.js";
import { Playback } from "./playback.js";
import { question } from "./question.js";
import { Scene } from "./scene.js";
import { guardAgainstSlips } from "./slips.js";
import * as standing from "./standing.js";
import { Story } from "./story.js";

const PATIENCE = 800; // milliseconds between looks, while no bot is at work
const [game, ...tokens] = location.hash.slice(1).split("/").map(decodeURIComponent);
const seats = new Map(); // the token of each player at this screen
const stories = new Map(); // by token
let token = tokens[0];
let isHurried = false;
let board, scene, screen, livery, timer;
let newest; // the latest screen, which is ahead of `screen` while the story is played out
let stages = []; // of the move that is being made
let visit; // while another person has the screen for a move out of turn: what to go back to
let drawnQuestion;
let queue = Promise.resolve(), waiting = 0;

const ask = (name, more) => call(name, { game, token, stamp: screen?.stamp, story: true, ...more });
// With nobody left to ask, the game goes at a pace at which it can be followed, and a seat taken back.
const isWatching = () =>
  !isHurried && (!newest || newest.only_bots || (newest.out && newest.people.every((player) => seats.has(player))));
const hasResigned = (player) =>
  newest.company.people.some((each) => each.seats.includes(player) && each.resigned !== null);
const story = () => stories.get(token) ?? stories.set(token, new Story()).get(token);

// In the workshop's frame, a link to another page of the server is the workshop's to follow.
const inTheWorkshop = (deed) => (event) => {
  if (!workshop) return;
  event.preventDefault();
  workshop[deed]({ game, token });
};

// One request at a time, so that an old answer never overwrites a newer one.
function inTurn(work, where) {
  clearTimeout(timer);
  queue = queue.then(work).catch((error) => fill(byId(where), error.message)).then(() => {
    clearTimeout(timer);
    timer = setTimeout(
      () => inTurn(look, "trouble"),
      newest?.busy && !isWatching() && !byId("trouble").textContent ? 30 : PATIENCE,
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
  if (!scene) await sitDown();
  const hold = playback.isPlaying && Boolean(isWatching());
  const seen = await ask("look", { digest: newest?.digest, slowly: Boolean(isWatching()), hold });
  if (byId("trouble").textContent) fill(byId("problem"));
  fill(byId("trouble"));
  if (seen.digest !== newest?.digest) await arrive(seen);
}

async function sitDown() {
  for (const own of tokens) {
    for (const player of (await ask("look", { token: own })).own_seats) seats.set(player, own);
  }
  const first = await ask("look");
  token = seats.get(first.player); // one token for each person, though the link may have more
  board = await ask("board");
  byId("table").classList.toggle("mapless", board.lands.length === 0);
  livery = liveries(first.sides.map((side) => side.name));
  scene = new Scene(board, livery, pickLand);
}

let isSomeoneSeated = false; // not while the bots set up, when everyone may be watching

const catchUp = (seen) => story().catchUp(seen.story, (known) => ask("story", { known }));

async function arrive(seen) {
  if (!seen.story) seen = await ask("look");
  await catchUp(seen);
  newest = seen;
  const isOwn = ({ whose }) => seen.own_seats.includes(whose) && !seen.bots.includes(whose);
  if (isHurried || !screen || !byId("cover").hidden) story().shown = null;
  if (!playback.play(story(), isOwn)) await settle(seen);
}

function drawFrame(at) {
  const { round, whose } = story().entries[at];
  byId("table").classList.add("playing");
  company.whileWatching();
  drawMoment(round);
  for (const id of ["purse", "lists", "problem"]) fill(byId(id));
  scene.frame(newest, story(), at);
  if (drawnQuestion !== "watching") fill(byId("question"), html("h2", { id: "watching" }), waysOutOfWatching());
  drawnQuestion = "watching";
  fill(byId("watching"), whose ? [chips(livery, [whose]), " is moving…"] : `Round ${round} is played out…`);
}

function waysOutOfWatching() {
  const takeBack = () => {
    playback.skip();
    takeSeatBack(token);
  };
  const hurry = () => {
    isHurried = true;
    playback.skip();
  };
  return html(
    "div",
    { class: "choices" },
    playback.isPlaying && button("Skip ahead", () => playback.skip(), { id: "skip" }),
    newest.chores.includes("everything") && !hasResigned(newest.player) && button("Take the seat back", takeBack),
    isWatching() && button("Skip to the end", hurry),
  );
}

function settle(seen) {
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
  await catchUp(newest = next);
  story().shown = story().entries.length;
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
  byId("table").hidden = true;
  drawnQuestion = null;
  for (const id of ["question", "problem", "purse", "lists", "sides", "moment"]) fill(byId(id));
  scene.clear();
  company.close();
  const uncover = button(`I am ${listed(next.own_seats)}`, () => draw(byId("cover").hidden = true), {
    class: "primary",
  });
  const heading = html("h2", { tabindex: -1 }, "Pass the screen to ", chips(livery, next.own_seats));
  fill(byId("cover"), heading, uncover);
  byId("cover").hidden = false;
  heading.focus(); // not the button, which a second Enter would press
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

function drawMoment(round) {
  const { own_seats: own, stage, player } = screen;
  const seat = own.length > 1 && stage && [" · Now playing ", chips(livery, [player])];
  fill(byId("moment"), round ? `Round ${round}` : "Setting up", " · You are ", chips(livery, own), seat);
}

function draw() {
  const { title } = screen;
  document.title = `${screen.stage ? "Your move · " : ""}${title}`;
  byId("table").hidden = false;
  byId("table").classList.remove("playing");
  // The start page has every seat's link, so it is not offered to one seat among several.
  byId("games").hidden = !workshop && !screen.ranking && !screen.people.every((player) => seats.has(player));
  byId("rulebook").href = `/rulebook/${encodeURIComponent(game)}/${token}`;
  calculator.draw(screen);
  fill(byId("title"), title);
  drawMoment(screen.round);
  fill(byId("sides"), standing.sides(screen, livery));
  fill(byId("purse"), panels.purse(screen));
  fill(byId("lists"), panels.ownLists(screen));
  scene.draw(screen, story());
  drawLeftSeats();
  company.draw(screen);
  outOfTurn.draw(screen, otherPeople(), visit && (() => act(endVisit)));
  drawStage();
  drawEdits();
}

// The screen is never passed to a seat that is left to its bot, so it is asked for from here.
function drawLeftSeats() {
  const isLeft = (player) => screen.bots.includes(player) && !hasResigned(player) && !screen.ranking;
  const left = [...seats].filter(([player, own]) => own !== token && isLeft(player));
  const names = left.map(([player]) => player).join();
  if (names === byId("left-seats").dataset.names) return;
  byId("left-seats").dataset.names = names;
  fill(byId("left-seats"), left.map(([player, own]) => button(`Take ${player}'s seat back`, () => takeSeatBack(own))));
}

function takeSeatBack(own) {
  inTurn(async () => {
    const { chores } = await ask("look", { token: own, hold: true });
    await ask("leave", { token: own, chores: chores.filter((chore) => chore !== "everything") });
    isHurried = false;
    await look();
  }, "problem");
}

function otherPeople() {
  const others = [...new Set(seats.values())].filter((each) => each !== token);
  return others.map((other) => ({
    name: listed([...seats.keys()].filter((player) => seats.get(player) === other)),
    call: () => act(() => beginVisit(other)),
  }));
}

function drawMove() {
  if (playback.isPlaying) return;
  const stage = stages.at(-1), onMap = stage?.shortcut ?? stage;
  const chosen = stages.slice(1).filter((each) => each.onMap).map((each) => each.chosen.at(-1));
  const figure = byId("question").querySelector("[type=range]")?.ariaValueText;
  scene.drawMove({ lit: onMap?.how === "map" ? onMap.options : [], chosen, figure });
}

function drawStage() {
  drawQuestion();
  drawMove();
}

function drawQuestion() {
  const stage = stages.at(-1);
  const keepsFocus = byId("more").contains(document.activeElement) || document.activeElement === byId("pace");
  const awaited = stage ? screen.stamp : [isOnlyBotsMoving() || screen.waiting, screen.chores, screen.broken];
  const asked = [stage, awaited, screen.undo, screen.form, screen.ranking, Boolean(screen.out)];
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
    const href = `/download/${encodeURIComponent(game)}/${token}`;
    const download = html("a", { href, onclick: inTheWorkshop("download") }, "Download the game");
    return [standing.ranking(screen, livery), html("div", { class: "choices" }, button("Play again", again), download)];
  }
  if (screen.broken) return html("h2", { id: "prompt", class: "problem" }, `${screen.broken}.`);
  return [
    html(
      "h2",
      { id: "waiting" },
      isOnlyBotsMoving() ? "The bots are moving…" : `Waiting for ${listed(screen.waiting)}…`,
    ),
    screen.undo && button("Undo", moves.undo, { class: "quiet" }),
    waysOutOfWatching(),
  ];
}

async function drawEdits() {
  const holder = byId("edited"), edited = screen.edited ?? "";
  if (edited === (holder.dataset.version ?? "")) return;
  holder.dataset.version = edited;
  fill(holder, edited && "The rules have been edited. Checking them…");
  const checked = edited && await ask("recheck").catch((error) => void fill(holder, error.message));
  if (!checked || edited !== holder.dataset.version) return;
  const offer = checked.fits
    ? button("Start a new game with the edited rules", again)
    : checked.is_sound && "The new ones cannot be played with these seats.";
  fill(
    holder,
    "The rules have been edited. This game goes on under the old ones. ",
    offer,
    findingList(checked.findings),
  );
}

const again = () =>
  act(async () => {
    if (workshop) return workshop.showGames();
    const next = await ask("again");
    location.assign(next.seats.length > tokens.length ? "/" : linkTo(next.game, next.seats));
  });
const request = (name, more) => inTurn(async () => arrive(await ask(name, more)), "problem");

async function send(move, until) {
  await company.beforeAnswer();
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
  if (playback.isPlaying || calculator.pick(name)) return;
  const asking = stages.map((stage) => stage.shortcut ?? stage).filter((stage) => stage.how === "map").reverse();
  const stage = asking.find((each) => each.options.includes(name)) ?? asking[0];
  if (stage) act(() => pick(stage, name));
  else if (stages.length) fill(byId("problem"), "No territory is asked for just now. Choose from the buttons.");
}

const moves = {
  pick: (stage, value) => act(() => pick(stage, value)),
  send: (move, until) => act(() => send(move, until)),
  sendEach: (each, action) =>
    act(async () => {
      for (const move of each) await send(move);
      if (action !== undefined && stages[0]) await pick(stages[0], action);
    }),
  undo: () => act(async () => arrive(await ask("undo"))),
  back: () => act(() => drawStage(stages.pop())),
  odds: (battle) => ask("odds", battle),
};

const playback = new Playback(byId("pace"), {
  frame: drawFrame,
  finished: () =>
    inTurn(async () => {
      if (isWatching() && newest.busy) await look(); // so that the story runs on without a gap
      if (!playback.isPlaying && screen !== newest) await settle(newest);
    }, "trouble"),
});

const outOfTurn = new OutOfTurn(byId("out-of-turn"), byId("interruption"), {
  act,
  stage: (player, chosen) => ask("stage_out_of_turn", { player, chosen }),
  send: async (player, made, move) => arrive(await ask("move_out_of_turn", { player, made, move })),
});

const calculator = new Calculator(byId("calculator"), { ask });

const company = new Company(byId("company"), { ask, act, send: request, answer: moves.send });

guardAgainstSlips();
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || outOfTurn.isOpen) return;
  if (playback.isPlaying) playback.skip();
  else if (stages.length > 1) moves.back();
});
for (const type of ["input", "click"]) byId("question").addEventListener(type, () => stages.length > 1 && drawMove());
byId("zoom").onclick = ({ target }) => target.ariaPressed = scene.map.zoom();
byId("rulebook").onclick = inTheWorkshop("showRulebook");
Object.assign(byId("download"), { hidden: !workshop, onclick: inTheWorkshop("download") });
byId("games").onclick = inTheWorkshop("showGames");
addEventListener("hashchange", () => location.reload());
inTurn(() => look().finally(() => byId("loading").hidden = true), "trouble");
