// The files that `rulec serve` was given. Edits are kept in the browser until they are saved.

import { call } from "../static/common.js";
import { withText } from "./drafts.js";
import { lasting } from "./keeping.js";

export class Served {
  key = "served";
  title = "";
  #read = new Map(); // each file as it was last read or saved
  #turn = Promise.resolve();
  clashes = []; // the files that have been changed both here and elsewhere, as they are on the disk

  static async open(game) {
    const served = new Served();
    const { files } = await call("files");
    const unsaved = (file) => lasting.get(`unsaved ${file.name}`);
    for (const file of files) served.#read.set(file.name, unsaved(file)?.read ?? file);
    served.project = { ...game, files: files.map((file) => ({ name: file.name, text: (unsaved(file) ?? file).text })) };
    return served;
  }

  get request() {
    return { project: this.project, served: true };
  }

  get unsaved() {
    return this.project.files.filter(({ name, text }) => text !== this.#read.get(name).text);
  }

  get status() {
    return this.unsaved.length ? "Not saved" : "Saved";
  }

  entitle(title) {
    this.title = title;
  }

  edit(name, text) {
    this.project = withText(this.project, name, text);
    const read = this.#read.get(name);
    if (text === read.text) lasting.remove(`unsaved ${name}`);
    else lasting.set(`unsaved ${name}`, { text, read });
  }

  // Take the disk's version of a file.
  take(file) {
    this.#read.set(file.name, file);
    this.edit(file.name, file.text);
    this.clashes = this.clashes.filter(({ name }) => name !== file.name);
  }

  save() {
    return this.#inTurn(async () => {
      for (const { name, text } of this.unsaved) {
        const { version } = await call("save", { name, text, version: this.#read.get(name).version });
        this.#read.set(name, { name, text, version });
        this.edit(name, this.#textOf(name));
      }
    });
  }

  // Follow changes that were made elsewhere, and say whether any was taken.
  follow() {
    return this.#inTurn(async () => {
      const changed = (await call("files")).files.filter(({ name, version }) =>
        version !== this.#read.get(name).version
      );
      const isClash = ({ name, text }) => ![text, this.#read.get(name).text].includes(this.#textOf(name));
      this.clashes = changed.filter(isClash);
      return changed.filter((file) => !isClash(file)).map((file) => this.take(file)).length > 0;
    });
  }

  #textOf(name) {
    return this.project.files.find((file) => file.name === name).text;
  }

  // A look at the disk that overlapped a save would take that for somebody else's change.
  #inTurn(work) {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }
}
