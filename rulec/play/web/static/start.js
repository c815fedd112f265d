// The start page.

import { byId, call, fill, findingList, html, linkTo, listed, option, takeKey } from "./common.js";
import { SavedGames } from "./saved_games.js";
import { Seats } from "./seats.js";

const WATCH = 1000; // milliseconds between looks for an edit, or for a server that has come back
const form = byId("new");
const seats = new Seats(byId("count"), byId("seats"), () => byId("timing").hidden = seats.people < 2);
let offers, checked, shownVersion, latestCheck = 0;
let isStale = true; // until the offers have been fetched and the choice checked, since the server was last out of reach
let isStarting = false;
let isRechecking = false; // a choice that could be started, since its rules were edited. A click on Start waits for that
let checking, catchingUp;

const ticked = (name) => [...form.querySelectorAll(`[name=${name}]:checked`)].map((box) => box.value);
const choice = () => ({
  variant: ticked("variants")[0],
  house_rules: ticked("house_rules"),
  map: byId("map").value || null,
});
const complain = (error) => fill(byId("problem"), error.message).scrollIntoView({ block: "nearest" });
const games = new SavedGames(fetchOffers, complain);

async function fetchOffers() {
  offers = await call("offers", games.wanted);
  games.draw(offers);
}

// What has been chosen stays chosen, if it is still on offer.
function showOffers() {
  const before = form.hidden ? null : choice();
  const isChosen = ({ id, chosen }, wanted) => before ? [wanted].flat().includes(id) : chosen;
  const boxes = (name, type, wanted) =>
    offers[name].map((offer) => {
      const box = html("input", { type, name, value: offer.id, checked: isChosen(offer, wanted), onchange: choose });
      return html("label", {}, box, html("span", {}, offer.title, offer.about && html("small", {}, offer.about)));
    });
  fill(byId("variants"), boxes("variants", "radio", before?.variant));
  fill(byId("house_rules"), boxes("house_rules", "checkbox", before?.house_rules));
  if (!choice().variant) byId("variants").querySelector("input").checked = true;
  const maps = offers.maps.map((map) => option(map.id, map.title, isChosen(map, before?.map)));
  fill(byId("map"), option("", "The variant's own"), maps);
  form.hidden = false;
}

const canStart = () => Boolean(checked?.playable) && checked.findings.every(({ severity }) => severity !== "error");
const showStart = () => byId("start").disabled = isStarting || !(canStart() || isRechecking);

function choose() {
  isRechecking = false;
  checking = check();
}

function loseTouch(error) {
  isStale = true;
  isRechecking = false;
  checked = null;
  showStart();
  fill(
    byId(form.hidden ? "problem" : "findings"),
    form.hidden ? error.message : html("p", { class: "problem" }, error.message),
  );
}

async function check() {
  const own = ++latestCheck;
  const { variant, house_rules } = choice();
  const title = (group, name) => offers[group].find(({ id }) => id === name).title;
  const added = house_rules.map((name) => title("house_rules", name));
  fill(byId("chosen"), title("variants", variant), added.length > 0 && `, with ${listed(added)}`);
  checked = null;
  showStart();
  fill(byId("problem"));
  fill(byId("findings"), html("p", {}, "Checking the rules…"));
  const answer = await call("check", choice()).catch((error) => void (own === latestCheck && loseTouch(error)));
  if (own !== latestCheck || !answer) return;
  checked = answer;
  isRechecking = false;
  const { findings, playable } = answer;
  const settings = offers.settings.length > 0 && variant === offers.variants[0].id &&
    html("p", {}, `With ${offers.settings.join(", ")}.`);
  const verdict = findings.length
    ? findingList(findings)
    : html("p", { class: "sound" }, "✓ No faults or clashes found.");
  fill(byId("findings"), settings, verdict);
  showStart();
  if (playable) seats.offer(answer);
}

// Start stays disabled while the page goes to the table, so that a second click starts no second game.
async function start() {
  const wanted = JSON.stringify(choice());
  await catchUp();
  await checking;
  if (!canStart() || JSON.stringify(choice()) !== wanted) {
    showStart(isStarting = false);
    return byId("findings").scrollIntoView({ block: "nearest" });
  }
  const clock = (!byId("timing").hidden && Number(byId("clock").value)) || null;
  const table = { seats: seats.chosen, clock, seed: byId("seed").value };
  const started = await call("start", { ...choice(), ...table, version: shownVersion });
  if (!offers.shared || started.seats.length === 1) return location.assign(linkTo(started.game, started.seats));
  await fetchOffers();
  await games.invite(started.game);
  showStart(isStarting = false);
}

async function followEdits() {
  if (!isStale && (await call("version")).version === shownVersion) return;
  await fetchOffers();
  isStale = false;
  shownVersion = offers.version;
  isRechecking ||= canStart();
  showOffers();
  checking = check();
}

// One look at a time, and each begins after it was asked for.
const catchUp = () => catchingUp = Promise.resolve(catchingUp).then(followEdits).catch(loseTouch);

async function watch() {
  await catchUp();
  setTimeout(watch, WATCH);
}

byId("map").onchange = choose;
form.onsubmit = (event) => {
  event.preventDefault();
  if (byId("start").disabled) return;
  showStart(isStarting = true);
  start().catch((error) => {
    showStart(isStarting = false);
    complain(error);
  });
};
addEventListener("hashchange", takeKey);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
takeKey();
watch();
