// A link carries a whole project in its fragment, which a browser sends to no server.

import { bytesOf } from "./keeping.js";

const MARK = "#rule=";
const LONGEST_LINK = 60_000; // letters
const LARGEST_PROJECT = 1_000_000; // bytes, once inflated
const DAMAGED = "This link is damaged, or was cut short. Ask for it again, and copy the whole of it.";
const TOO_LARGE = "This link is too large to open. Ask for the rule as a file instead.";

export const isLink = (fragment) => fragment.startsWith(MARK);

export async function linkTo(project) {
  const text = new Blob([JSON.stringify(project)]);
  const bytes = new Uint8Array(
    await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (letters.length > LONGEST_LINK || text.size > LARGEST_PROJECT) {
    throw new Error("These rules are too large for a link. Download them, and send the file instead.");
  }
  return location.href.split("#")[0] + MARK + letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function projectIn(fragment) {
  const [letters] = fragment.slice(MARK.length).match(/^[\w-]*/); // a message's own punctuation may have come along
  if (letters.length > LONGEST_LINK) throw new Error(TOO_LARGE);
  let size = 0, project;
  const limit = new TransformStream({
    transform: (chunk, out) => (size += chunk.length) > LARGEST_PROJECT ? out.error() : out.enqueue(chunk),
  });
  try {
    const packed = new Blob([bytesOf(letters.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
    project = await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
  } catch {
    throw new Error(size > LARGEST_PROJECT ? TOO_LARGE : DAMAGED);
  }
  const isFile = (file) => typeof file?.name === "string" && typeof file.text === "string";
  const files = project?.files;
  if (!Array.isArray(files) || !files.length || files.length > 200 || !files.every(isFile)) throw new Error(DAMAGED);
  return { ...project, files: files.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, "\n") })) };
}
