"""The shipped rules that a newcomer can start from."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from pathlib import Path

from rulec.irbuild import library
from rulec.play.web.catalogue import Catalogue
from rulec.workshop.project import Json, Project
from rulec.workshop.starting import NEW_FILE, copy_of, empty_rule


def starters(catalogue: Catalogue) -> Json:
    """List an empty house rule for each shipped variant, and a copy of each shipped house rule."""
    offers = catalogue.offers()
    variants = {name: empty_rule(name) for name in library.shipped("variants")}
    house_rules = {name: copy_of(path) for name, path in library.shipped("house_rules").items()}
    shipped = {
        group: [
            {"title": offer["title"], "about": offer["about"], "project": drafts[offer["id"]].as_json()}
            for offer in offers[group]
            if offer["id"] in drafts
        ]
        for group, drafts in (("variants", variants), ("house_rules", house_rules))
    }
    return shipped | {"examples": list(examples())}


def examples() -> Iterator[Json]:
    """Yield what Help shows of the language, each as a draft to try."""
    for each in tomllib.loads(Path(__file__).with_name("examples.toml").read_text(encoding="utf-8"))["example"]:
        text = f'house rule "{each["title"]}"\namends classic\n\n{each["rule"]}'
        yield each | {"project": Project(((NEW_FILE, text),), NEW_FILE).as_json()}
