// The sandboxed frame in which pages are shown. It has no origin, so it can reach neither the drafts nor the server.

export class Reader {
  #ready;

  // `listeners` may have `picked(key, sentence)` and `found(current, count)`.
  constructor(frame, listeners = {}) {
    this.frame = frame;
    this.#ready = new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (!source || source !== frame.contentWindow) return;
        if (data.ready) resolve();
        for (const [name, listener] of Object.entries(listeners)) if (data[name]) listener(...data[name]);
      });
    });
    frame.srcdoc = frame.dataset.shell;
  }

  show = (page, html, isEdit = false) => this.#send({ page, html, isEdit });
  complete = (whole) => this.#send({ whole });
  find = (words, isNext) => this.#send({ words, isNext });

  async #send(message) {
    await this.#ready;
    this.frame.contentWindow?.postMessage(message, "*");
  }
}
