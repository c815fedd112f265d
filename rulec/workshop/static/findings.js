// The findings beneath the editor.

import { button, byId, capitalised, fill, html } from "../static/common.js";
import { sentence, withCode, withCommand } from "./notices.js";

export const hasErrors = (findings) => findings.some(({ severity }) => severity === "error");

export function findingList(findings, goTo) {
  const item = ({ severity, message, hint, story, at, file, line }) =>
    html(
      "li",
      { class: severity },
      at && button(`Line ${at.from[0] + 1}`, () => goTo(at), { class: "slight" }),
      html("strong", {}, `${capitalised(severity)}: `),
      withCode(sentence(message)),
      at?.file !== file && html("small", {}, html("code", {}, `${file}:${line}`)),
      [...story, hint].filter(Boolean).map((text) => html("small", {}, withCode(text))),
    );
  return html("ul", { class: "findings" }, findings.map(item));
}

function verdictOf(findings, isWhole) {
  const counts = ["error", "warning", "note"].flatMap((kind) => {
    const count = findings.filter(({ severity }) => severity === kind).length;
    return count ? `${count} ${kind}${count > 1 ? "s" : ""}` : [];
  });
  if (counts.length) return [hasErrors(findings) ? "error" : "warning", counts.join(", ")];
  return isWhole ? ["sound", "No faults found."] : ["working", "It reads well. Trying its proofs and examples…"];
}

export function showFindings({ findings = [], problem, deeper }, isWhole, goTo) {
  const [kind, verdict] = problem
    ? ["warning", `The check was not finished. ${sentence(problem)}`]
    : verdictOf(findings, isWhole);
  fill(byId("verdict"), verdict).className = kind;
  const further = deeper && !hasErrors(findings) && withCommand(["To search thousands of games too", deeper]);
  fill(byId("findings"), findings.length > 0 && findingList(findings, goTo), further && html("small", {}, further));
  fill(byId("badge"), findings.length || "").className = kind;
}
