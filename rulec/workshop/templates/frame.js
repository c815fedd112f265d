// Runs in the sandboxed frame that shows the workshop's pages. It is the only script that may run there.

const scrolls = new Map();
let shown, sentences, found = [], current = -1;

const tell = (message) => parent.postMessage(message, "*");
const passages = () => [...document.querySelectorAll("[data-passage]")];

function put(html) {
  const parsed = new DOMParser().parseFromString(html, "text/html");
  document.getElementById("own").textContent = parsed.querySelector("style")?.textContent ?? "";
  document.body.replaceWith(parsed.body);
  for (const each of document.querySelectorAll("[data-passage], .table")) each.tabIndex = 0;
}

// The same page with more in it. What the reader is looking at stays where it is, with its marks.
function complete({ whole }) {
  const before = passages(), focused = document.activeElement;
  const seen = before.find((each) => each.getBoundingClientRect().bottom > 0);
  const anchor = before.find((each) => each.matches(".new") && isInView(each)) ?? seen;
  const top = anchor?.getBoundingClientRect().top;
  put(whole);
  const twins = new Map(passages().map((each) => [each.dataset.passage + each.textContent, each]).reverse());
  const twinOf = (old) => twins.get(old?.dataset.passage + old?.textContent);
  for (const old of before) twinOf(old)?.classList.add(...old.classList);
  found = found.map(twinOf).filter(Boolean);
  twinOf(focused)?.focus({ preventScroll: true });
  if (twinOf(anchor)) scrollBy(0, twinOf(anchor).getBoundingClientRect().top - top);
  sentences = new Set(passages().map(({ textContent }) => textContent));
}

function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function show({ page, html, isEdit }) {
  scrolls.set(shown, scrollY);
  put(html);
  scrollTo(0, scrolls.get(shown = page) ?? 0);
  if (passages().length === 0) return;
  // What an edit has changed is brought into view.
  const changed = isEdit && sentences ? passages().filter(({ textContent }) => !sentences.has(textContent)) : [];
  for (const each of changed) each.classList.add("new");
  changed[0]?.scrollIntoView({ block: "center" });
  sentences = new Set(passages().map(({ textContent }) => textContent));
}

function find({ words, isNext }) {
  const wanted = words.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = ({ textContent }) => wanted.every((word) => textContent.toLowerCase().includes(word));
  found = wanted.length ? passages().filter(fits) : [];
  current = isNext ? (current + 1) % (found.length || 1) : 0;
  for (const each of passages()) {
    each.classList.toggle("found", found.includes(each));
    each.classList.toggle("current", each === found[current]);
  }
  found[current]?.scrollIntoView({ block: "center" });
  tell({ found: [current + 1, found.length] });
}

function pick(event) {
  const link = event.target.closest("a");
  const passage = event.target.closest("[data-passage]");
  if (link) {
    event.preventDefault(); // a frame with no address of its own would go to the workshop's
    document.getElementById(link.getAttribute("href").slice(1))?.scrollIntoView();
  } else if (passage && getSelection().isCollapsed) {
    event.preventDefault();
    tell({ picked: [passage.dataset.passage, passage.textContent] });
  }
}

addEventListener("click", pick);
addEventListener("keydown", (event) => event.key === "Enter" && pick(event));
addEventListener("message", ({ source, data }) => {
  if (source === parent) ("html" in data ? show : "whole" in data ? complete : find)(data);
});
tell({ ready: true });
