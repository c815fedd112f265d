// Python keeps games in a folder, which lasts only as long as the worker. This keeps that in step with the database.

import { read, write } from "./worker_database.js";

export class Games {
  static FOLDER = "/games";
  #known = new Map(); // each file's `saved` time in the database, and its own time here

  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(Games.FOLDER);
  }

  // Make a call about one game, or about them all. A move is in the database before it is confirmed.
  async around(game, call) {
    const only = game === undefined ? undefined : `${Games.FOLDER}/${game}.json`;
    const inTurn = navigator.locks ? (work) => navigator.locks.request("rulec games", work) : (work) => work();
    try {
      return await inTurn(async () => {
        await this.#fetch(only); // another tab may have moved
        const answer = call();
        await this.#keep();
        return answer;
      });
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#known.forEach((times) => times.saved = NaN); // so that what is kept is read again
      return { problem: `This browser would not keep the game, so nothing was done (${error.name})` };
    }
  }

  async #fetch(only) {
    const records = await read("games", only);
    for (const { path, content, saved } of records) {
      if (this.#known.get(path)?.saved === saved) continue;
      this.FS.writeFile(path, content);
      this.FS.utime(path, saved, saved);
      this.#known.set(path, { saved, here: this.#timeOf(path) });
    }
    for (const path of only ? [only] : [...this.#known.keys()]) {
      if (!records.some((record) => record.path === path) && this.#known.delete(path)) this.FS.unlink(path);
    }
  }

  async #keep() {
    const names = this.FS.readdir(Games.FOLDER).filter((name) => name.endsWith(".json"));
    const paths = names.map((name) => `${Games.FOLDER}/${name}`);
    const changed = paths.filter((path) => this.#known.get(path)?.here !== this.#timeOf(path));
    const removed = [...this.#known.keys()].filter((path) => !paths.includes(path));
    if (changed.length + removed.length === 0) return;
    const saved = Date.now();
    for (const path of changed) this.#known.set(path, { saved, here: this.#timeOf(path) });
    for (const path of removed) this.#known.delete(path);
    await write("games", changed.map((path) => ({ path, content: this.FS.readFile(path), saved })), removed);
  }

  #timeOf(path) {
    const { ino, mtime } = this.FS.stat(path);
    return `${ino} ${mtime.getTime()}`;
  }
}
