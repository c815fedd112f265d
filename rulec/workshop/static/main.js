// Opens the workshop on a link, on what was last being edited, or on the site's own game.

import { button, byId, takeKey } from "../static/common.js";
import { isServer, opening } from "./back_end.js";
import { chooseDownload, chooseWork, share, showHelp } from "./dialogs.js";
import { Draft } from "./drafts.js";
import { forThisTab, lasting, onChangeElsewhere } from "./keeping.js";
import { isLink, projectIn } from "./link.js";
import { complain, notify } from "./notices.js";
import { Served } from "./served.js";
import { Workshop } from "./workshop.js";

const WATCH = 1000; // milliseconds between looks for a change to the served files
const workshop = new Workshop();
let given, served;

const leaveLink = () => history.replaceState(null, "", location.pathname);

function open(work) {
  leaveLink();
  forThisTab.set("work", work.project === given.game ? {} : { project: work.project });
  workshop.layout.set({ pane: "rulebook", isWide: false });
  workshop.open(work, given.printed);
}

// A link's rule is nobody's draft until it is edited, and then it is a new one.
async function openLink(isReload) {
  if (!isLink(location.hash)) return false;
  const project = await projectIn(location.hash).catch(complain);
  if (!project) {
    leaveLink();
    return false;
  }
  if (!isReload) workshop.layout.set({ side: "read", pane: "rulebook", isWide: false });
  workshop.open(new Draft(project), given.printed);
  if (!isReload) workshop.play.sit(null);
  return true;
}

function openAsBefore() {
  const before = forThisTab.get("work");
  const again = Draft.under(before?.key) ?? (before?.project && new Draft(before.project));
  const usual = served ?? (given.game ? new Draft(given.game) : Draft.under(lasting.get("latest")));
  if (!before && given.game && !isServer) workshop.layout.set({ isWide: true });
  workshop.open(again ?? usual ?? new Draft(given.empty), given.printed);
}

function followOtherTabs(key) {
  const draft = key === workshop.work.key && Draft.under(key);
  if (!draft || JSON.stringify(draft.project) === JSON.stringify(workshop.work.project)) return;
  workshop.work.project = draft.project;
  workshop.reread();
}

async function save() {
  if (workshop.work !== served) return;
  await served.save().then(() => notify("trouble"), complain);
  workshop.drawStatus();
}

async function followTheDisk() {
  try {
    if (await served.follow() && workshop.work === served) workshop.reread();
    const [file] = served.clashes;
    const words = file && `${file.name} has been changed elsewhere, so your edits cannot be saved over it`;
    notify("disk", words, button("Take that version, and keep mine as a draft", () => takeTheDisks(file.name)));
  } catch (error) {
    notify("disk", error.message);
  }
  setTimeout(followTheDisk, WATCH);
}

function takeTheDisks(changed) {
  const { text } = served.project.files.find(({ name }) => name === changed), name = changed.split(/[\\/]/).at(-1);
  const mine = new Draft({ ...given.empty, files: [{ name, text }], spec: name }, null, `My edits to ${name}`).keep();
  if (!mine.isKept) return complain(new Error("This browser would not keep your edits. Download them first"));
  served.take(served.clashes.find((file) => file.name === changed));
  notify("trouble");
  notify("disk");
  if (workshop.work === served) workshop.reread();
}

// The rest of the site is fetched once the page is ready, so as not to slow the first visit.
function workOffline() {
  if (!navigator.serviceWorker) return;
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.oncontrollerchange = () =>
      notify("version", "This site has been updated", button("Load the new version", () => location.reload()));
  }
  addEventListener("ready", () => navigator.serviceWorker.register("offline.js").catch(() => {}), { once: true });
}

async function start() {
  if (isServer) takeKey();
  else workOffline();
  given = await opening();
  served = given.served && await Served.open(given.served);
  if (!await openLink(performance.getEntriesByType("navigation")[0]?.type === "reload")) openAsBefore();
  byId("open").onclick = () => chooseWork(given, served, workshop.work, open);
  byId("keep").onclick = () => chooseDownload(workshop.work);
  byId("share").onclick = () => share(workshop.work).catch(complain);
  byId("help").onclick = () => showHelp(given.starters.examples, open);
  byId("save").onclick = save;
  addEventListener("hashchange", () => openLink(false));
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    save();
  });
  onChangeElsewhere(followOtherTabs);
  if (served) followTheDisk();
  await workshop.loadEditor().catch(async (error) => {
    const answer = await fetch("parts/codemirror-view.js").then((response) => response.json()).catch(() => ({}));
    throw new Error(`The editor could not be loaded. ${answer.problem ?? error.message}`);
  });
}

start().catch(complain);
