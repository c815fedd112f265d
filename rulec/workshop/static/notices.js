// Messages across the top of the page, and the one dialog.

import { button, byId, fill, html } from "../static/common.js";

const shown = new Map();

export const sentence = (text) => /[.?!…]”?$/.test(text) ? text : `${text}.`;
export const withCode = (text) => text.split("`").map((part, at) => at % 2 ? html("code", {}, part) : part);
export const withCommand = ([words, command]) => [`${words}: `, html("code", { class: "command" }, command)];

// There is one notice on a topic. With no text, it is taken down.
export function notify(topic, text, ...actions) {
  if (shown.get(topic)?.text === text) return;
  shown.get(topic)?.element.remove();
  shown.delete(topic);
  if (!text) return;
  const close = button("Dismiss", () => element.remove(), { class: "slight" });
  const element = html("p", {}, html("span", {}, withCode(sentence(text))), actions, close);
  shown.set(topic, { text, element });
  byId("notices").append(element);
}

export function complain(error) {
  notify("trouble");
  notify("trouble", error.message);
}

export const closeDialog = () => byId("dialog").close();

export function openDialog(kind, title, ...content) {
  const dialog = byId("dialog");
  const heading = html("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title);
  const top = html("div", { class: "top" }, heading, button("Close", closeDialog, { class: "slight" }));
  fill(dialog, top, html("div", { class: "content" }, content)).className = kind;
  dialog.onclick = ({ target }) => target === dialog && closeDialog();
  if (!dialog.open) dialog.showModal();
}
