// A battle: its two territories, the latest dice in their pairs, and what each side has lost.

import { html, listed } from "./common.js";
import { die } from "./telling.js";

function dice(battle, party) {
  const { losers } = battle;
  const one = ([sides, face, unit], at) => {
    const fate = losers.length === 0 ? "" : at >= losers.length ? "spare" : losers[at] === party ? "lost" : "won";
    const words = { lost: "✕ lost", won: "wins" }[fate];
    return html("li", { class: fate }, die([sides, face]), unit && html("small", {}, unit), html("em", {}, words));
  };
  return html("ol", { class: "throw", "aria-label": `The ${party}'s dice` }, battle[party].map(one));
}

export function battleCard(battle, lands, teller, heading) {
  const origins = listed(battle.origins.map((each) => teller.land(each)));
  const unplaced = { attack: origins ? `From ${origins}` : "Attackers", defence: "Defenders" };
  const side = (party, player, place, losses) => {
    const land = lands[place], isHeld = land && !land.hidden && land.owner === player;
    const notes = [isHeld && `${land.pieces.join(" · ")} left`, losses > 0 && `${losses} lost`].filter(Boolean);
    const isTaken = party === "defence" && land?.owner && land.owner !== player;
    return (player || place || battle[party].length > 0) && html(
      "div",
      { class: `party ${party}`, style: teller.tint(player) },
      html(
        "p",
        {},
        html("strong", {}, place ? teller.land(place) : unplaced[party]),
        html("span", {}, player && [teller.who(player), " "], party === "attack" ? "attacks" : "defends"),
        html("small", {}, [...notes, ...(isTaken ? ["taken"] : [])].join(", ")),
      ),
      dice(battle, party),
    );
  };
  return html(
    "div",
    { id: "battle" },
    html("h2", {}, heading),
    side("attack", battle.attacker, battle.source, battle.losses[0]),
    side("defence", battle.defender, battle.target, battle.losses[1]),
  );
}
