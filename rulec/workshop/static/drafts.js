// A draft is a project that this browser keeps. It is kept from its first edit, under a key of its own.

import { lasting } from "./keeping.js";

export const withText = (project, name, text) => ({
  ...project,
  files: project.files.map((file) => file.name === name ? { name, text } : file),
});

export class Draft {
  isKept = true; // unless the browser has refused the latest edit

  constructor(project, key = null, title = "") {
    Object.assign(this, { project, key, title });
  }

  static under(key) {
    const kept = key && lasting.get(key);
    return kept ? Object.assign(new Draft(kept.project, key, kept.title), { edited: kept.edited }) : null;
  }

  static all = () => lasting.keys("draft ").map(Draft.under).filter(Boolean).sort((a, b) => b.edited - a.edited);

  get request() {
    return { project: this.project };
  }

  get status() {
    if (!this.isKept) return "Not kept: download it";
    return this.key ? "Kept in this browser" : "";
  }

  edit(name, text) {
    this.project = withText(this.project, name, text);
    this.keep();
  }

  entitle(title) {
    if (title === this.title) return;
    this.title = title;
    if (this.key) this.keep();
  }

  keep() {
    this.key ??= `draft ${Date.now()} ${Math.random().toString(36).slice(2)}`;
    this.isKept = lasting.set(this.key, { project: this.project, title: this.title, edited: Date.now() });
    return this;
  }

  remove() {
    lasting.remove(this.key);
  }
}
