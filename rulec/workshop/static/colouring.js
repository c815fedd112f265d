// Colours the text by the TextMate grammar that other editors use. Each of its rules ends with its line.

import { RangeSetBuilder } from "../parts/codemirror-state.js";
import { Decoration, ViewPlugin } from "../parts/codemirror-view.js";
import { html } from "../static/common.js";

const LONGEST_LINE = 1000;
const MILLISECONDS_A_LINE = 1000;

// These two are not modules.
const script = (src) =>
  new Promise((onload, onerror) => document.head.append(html("script", { src, onload, onerror })));

export async function colouring() {
  const scripts = ["parts/vscode-oniguruma.js", "parts/vscode-textmate.js"].map(script);
  const [rules, engine] = await Promise.all([
    fetch("parts/risk.tmLanguage.json"),
    fetch("parts/onig.wasm"),
    ...scripts,
  ]);
  const { onig, vscodetextmate } = globalThis;
  await onig.loadWASM(await engine.arrayBuffer());
  const registry = new vscodetextmate.Registry({ onigLib: Promise.resolve(onig), loadGrammar: () => rules.json() });
  const grammar = await registry.loadGrammar("source.risk");

  function marks({ state, visibleRanges }) {
    const built = new RangeSetBuilder();
    let next = 0;
    for (const { from, to } of visibleRanges) {
      for (next = Math.max(next, from); next <= to;) {
        const line = state.doc.lineAt(next), text = line.text.slice(0, LONGEST_LINE);
        for (const { startIndex, endIndex, scopes } of grammar.tokenizeLine(text, null, MILLISECONDS_A_LINE).tokens) {
          const end = Math.min(endIndex, text.length);
          const mark = Decoration.mark({ class: scopes.at(-1).split(".").slice(0, 2).join("-") });
          if (scopes.length > 1 && startIndex < end) built.add(line.from + startIndex, line.from + end, mark);
        }
        next = line.to + 1;
      }
    }
    return built.finish();
  }

  const plugin = (view) => ({
    marks: marks(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.marks = marks(view);
    },
  });
  return ViewPlugin.define(plugin, { decorations: (own) => own.marks });
}
