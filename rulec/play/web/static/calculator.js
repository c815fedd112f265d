// The odds of a battle, with the settings that the spec gives it. Picking two territories fills them in.

import { button, fill, html, isSame, option } from "./common.js";

const USUAL_SIZES = { attack: 5, defend: 3 };

function control({ name, label, value, options, min, max }) {
  const id = name in USUAL_SIZES ? name : `setting-${name}`;
  const input = options
    ? html("select", { id }, options.map(([, words], at) => option(at, words)))
    : html("input", min === undefined ? { id, type: "checkbox" } : { id, type: "number", required: true, min, max });
  const get = () => options ? options[input.value][0] : min === undefined ? input.checked : input.valueAsNumber;
  const set = (to) => {
    if (options) input.value = options.findIndex(([each]) => isSame(each, to));
    else input[min === undefined ? "checked" : "value"] = to;
  };
  set(name in USUAL_SIZES ? Math.max(min, Math.min(max, USUAL_SIZES[name])) : value);
  return { name, label, input, get, set, element: html("label", {}, label, input) };
}

export class Calculator {
  constructor(holder, { ask }) {
    Object.assign(this, { holder, ask, asked: 0, lands: {} });
    this.output = html("output", { id: "calculated" });
    this.form = html("form", { onsubmit: (event) => event.preventDefault() }, this.output);
    this.source = html("select", { id: "odds-source", onchange: () => this.chooseSource() });
    this.target = html("select", { id: "odds-target", onchange: () => this.fillIn() });
    this.picker = button("", () => this.wait(this.awaited ? null : this.source), { id: "odds-pick" });
    this.wait(null);
    fill(holder, html("summary", {}, "Odds of a battle"), this.form);
    holder.ontoggle = () => holder.open && !this.controls ? this.build() : this.wait(null);
  }

  draw(screen) {
    this.holder.hidden = !screen.has_odds;
    const before = this.screen;
    this.screen = screen;
    if (!this.controls) return;
    if (before.player !== screen.player) return this.forget(); // what one person saw is not for the next
    const ends = [this.source.value, this.target.value];
    if (this.holder.open && ends.some((end) => !isSame(before.lands[end], screen.lands[end]))) this.fillIn();
  }

  forget() {
    this.asked++;
    this.controls = null;
    this.holder.open = false;
    fill(this.form, fill(this.output));
  }

  async build() {
    await this.answer(this.ask("calculator"), ({ settings, lands }) => {
      this.lands = lands;
      this.controls = settings.map(control);
      for (const { input } of this.controls) input.oninput = () => this.calculate();
      const places = [html("label", {}, "From", this.source), html("label", {}, "Against", this.target), this.picker];
      this.offer(this.source, Object.keys(lands));
      this.offer(this.target, []);
      fill(this.form, Object.keys(lands).length > 0 && places, this.controls.map((each) => each.element), this.output);
      this.calculate();
    });
  }

  offer(menu, names) {
    const label = (name) => this.lands[name].label;
    const sorted = names.toSorted((a, b) => label(a).localeCompare(label(b)));
    fill(menu, option("", "Choose…"), sorted.map((name) => option(name, label(name))));
    menu.disabled = !names.length;
  }

  chooseSource() {
    const holder = (name) => this.screen.lands[name]?.owner, source = this.source.value;
    this.foes = (this.lands[source]?.neighbours ?? []).filter((name) => holder(name) !== holder(source));
    this.offer(this.target, this.foes);
    if (source && !this.foes.length) fill(this.output, `${this.lands[source].label} borders no other side.`);
  }

  wait(menu) {
    this.awaited = menu;
    const what = menu === this.source ? "the attacker's" : "the defender's";
    fill(this.picker, menu ? `Pick ${what} territory… (cancel)` : "Pick the two on the map");
  }

  // Takes a territory that was picked on the map, if one is awaited, and says whether it was.
  pick(name) {
    if (!this.awaited) return false;
    if (this.awaited === this.target && this.foes.includes(name)) {
      this.target.value = name;
      this.wait(null);
      this.fillIn();
    } else {
      this.source.value = name;
      this.chooseSource();
      this.wait(this.target);
    }
    return true;
  }

  fillIn() {
    if (!this.target.value) return;
    const found = this.ask("battle_settings", { source: this.source.value, target: this.target.value });
    this.answer(found, ({ settings, chance }) => {
      for (const { name, set } of this.controls) if (name in settings) set(settings[name]);
      this.tell(chance);
    });
  }

  calculate() {
    this.target.value = ""; // these figures are no longer the board's
    const wrong = this.controls.find(({ input }) => !input.validity.valid);
    if (wrong) {
      this.asked++;
      return fill(this.output, `${wrong.label}: give a whole number from ${wrong.input.min} to ${wrong.input.max}.`);
    }
    const { attack, defend, ...settings } = Object.fromEntries(this.controls.map(({ name, get }) => [name, get()]));
    this.answer(this.ask("odds", { attack, defend, settings }), ({ chance }) => this.tell(chance));
  }

  tell(chance) {
    fill(this.output, "The attacker wins ", html("strong", {}, chance));
  }

  // Only the latest request is heeded.
  async answer(request, use) {
    const nth = ++this.asked;
    fill(this.output, "Working it out…");
    try {
      const found = await request;
      if (nth === this.asked) use(found);
    } catch (error) {
      if (nth === this.asked) fill(this.output, error.message);
    }
  }
}
