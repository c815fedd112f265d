// Messages between the people at a table.

import { button, chips, fill, html, listed, option } from "./common.js";

const EVERYONE = "";

export class Messages {
  opener = button("Messages", () => this.#open(), { id: "open-messages", hidden: true });
  latest = html("p", { class: "notice message", role: "status" });
  #list = html("ol", { tabindex: 0, "aria-label": "Messages, latest last" });
  #to = html("select", { "aria-label": "To" });
  #text = html("input", { "aria-label": "Your message", placeholder: "Write a message", autocomplete: "off" });
  #problem = html("p", { class: "problem", role: "alert" });
  #messages = [];
  #company;
  #livery;
  #heard;

  constructor(ask) {
    this.ask = ask;
    const onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    this.dialog = html(
      "dialog",
      { id: "messages", class: "company", "aria-label": "Messages", onkeydown: (event) => event.stopPropagation() },
      html("div", { class: "buttons" }, html("h2", {}, "Messages"), button("Close", () => this.dialog.close())),
      this.#list,
      this.#problem,
      html("form", { onsubmit }, this.#to, this.#text, html("button", { class: "primary" }, "Send")),
    );
  }

  close() {
    this.dialog.close();
    this.opener.hidden = true;
    this.#company = this.#heard = null;
    this.#messages = [];
    this.#text.value = "";
    for (const each of [this.#list, this.#to, this.#problem, this.latest]) fill(each);
  }

  draw({ company }, livery) {
    const { person, people, heard, longest_message } = company;
    const others = people.filter(({ seats }) => seats[0] !== person);
    if (person !== this.#company?.person) {
      this.close();
      const each = others.map(({ seats }) => option(seats[0], `To ${listed(seats)} only`));
      fill(this.#to, option(EVERYONE, "To everyone"), each);
    }
    this.#company = company;
    this.#livery = livery;
    this.#text.maxLength = longest_message;
    this.opener.hidden = !person || others.length === 0;
    if (this.opener.hidden || heard === this.#heard) return;
    this.#heard = heard;
    this.#fetch("messages").catch(() => this.#heard = null);
  }

  async #fetch(name, more) {
    const { person } = this.#company;
    const { messages } = await this.ask(name, more);
    if (person !== this.#company?.person) return; // the screen has been passed on meanwhile
    this.#messages = messages;
    const none = html("li", { class: "none" }, "Nothing yet. The rules hold nobody to what they promise here.");
    fill(this.#list, messages.length ? messages.map((message) => this.#item(message)) : none);
    this.#showUnread();
  }

  #item({ sender, to, text, round }) {
    const audience = to ? ["only to ", chips(this.#livery, [to])] : ["to everyone"];
    const when = round ? `round ${round}` : "set-up";
    return html(
      "li",
      { class: [sender === this.#company.person && "own", to && "private"].filter(Boolean).join(" ") },
      html("small", {}, chips(this.#livery, [sender]), " ", ...audience, ` · ${when}`),
      html("p", { dir: "auto" }, text),
    );
  }

  #showUnread() {
    const { person } = this.#company;
    const key = `read ${location.hash.split("/")[0]} ${person}`;
    const received = this.#messages.filter(({ sender }) => sender !== person);
    if (this.dialog.open) localStorage.setItem(key, received.length);
    const unread = received.slice(Number(localStorage.getItem(key)));
    const last = unread.at(-1);
    fill(this.opener, "Messages", last && [" ", html("b", {}, unread.length, html("span", {}, " unread"))]);
    const words = last && html("span", {}, chips(this.#livery, [last.sender]), last.to ? " to you: " : " ", last.text);
    fill(this.latest, last && [words, button("Read", () => this.#open(last.to ? last.sender : EVERYONE))]);
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  // A reply to a private message is private, unless its writer says otherwise.
  #open(to = this.#to.value) {
    this.#to.value = to;
    this.dialog.showModal();
    this.#showUnread();
    this.#text.focus();
  }

  async #send() {
    const text = this.#text.value, { person } = this.#company;
    if (!text.trim()) return;
    this.#text.value = "";
    fill(this.#problem);
    await this.#fetch("write", { to: this.#to.value || null, text }).catch((error) => {
      if (person !== this.#company?.person) return;
      this.#text.value ||= text;
      fill(this.#problem, error.message);
    });
  }
}
