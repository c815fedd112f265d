// What the page remembers, and files that it hands over. Other sites may share this host, so keys name this one.

import { html } from "../static/common.js";

const PREFIX = `rulec ${new URL("..", import.meta.url).pathname} `;

function shelf(storage) {
  const attempt = (work, otherwise) => {
    try {
      return work(globalThis[storage]);
    } catch {
      return otherwise; // storage may be full, or forbidden
    }
  };
  return {
    get: (key) => attempt((kept) => JSON.parse(kept.getItem(PREFIX + key)), null),
    set: (key, value) => attempt((kept) => !kept.setItem(PREFIX + key, JSON.stringify(value)), false),
    remove: (key) => attempt((kept) => kept.removeItem(PREFIX + key)),
    keys: (start) =>
      attempt(Object.keys, []).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length)),
  };
}

export const lasting = shelf("localStorage");
export const forThisTab = shelf("sessionStorage");

export const onChangeElsewhere = (listener) =>
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
export const baseName = (path) => path.split(/[\\/]/).at(-1);

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: baseName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
