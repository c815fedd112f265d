// The back end of the static site: Python in workers.

const LAST_CHANCE = 20_000; // milliseconds for a cancelled job to end in, before its worker is replaced

export const TABLE_PAGE = "table.html";

export async function opening() {
  const response = await fetch("opening.json");
  if (!response.ok) throw new Error("A part of this site is missing. Load the page again.");
  return response.json();
}

export async function callTable(name, asked, lane) {
  const answer = await lane.ask(null, "table", { name, asked });
  if (answer.problem) throw new Error(answer.problem.replace(/\.?$/, "."));
  return answer;
}

class Python {
  #worker;
  #started;
  #expected;
  #permit;
  #timer;

  ready() {
    return this.#started ??= new Promise((resolve, reject) => {
      this.#expected = { resolve, reject };
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => data.failure ? this.#end(data.failure) : this.#expected.resolve(data);
      this.#worker.onerror = () =>
        this.#end("Python could not be started. Check the connection, or try a newer browser");
    });
  }

  // A busy worker reads no messages. It can see that an address has been revoked, though, and so each job has one.
  async run(name, asked) {
    const permit = this.#permit = URL.createObjectURL(new Blob());
    try {
      return await new Promise((resolve, reject) => {
        this.#expected = { resolve, reject };
        this.#worker.postMessage({ name, asked, permit });
      });
    } finally {
      clearTimeout(this.#timer);
      URL.revokeObjectURL(permit);
    }
  }

  cancel() {
    URL.revokeObjectURL(this.#permit);
    this.#timer = setTimeout(() => this.#end("This was stopped"), LAST_CHANCE);
  }

  #end(reason) {
    this.#worker.terminate();
    this.#started = null;
    this.#expected.reject(new Error(reason));
  }
}

export const python = () => new Python();
