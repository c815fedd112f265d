// A queue of jobs for one Python. A new job takes the place of any other on the same topic.

const CANCELLED = { cancelled: true };

export class Lane {
  #waiting = [];
  #running;

  // `python` has `ready()`, `run(name, asked)` and `cancel()`. No job may run for more than `seconds`.
  constructor(python, seconds) {
    Object.assign(this, { python, seconds });
  }

  // The answer may be `cancelled`, or a `problem`. A job with no topic is never replaced.
  ask(topic, name, asked) {
    if (topic) this.drop(topic);
    return new Promise((resolve) => {
      this.#waiting.push({ topic, name, asked, resolve });
      this.#next();
    });
  }

  drop(topic) {
    for (const job of [this.#running, ...this.#waiting]) if (job?.topic === topic) this.#end(job, CANCELLED);
  }

  stop() {
    for (const job of [this.#running, ...this.#waiting]) if (job) this.#end(job, { problem: "This was stopped" });
  }

  #end(job, answer) {
    if (job.hasBegun && !job.isOver) this.python.cancel();
    job.isOver = true;
    job.resolve(answer);
  }

  async #next() {
    if (this.#running || this.#waiting.length === 0) return;
    const job = this.#running = this.#waiting.shift();
    const problem = `This was still running after ${this.seconds} seconds, so it was stopped`;
    let timer;
    try {
      if (!job.isOver) await this.python.ready();
      if (!job.isOver) {
        job.hasBegun = true;
        timer = setTimeout(() => this.#end(job, { problem }), 1000 * this.seconds);
        job.resolve(await this.python.run(job.name, job.asked));
      }
    } catch (error) {
      job.resolve({ problem: error.message });
    }
    clearTimeout(timer);
    this.#running = null;
    this.#next();
  }
}
