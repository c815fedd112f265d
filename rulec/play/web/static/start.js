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
      const box = html("input", { type, name, value: offer.id, checked: isChosen(offer, wanted), onchange: check });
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
const showStart = () => byId("start").disabled = isStarting || !canStart();

function loseTouch(error) {
  isStale = true;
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
  const clock = (!byId("timing").hidden && Number(byId("clock").value)) || null;
  const table = { seats: seats.chosen, clock, seed: byId("seed").value };
  const started = await call("start", { ...choice(), ...table, version: shownVersion });
  if (!offers.shared || started.seats.length === 1) return location.assign(linkTo(started.game, started.seats));
  await fetchOffers();
  await games.invite(started.game);
  showStart(isStarting = false);
}

async function watch() {
  try {
    if (isStale || (await call("version")).version !== shownVersion) {
      await fetchOffers();
      isStale = false;
      shownVersion = offers.version;
      showOffers();
      check();
    }
  } catch (error) {
    loseTouch(error);
  }
  setTimeout(watch, WATCH);
}

byId("map").onchange = check;
form.onsubmit = (event) => {
  event.preventDefault();
  if (isStarting || !canStart()) return;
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
