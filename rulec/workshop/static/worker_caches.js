// Keeps what Python has compiled, so that the next worker, and the next visit, start sooner.

import { read, write } from "./worker_database.js";

export class Caches {
  static FOLDER = "/caches";
  #kept = new Set();
  #jobs = new Set();

  constructor(pyodide, archive) {
    this.pyodide = pyodide;
    this.version = new Uint8Array(archive).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619)) >>> 1;
    pyodide.runPython(`import sys; sys.dont_write_bytecode = False; sys.pycache_prefix = "${Caches.FOLDER}"`);
  }

  // Python goes by a file's time to tell whether it has changed, so that stands for the version.
  unpack(archive, folder) {
    this.pyodide.unpackArchive(archive, "zip", { extractDir: folder });
    for (const path of this.#filesIn(folder)) this.pyodide.FS.utime(path, 1000 * this.version, 1000 * this.version);
    this.pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }

  async restore() {
    const { FS } = this.pyodide;
    FS.mkdirTree(Caches.FOLDER);
    for (const { path, content, version } of await read("caches").catch(() => [])) {
      if (version !== this.version) continue;
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
      this.#kept.add(path);
    }
  }

  // The first job of each kind is the one that compiles most. If nothing can be kept, the site is only slower.
  keep(job) {
    if (this.#jobs.has(job)) return;
    this.#jobs.add(job);
    const paths = this.#filesIn(Caches.FOLDER).filter((path) => !this.#kept.has(path));
    for (const path of paths) this.#kept.add(path);
    const record = (path) => ({ path, content: this.pyodide.FS.readFile(path), version: this.version });
    write("caches", paths.map(record)).catch(() => {});
  }

  #filesIn(folder) {
    const { FS } = this.pyodide;
    const paths = FS.readdir(folder).filter((name) => !name.startsWith(".")).map((name) => `${folder}/${name}`);
    return paths.flatMap((path) => FS.isDir(FS.stat(path).mode) ? this.#filesIn(path) : path);
  }
}
