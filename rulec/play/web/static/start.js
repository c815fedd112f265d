// The start page.

import { byId, call, chips, chores, fill, findingList, html, linkTo, listed, liveries, option } from "./common.js";

const HUMAN = "";
const form = byId("new");
const seated = new Map([[0, HUMAN]]);
let offers, checked, version, latestCheck = 0;

const ticked = (name) => [...form.querySelectorAll(`[name=${name}]:checked`)].map((box) => box.value);
const choice = () => ({
  variant: ticked("variants")[0],
  house_rules: ticked("house_rules"),
  map: byId("map").value || null,
});
const complain = (error) => fill(byId("problem"), error.message);

function showOffers(name, type) {
  for (const { id, title, about, chosen } of offers[name]) {
    const box = html("input", { type, name, value: id, checked: chosen, onchange: check });
    const more = about && html("small", {}, about);
    byId(name).append(html("label", {}, box, html("span", {}, title, more)));
  }
}

async function check() {
  const own = ++latestCheck;
  byId("start").disabled = true;
  fill(byId("problem"));
  fill(byId("findings"), html("p", {}, "Checking the rules…"));
  const answer = await call("check", choice()).catch((error) => void complain(error));
  if (own !== latestCheck || !answer) return;
  checked = answer;
  const { findings, playable, counts, usual } = answer;
  const settings = offers.settings.length > 0 && choice().variant === offers.variants[0].id &&
    html("p", {}, `With ${offers.settings.join(", ")}.`);
  const verdict = findings.length
    ? findingList(findings)
    : html("p", { class: "sound" }, "✓ No faults or clashes found.");
  fill(byId("findings"), settings, verdict);
  byId("start").disabled = !playable;
  byId("start").textContent = playable && findings.some((f) => f.severity === "error") ? "Start anyway" : "Start";
  if (!playable) return;
  const wished = Number(byId("count").dataset.wished);
  fill(
    byId("count"),
    counts.map((count) => option(count, count, count === (counts.includes(wished) ? wished : usual))),
  );
  showSeats();
}

// The seats, grouped by who plays them.
const groups = () => checked.people[byId("count").value];

function showSeats() {
  const livery = liveries(checked.players);
  const row = (own, at) => {
    const now = [HUMAN, ...checked.bots].includes(seated.get(at)) ? seated.get(at) : checked.bots[0];
    const onchange = (event) => seated.set(at, event.target.value);
    const bots = checked.menu.map(({ bot, label }) => option(bot, label, bot === now));
    const people = option(HUMAN, "A person", now === HUMAN);
    const group = html("optgroup", { label: "A bot" }, bots);
    const menu = html("select", { onchange, "aria-label": listed(own) }, people, group);
    return html("label", { class: "row" }, html("span", {}, chips(livery, own)), menu);
  };
  fill(byId("seats"), groups().map(row));
}

function gameItem({ game, summary, seats, own_seats, saved, problem }) {
  if (problem) return html("li", { class: "problem" }, problem);
  const ownLink = (seat) => {
    const href = location.origin + linkTo(game, [seat]);
    const own = own_seats.find((group) => group.includes(seat.player)) ?? [seat.player];
    return html("li", {}, `${listed(own)}: `, html("a", { href }, offers.shared ? href : "this player alone"));
  };
  return html(
    "li",
    {},
    html("a", { href: linkTo(game, seats) }, summary + (seats.length > 1 ? " (all at one screen)" : "")),
    html("small", {}, new Date(saved * 1000).toLocaleString()),
    (offers.shared || seats.length > 1) && html("ul", {}, seats.map(ownLink)),
  );
}

function showGames() {
  byId("games").hidden = offers.games.length === 0;
  fill(byId("games").querySelector("ul"), offers.games.map(gameItem));
}

async function start() {
  const menus = byId("seats").querySelectorAll("select");
  const seats = checked.players.slice(0, Number(byId("count").value)).map((player) => {
    const { value } = menus[groups().findIndex((own) => own.includes(player))];
    return { human: value === HUMAN, bot: value || checked.bots[0], chores: chores() };
  });
  const started = await call("start", { ...choice(), seats, seed: byId("seed").value });
  if (!offers.shared) return location.assign(linkTo(started.game, started.seats));
  offers = await call("offers");
  showGames();
  byId("games").querySelector("a").focus();
}

async function watchForEdits() {
  const now = (await call("version").catch(() => ({ version }))).version;
  if (now !== version) check();
  version = now;
  setTimeout(watchForEdits, 1000);
}

async function open() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) localStorage.setItem("key", key);
  history.replaceState(null, "", "/");
  offers = await call("offers");
  showOffers("variants", "radio");
  showOffers("house_rules", "checkbox");
  const maps = offers.maps.map(({ id, title, chosen }) => option(id, title, chosen));
  fill(byId("map"), option("", "The variant's own"), maps).onchange = check;
  byId("count").onchange = ({ target }) => {
    target.dataset.wished = target.value;
    showSeats();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    start().catch(complain);
  };
  form.hidden = false;
  showGames();
  watchForEdits();
}

open().catch(complain);
