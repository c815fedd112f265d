// The workshop: one piece of work, which is a draft or the served files, and all that follows its edits.

import { button, byId, fill, html, isSame } from "../static/common.js";
import { quick, slow } from "./back_end.js";
import { chooseWay } from "./dialogs.js";
import { Draft } from "./drafts.js";
import { showFindings } from "./findings.js";
import { baseName, forThisTab, lasting } from "./keeping.js";
import { Layout } from "./layout.js";
import { isLink } from "./link.js";
import { complain, openDialog } from "./notices.js";
import { Panes } from "./panes.js";
import { Play } from "./play.js";

const PAUSE = 250, LONGER_PAUSE = 500; // milliseconds before the quick findings, and then before the slow work
const LARGEST_KEPT_BOOK = 600_000; // letters, as drafts need the room
const SOON_DONE = ["rulebook", "odds", "play"]; // the pages that come before the whole check

export class Workshop {
  work;
  #editor;
  #file;
  #findings = [];
  #errors; // of the rules as they stand, if they do not compile
  #timer;
  #compiler; // the version of the static site's

  constructor() {
    const request = () => this.work.request;
    this.layout = new Layout(() => this.#turn());
    this.play = new Play(request, () => {
      this.layout.set({ isWide: Boolean(this.play.sitting) });
      this.#turn();
    });
    const picked = (key, words) => this.#pick(key, words);
    // The site keeps its latest book, so that the next visit has that to read while Python loads.
    const printed = (project, answer) =>
      this.#compiler && answer.html.length < LARGEST_KEPT_BOOK &&
      lasting.set("printed", { compiler: this.#compiler, project, answer });
    this.panes = new Panes({ request, picked, printed, goTo: this.#goTo, seat: (seating) => this.play.offer(seating) });
    byId("tidy").onclick = () => this.#tidy().catch(complain);
  }

  async loadEditor() {
    const { Editor } = await import("./editor.js");
    const ask = (job, more) => quick.ask(job, job, { ...this.work.request, ...more });
    this.#editor = await Editor.make(byId("editor"), ask, (name, text) => this.#edit(name, text));
    const nothing = () => html("p", {}, "Put the cursor in a name, and ask again.");
    fill(byId("keys"), this.#editor.keys((explanation) => openDialog("", "What it means", explanation ?? nothing())));
    this.#showFile(this.#file);
  }

  // `printed` is a rulebook that came with the site, which may be this work's.
  open(work, printed) {
    this.work = work;
    this.#findings = [];
    this.#errors = undefined;
    this.#editor?.forget();
    this.panes.forget();
    this.#compiler ??= printed?.compiler;
    const fits = (book) => book && book.compiler === this.#compiler && isSame(book.project, work.project);
    const known = [printed, lasting.get("printed")].find(fits);
    if (known) this.panes.know("rulebook", work.request, known.answer);
    this.#file = work.project.files[0].name;
    this.#remember();
    this.reread(0);
    this.#turn();
  }

  // Show the work's texts again, as they have changed by some other way than typing.
  reread(pause = PAUSE) {
    this.#showFile(this.#file);
    this.#checkSoon(pause);
  }

  drawStatus() {
    const { work } = this;
    fill(byId("kept"), work.status).className = work.isKept === false ? "error" : "";
    Object.assign(byId("save"), { hidden: !work.unsaved, disabled: !work.unsaved?.length });
    fill(byId("title"), work.title);
    document.title = [work.title, "rulec workshop"].filter(Boolean).join(" · ");
  }

  #remember() {
    const { key } = this.work;
    if (!key) return;
    forThisTab.set("work", { key });
    lasting.set("latest", key);
    if (isLink(location.hash)) history.replaceState(null, "", location.pathname); // it is a draft now
  }

  #showFile(name) {
    const { files } = this.work.project;
    this.#file = name;
    const tab = (file) =>
      button(baseName(file.name), () => this.#showFile(file.name), { "aria-pressed": String(file.name === name) });
    fill(byId("files"), files.map(tab));
    this.#editor?.show(files.find((file) => file.name === name));
    this.#editor?.mark(this.#findings);
    this.drawStatus();
  }

  #edit(name, text) {
    this.work.edit(name, text);
    this.#remember();
    this.drawStatus();
    this.#checkSoon(PAUSE);
  }

  #checkSoon(pause) {
    clearTimeout(this.#timer);
    quick.drop("findings");
    slow.drop("findings");
    if (pause) this.panes.stop();
    this.#errors = undefined;
    byId("checked").ariaBusy = true;
    this.play.offer(null);
    this.play.compare();
    this.#timer = setTimeout(() => this.#check(), pause);
  }

  async #check() {
    const answer = await quick.ask("findings", "quick_findings", this.work.request);
    if (!this.#report(answer, false)) return;
    dispatchEvent(new Event("ready"));
    if (answer.title) this.work.entitle(answer.title);
    this.drawStatus();
    this.#errors = answer.findings?.length ? answer.findings : undefined;
    if (!answer.title) return this.#refresh();
    this.#timer = setTimeout(() => {
      if (SOON_DONE.includes(this.layout.pane)) this.#refresh();
      slow.ask("findings", "all_findings", this.work.request).then((whole) => this.#report(whole, true));
      this.#refresh();
    }, LONGER_PAUSE);
  }

  #report(answer, isWhole) {
    if (answer.cancelled) return false;
    this.#findings = answer.findings ?? [];
    showFindings(answer, isWhole, this.#goTo);
    byId("checked").ariaBusy = false;
    this.#editor?.mark(this.#findings);
    return true;
  }

  #turn() {
    if (!this.work) return;
    this.panes.name = this.layout.pane;
    if (this.layout.pane === "play") this.play.show();
    else if (this.play.sitting) this.layout.set({ isWide: false });
    this.#refresh();
  }

  #refresh() {
    const isAtTable = this.layout.pane === "play" && Boolean(this.play.sitting);
    document.body.classList.toggle("at-table", isAtTable);
    if (isAtTable) this.panes.stop();
    else this.panes.refresh(this.#errors);
  }

  #goTo = (place) => {
    this.layout.write();
    if (this.work.project.files.some(({ name }) => name === place.file)) this.#showFile(place.file);
    this.#editor?.goTo(place);
  };

  #pick(key, words) {
    const { passages = {}, file, draft } = this.panes.rulebook ?? {};
    const amend = (way) => {
      if (draft) this.open(new Draft(draft));
      this.layout.write();
      this.#showFile(file ?? this.#file);
      this.#editor?.append(way);
    };
    if (Object.hasOwn(passages, key)) chooseWay(words, passages[key], amend, this.#goTo);
  }

  async #tidy() {
    const { project } = this.work, file = this.#file;
    const { text, problem, findings } = await quick.ask("tidy", "tidy", { ...this.work.request, file });
    if (problem || findings) throw new Error(problem ?? "The rule can be tidied once its errors are mended");
    if (text && project === this.work.project && file === this.#file) this.#editor?.replace(text);
  }
}
