// Runs rulec under Pyodide, one job at a time.

import { loadPyodide } from "../parts/pyodide.mjs";
import { Caches } from "./worker_caches.js";
import { Games } from "./worker_games.js";

const PARTS = new URL("../parts/", import.meta.url).href;
const HOME = "/site";
const NEED_PROOFS = ["all_findings", "seating"];
const SIGINT = 2, BETWEEN_LOOKS = 200; // milliseconds
const plainFetch = fetch;
let permit, nextLook = 0, ticks = 0, solver;

async function part(name) {
  const response = await plainFetch(PARTS + name);
  if (!response.ok) throw new Error(`${name} is missing from this site`);
  return response;
}

// Pyodide asks for its largest file by name, and the site has that deflated.
globalThis.fetch = async (address, options) => {
  if (!String(address).endsWith(".wasm")) return plainFetch(address, options);
  const { body } = await part("pyodide.asm.wasm.deflated").catch(fail);
  const headers = { "Content-Type": "application/wasm" };
  return new Response(body.pipeThrough(new DecompressionStream("deflate")), { headers });
};

function isRevoked() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", permit, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

// Python reads this as it runs, to learn of a Ctrl-C.
const signals = {
  get 0() {
    if (!permit || ++ticks % 64 || Date.now() < nextLook) return 0;
    nextLook = Date.now() + BETWEEN_LOOKS;
    return isRevoked() ? SIGINT : 0;
  },
  set 0(_) {
    // Python clears the signal, which is not kept here.
  },
};

async function start() {
  const env = { RULEC_CACHE: Caches.FOLDER, PYTHONPATH: HOME };
  const archive = part("rulec.zip").then((response) => response.arrayBuffer());
  const [pyodide, own] = await Promise.all([loadPyodide({ indexURL: PARTS, env }), archive]);
  const caches = new Caches(pyodide, own);
  caches.unpack(own, HOME);
  await caches.restore();
  const rulec = pyodide.pyimport("rulec.workshop.in_browser");
  rulec.prepare();
  pyodide.setInterruptBuffer(signals);
  return { rulec, caches, games: new Games(pyodide.FS) };
}

function fail(error) {
  console.error(error);
  postMessage({ failure: `Python has stopped in this browser: ${String(error.message).trim().split("\n").at(-1)}` });
}

async function answer({ rulec, caches, games }, { name, asked, permit: own }) {
  if (name === "table") {
    const call = () => JSON.parse(rulec.table_call(asked.name, JSON.stringify(asked.asked ?? {}), Games.FOLDER));
    return games.around(asked.asked?.game, call);
  }
  if (NEED_PROOFS.includes(name)) {
    await (solver ??= part("z3.zip").then(async (zip) => caches.unpack(await zip.arrayBuffer(), HOME)));
  }
  permit = own;
  const answered = JSON.parse(rulec.job(name, JSON.stringify(asked)));
  permit = null;
  return answered;
}

start().then((python) => {
  onmessage = ({ data }) =>
    answer(python, data).then((answered) => {
      postMessage(answered);
      python.caches.keep(data.name === "table" ? data.asked.name : data.name);
    }, fail);
  postMessage({ ready: true });
}, fail);
