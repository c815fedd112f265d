"""What every generated Python engine needs beside its own rules.

`rulec build` copies these modules into each engine, in the order below. So they use the standard library alone,
share one namespace, and import each other only as `from rulec.runtime.x import name`.
"""

MODULES = (
    "errors",
    "sets",
    "lists",
    "shapes",
    "sentences",
    "records",
    "chance",
    "events",
    "rules",
    "refusals",
    "out_of_turn",
    "core",
    "decision",
    "progress",
    "saves",
    "views",
    "running",
    "playable",
    "game",
    "batch",
)
