// CodeMirror, with rulec's findings, completion and hover. Python counts places as [line, column], from 0.

import { acceptCompletion, autocompletion, startCompletion } from "../parts/codemirror-autocomplete.js";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, undo } from "../parts/codemirror-commands.js";
import { bracketMatching, indentService, indentUnit } from "../parts/codemirror-language.js";
import { lintGutter, setDiagnostics } from "../parts/codemirror-lint.js";
import { Annotation, EditorState } from "../parts/codemirror-state.js";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "../parts/codemirror-view.js";
import { button, html } from "../static/common.js";
import { colouring } from "./colouring.js";
import { withCode } from "./notices.js";

const fromElsewhere = Annotation.define();
const SIGNS = [...':=()[]{}">_'];
const SEVERITIES = { error: "error", warning: "warning", note: "info" };

function placeOf(doc, offset) {
  const line = doc.lineAt(offset);
  return [line.number - 1, offset - line.from];
}

function offsetOf(doc, [number, column]) {
  const line = doc.line(Math.min(number + 1, doc.lines));
  return Math.min(line.from + column, line.to);
}

// A new line keeps the indent of the one above, and goes further in after a colon.
function indentation(context, offset) {
  const { text } = context.lineAt(offset, -1);
  return text.search(/\S|$/) + (/^[^>#]*:\s*$/.test(text) ? context.unit : 0);
}

// A line that wraps goes on further in than it began, so that blocks keep their shape.
const hangingIndents = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at), hang = Math.min(text.search(/[^ ]|$/), 16) + 2;
    const style = `padding-left: calc(${hang}ch + 4px); text-indent: -${hang}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(marks);
});

export class Editor {
  #states = new Map(); // of the files that are not showing
  #extensions;
  file;

  // `ask(job, more)` asks Python about the open project, and `edited(file, text)` is told of each edit.
  static async make(parent, ask, edited) {
    return new Editor(parent, ask, edited, await colouring());
  }

  constructor(parent, ask, edited, colours) {
    this.ask = (job, doc, offset) => ask(job, { file: this.file, at: placeOf(doc, offset) });
    const isOwn = (transaction) => transaction.docChanged && !transaction.annotation(fromElsewhere);
    const tab = { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess };
    this.#extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), history(), bracketMatching(), colours, hangingIndents],
      [EditorView.lineWrapping, indentUnit.of("    "), indentService.of(indentation)],
      EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
      // Enter always begins a line, since a suggestion may arrive just as it is pressed.
      autocompletion({ override: [(context) => this.#complete(context)], icons: false, selectOnOpen: false }),
      hoverTooltip((view, offset) => this.#explain(view.state.doc, offset), { hideOnChange: true }),
      keymap.of([tab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        "aria-label": "The rule. To leave it, press Escape and then Tab",
        tabindex: 0,
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some(isOwn)) edited(this.file, state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent });
  }

  forget() {
    this.#states.clear();
    this.file = undefined;
  }

  show({ name, text }) {
    if (name !== this.file) {
      this.#states.set(this.file, this.view.state);
      this.view.setState(this.#states.get(name) ?? EditorState.create({ doc: text, extensions: this.#extensions }));
      this.file = name;
    }
    this.replace(text, fromElsewhere.of(true));
  }

  replace(text, annotations = []) {
    const { doc, selection } = this.view.state;
    if (text === doc.toString()) return;
    const anchor = Math.min(selection.main.head, text.length);
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, selection: { anchor }, annotations });
  }

  // Add an amendment at the end, with the part to be written over selected.
  append({ before, blank, after }) {
    const { doc } = this.view.state, from = doc.toString().trimEnd().length;
    const anchor = from + 2 + before.length;
    const changes = { from, to: doc.length, insert: `\n\n${before}${blank}${after}\n` };
    this.view.dispatch({ changes, selection: { anchor, head: anchor + blank.length }, scrollIntoView: true });
    this.view.focus();
  }

  goTo({ from, to = from }) {
    const [anchor, head] = [from, to].map((place) => offsetOf(this.view.state.doc, place));
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }

  mark(findings) {
    const { state } = this.view;
    const marks = findings.filter(({ at }) => at?.file === this.file).map(({ at, severity, message, hint }) => ({
      from: offsetOf(state.doc, at.from),
      to: offsetOf(state.doc, at.to),
      severity: SEVERITIES[severity],
      message,
      renderMessage: () => html("div", {}, withCode(message), hint && html("small", {}, withCode(hint))),
    }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  // A phone has no Tab and no pointer to hover with, and keeps signs out of reach. `show` is given an explanation.
  keys(show) {
    const { view } = this;
    const key = (label, press, name) =>
      button(label, press, { "aria-label": name, onmousedown: (event) => event.preventDefault() });
    const explain = async () =>
      show((await this.#explain(view.state.doc, view.state.selection.main.head))?.create().dom);
    return [
      key("⇥", () => indentMore(view), "Indent"),
      key("⇤", () => indentLess(view), "Unindent"),
      key("Undo", () => undo(view)),
      key("Suggest", () => (view.focus(), startCompletion(view))),
      key("Explain", explain),
      SIGNS.map((sign) => key(sign, () => view.dispatch(view.state.replaceSelection(sign)))),
    ];
  }

  async #complete(context) {
    if (!context.explicit && !context.matchBefore(/[\p{L}_.][\p{L}\p{N}_]*$/u)) return null;
    const { from, options } = await this.ask("complete", context.state.doc, context.pos);
    if (!options?.length) return null;
    const shown = options.map((option) => ({ ...option, info: option.info || undefined }));
    return { from: offsetOf(context.state.doc, from), options: shown, validFor: /^[\p{L}\p{N}_]*$/u };
  }

  async #explain(doc, offset) {
    const { from, to, code, paragraphs } = await this.ask("explain", doc, offset);
    if (!paragraphs) return null;
    const words = paragraphs.map((text) => html("p", {}, withCode(text)));
    const dom = html("div", { class: "explanation" }, code && html("pre", {}, code), words);
    return { pos: offsetOf(doc, from), end: offsetOf(doc, to), create: () => ({ dom }) };
  }
}
