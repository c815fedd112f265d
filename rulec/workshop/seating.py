"""Whether the rules can be played, and by whom."""

from __future__ import annotations

from rulec.check.refusing import refuse_if_faulty
from rulec.engine.toolchain import compilers
from rulec.ir.conventions import SEARCH
from rulec.play.opponents import seats_on_offer
from rulec.play.table_rules import table_rules_of
from rulec.workshop.project import Json, Project, opened


def seating(project: Project, _: Json) -> Json:
    stack, rules = opened(project)
    refuse_if_faulty(stack, rules)
    table_rules = table_rules_of(stack)
    bots = [bot for bot in table_rules.bots_on_offer if bot != SEARCH or compilers()]
    return {"title": rules.full_title, "command": project.command("serve"), **seats_on_offer(table_rules, bots)}
