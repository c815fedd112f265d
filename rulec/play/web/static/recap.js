// What the others' turns have meant for you.

import { button, html } from "./common.js";
import { counted } from "./telling.js";

const joined = (items, comma = ", ") => items.flatMap((item, at) => at ? [comma, item] : [item]);

// `onPick` is given the number of an entry, and a territory.
export function recap({ since, lost, gained, held, failed, others, landless }, teller, onPick) {
  const clause = (kind, verb, link, happenings) => {
    const foes = [...new Set(happenings.map(([, , foe]) => foe))];
    const against = (foe) =>
      html(
        "span",
        {},
        joined(
          happenings.filter((each) => each[2] === foe)
            .map(([at, land]) => button(teller.land(land), () => onPick(at, [land]))),
        ),
        foe && [` ${link} `, teller.who(foe)],
      );
    return foes.length > 0 &&
      html("span", { class: kind }, html("strong", {}, verb), " ", joined(foes.map(against), "; "), ". ");
  };
  const own = [
    clause("lost", "You lost", "to", lost),
    clause("gained", "You took", "from", gained),
    clause("held", "You held", "against", held),
    clause("failed", "You did not take", "from", failed),
  ].filter(Boolean);
  if (own.length + others.length === 0) return null;
  const taken = ([player, count], at) =>
    html("span", {}, teller.who(player), " took\u00a0", at ? `${count}` : counted(count, "territory", "territories"));
  return html(
    "p",
    { id: "recap" },
    html("small", {}, since === "turn" ? "Since your last turn: " : "Lately: "),
    own.length ? own : "You lost nothing. ",
    landless.map((player) => html("span", {}, teller.who(player), " has no territory left. ")),
    others.length > 0 && html("span", { class: "others" }, "Elsewhere, ", joined(others.map(taken)), "."),
  );
}

export function defeat({ round, land, by }, teller, isOver) {
  return html(
    "p",
    { id: "out" },
    html("strong", {}, isOver ? "You were put out. " : "You are out of the game. "),
    land && by && [teller.who(by), ` took your last territory, ${teller.land(land)}, in round ${round}. `],
    !isOver && "You can watch the rest.",
  );
}
