// Which side and which page are showing. A phone has room for one side at a time.

import { byId } from "../static/common.js";
import { forThisTab } from "./keeping.js";

const tabs = [...byId("tabs").children];
const sides = [...byId("sides").children];

export class Layout {
  #state = { side: "read", pane: "rulebook", isWide: false, ...forThisTab.get("layout") };
  #lastRead = "rulebook";

  // `turned()` is told when another page is to be shown.
  constructor(turned) {
    this.turned = turned;
    for (const tab of tabs) tab.onclick = () => this.set({ side: "read", pane: tab.dataset.pane });
    byId("tabs").onkeydown = ({ key, target }) => {
      const shown = tabs.filter((tab) => tab.offsetParent);
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) shown.at((shown.indexOf(target) + step) % shown.length).focus();
    };
    sides[0].onclick = () => this.write();
    sides[1].onclick = () => this.set({ side: "read", pane: this.#lastRead });
    sides[2].onclick = () => this.set({ side: "read", pane: "play" });
    byId("widen").onclick = () => this.set({ isWide: !this.#state.isWide });
    this.#draw();
  }

  get pane() {
    return this.#state.pane;
  }

  write() {
    this.set({ side: "write", isWide: false });
  }

  set(changes) {
    const before = this.pane;
    forThisTab.set("layout", Object.assign(this.#state, changes));
    this.#draw();
    if (this.pane !== before) this.turned();
  }

  #draw() {
    const { side, pane, isWide } = this.#state;
    if (pane !== "play") this.#lastRead = pane;
    Object.assign(document.body.dataset, { side, pane, wide: isWide });
    byId("widen").ariaPressed = isWide;
    byId("widen").title = isWide ? "Show the editor" : "Hide the editor";
    byId("pane").setAttribute("aria-labelledby", `tab-${pane}`);
    for (const tab of tabs) {
      Object.assign(tab, { ariaSelected: tab.dataset.pane === pane, tabIndex: tab.dataset.pane === pane ? 0 : -1 });
    }
    const current = side === "read" && pane === "play" ? "play" : side;
    for (const each of sides) each.ariaPressed = each.dataset.side === current;
  }
}
