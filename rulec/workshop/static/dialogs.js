// What the buttons at the top open, and what a sentence of the rulebook does.

import { button, fill, html } from "../static/common.js";
import { isServer, quick, slow } from "./back_end.js";
import { Draft } from "./drafts.js";
import { baseName, bytesOf, download } from "./keeping.js";
import { linkTo } from "./link.js";
import { closeDialog, complain, openDialog, sentence, withCode, withCommand } from "./notices.js";

const LARGEST_FILE = 2_000_000;

const choice = (title, about, pick) => button([title, about && html("small", {}, about)], pick, { class: "choice" });
const closing = (work) => () => {
  closeDialog();
  work();
};
const troubleIn = ({ problem, findings }) =>
  problem ? sentence(problem) : findings && `The rule has an error to mend first: ${sentence(findings[0].message)}`;

export function chooseWork({ starters, game }, served, current, open) {
  const starter = ({ title, about, project }) => choice(title, about, closing(() => open(new Draft(project))));
  const draftItem = (draft) => {
    const title = draft.title || draft.project.files[0].name, isOpen = draft.key === current.key;
    const when = new Date(draft.edited).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const undo = button("Undo", () => fill(item, [...draftItem(draft.keep()).children]), { class: "slight" });
    const remove = () => {
      draft.remove();
      fill(item, html("span", { role: "status" }, `Removed: ${title}`), undo);
      undo.focus();
    };
    const item = html(
      "li",
      {},
      choice(title, isOpen ? `Open now · ${when}` : when, closing(() => open(draft))),
      !isOpen && button("Remove", remove, { class: "slight", "aria-label": `Remove ${title}` }),
    );
    return item;
  };
  const drafts = Draft.all();
  const onchange = ({ target }) => closing(() => fromFiles([...target.files], open))();
  openDialog(
    "library",
    "Open",
    served &&
      choice("The served files", served.project.files.map(({ name }) => name).join(", "), closing(() => open(served))),
    game && choice("This site's game", game.spec, closing(() => open(new Draft(game)))),
    drafts.length > 0 && [html("h3", {}, "Your drafts"), html("ul", { class: "rows" }, drafts.map(draftItem))],
    html("h3", {}, "A new house rule for…"),
    html("div", { class: "cards" }, starters.variants.map(starter)),
    html("h3", {}, "Start from a house rule"),
    html("div", { class: "cards" }, starters.house_rules.map(starter)),
    html("h3", {}, html("label", { for: "upload" }, "A .risk file of your own")),
    html("input", { id: "upload", type: "file", multiple: true, onchange }),
  );
}

export function showHelp(examples, open) {
  const example = ({ title, about, rule, project }) => {
    const look = { class: "slight", "aria-label": `Try it: ${title}` };
    return html(
      "section",
      { class: "example" },
      html("h3", {}, title, button("Try it", closing(() => open(new Draft(project))), look)),
      html("p", {}, withCode(about)),
      html("pre", {}, rule),
    );
  };
  const lead = "Most house rules are one of these. Trying one opens a new draft, and yours is kept under Open.";
  openDialog("library", "How to write a rule", html("p", {}, lead), examples.map(example));
}

// Of several files, the game is the one that no other mentions.
async function fromFiles(chosen, open) {
  const files = [];
  for (const file of chosen) {
    if (file.size > LARGEST_FILE) return complain(new Error(`${file.name} is larger than 2 MB, which no rule is`));
    try {
      const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, "\n");
      files.push({ name: `${file.name.replace(/(\.risk)?(\.txt)?$/i, "")}.risk`, text });
    } catch {
      return complain(new Error(`${file.name} cannot be read. Save it as plain text in UTF-8, or paste its words in`));
    }
  }
  const isUsed = (file) => files.some((other) => other !== file && other.text.includes(file.name.slice(0, -5)));
  files.sort((one, other) => isUsed(one) - isUsed(other));
  if (files.length) open(new Draft({ files, spec: files[0].name, house_rules: [], settings: [], map: null }).keep());
}

export function chooseDownload(work) {
  const status = html("p", { role: "status" });
  const book = (book, form) => async () => {
    fill(status, "Printing…");
    const answer = await slow.ask("download", "book_file", { ...work.request, book, form });
    if (answer.base64) download(answer.name, bytesOf(answer.base64));
    if (!answer.cancelled) fill(status, answer.more ? withCommand(answer.more) : troubleIn(answer));
  };
  const file = ({ name, text }) => choice(baseName(name), "The rule itself", () => download(name, text));
  const books = [["rulebook", "The rulebook"], ["handout", "The handout"]].map(([name, title]) => [
    choice(title, "A web page", book(name, "html")),
    choice(title, "PDF", book(name, "pdf")),
  ]);
  openDialog("", "Download", work.project.files.map(file), html("div", { class: "cards" }, books), status);
}

export async function share(work) {
  const answer = work.request.served ? await quick.ask("share", "as_draft", work.request) : work.request;
  if (answer.cancelled) return;
  if (!answer.project) throw new Error(troubleIn(answer));
  const url = await linkTo(answer.project);
  const field = html("input", { id: "link", readonly: true, value: url, "aria-label": "The link" });
  const status = html("small", { role: "status" });
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(url);
      fill(status, "Copied.");
    } catch {
      fill(status, "It is selected, for you to copy.");
    }
  };
  const forOthers = "This address works only while your server can be reached. For a site that anyone can open";
  openDialog(
    "",
    "Share these rules",
    html(
      "p",
      {},
      "The link holds the whole rule, as it stands now. It opens on the rulebook, ready to play. Nothing is uploaded.",
    ),
    field,
    html(
      "div",
      { class: "buttons" },
      button("Copy the link", copy, { class: "primary" }),
      navigator.share && button("Send…", () => navigator.share({ title: work.title, url }).catch(() => {})),
      status,
    ),
    isServer && html("p", {}, html("small", {}, withCommand([forOthers, "rulec site -o DIR"]))),
  );
}

export function chooseWay(words, { ways, at }, amend, goTo) {
  const way = (each) =>
    choice(each.label, html("code", {}, (each.before + each.blank).split("\n")[0]), closing(() => amend(each)));
  openDialog(
    "",
    "Change this rule",
    html("blockquote", {}, words),
    at && choice("Go to these words", `Line ${at.from[0] + 1} of ${at.file}`, closing(() => goTo(at))),
    ways.map(way),
  );
}
