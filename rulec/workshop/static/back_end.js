// Where the Python runs: in `rulec serve`, or in this browser. Quick jobs have a lane of their own, so that
// findings never wait for a rulebook.

import { Lane } from "./lane.js";

export const isServer = document.documentElement.dataset.backEnd === "server";
const place = await import(isServer ? "./on_server.js" : "./in_browser.js");

export const quick = new Lane(place.python("quick"), 60);
export const slow = new Lane(place.python("slow"), 120);
export const { opening, TABLE_PAGE } = place;
export const callTable = (name, asked) => place.callTable(name, asked, quick);
