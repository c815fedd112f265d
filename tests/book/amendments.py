"""An amendment with no prose for each name that a game offers, made from what `rulec show` lists."""

import re

from support import run_json

NEW_VALUES = {
    "Bool": "not it",
    "Number": "it + 1",
    "set of Territory": "it - {Peru}",
    "set of Player": "it - {Blue}",
    "set of Continent": "it - {Asia}",
    "list of Player": "descending(q in it by reserve[q])",
    "Player": "Blue",
    "Territory": "Peru",
    "Symbol": "cavalry",
}
STARTS = {"Bool": "true", "Number": "2", "list of Number": "[2]", "set of Card": "{Peru}", "Player": "Blue"}


def type_in(signature):
    written = signature.rpartition(": ")[2].removesuffix("?")
    return re.sub(r"Count$|-?\d+\.\.(-?\d+)?$", "Number", written)


def bare_amendments(spec):
    for entry in run_json("show", spec)["names"]:
        name, what, signature = entry["name"], entry["what"], entry["signature"]
        if what == "setting":
            value = signature.partition(" = ")[2]
            yield name, f"replace {name} = {int(value) + 1}" if value.isdigit() else f"adjust {name} = it + 1"
        elif what == "rule":
            yield name, f"adjust {name} = {NEW_VALUES[type_in(signature)]}"
        elif what == "state":
            yield name, f"replace {name} = {STARTS[type_in(signature)]}"
        elif what == "kind":
            yield name, f"extend {name}: Joker"
        elif what in ("step", "phase", "action"):
            yield name, f"after {name}:\n    armies[Peru] += die(6)"
            if what != "phase":
                yield name, f"replace {name}:\n    armies[Peru] += 1" + "\n    done" * (what == "action")
            if what == "action":
                yield name, f"remove {name}"
