"""One small map in each format: two continents, five territories, and a one-way border from Øy to Zoë's Ness."""

import json

DOMINATION = """; Drawn for these tests
name Outer Isles

[files]
crd isles.cards

[continents]
North_Shore 2 red
Skerry 0 #00ff00

[countries]
1 Zoë's_Ness 1 10 10
2 Holm 1 30 10
3 Skerry 2 20 20
4 4th_Stack 2 10 40
7 Øy 2 30 40

[borders]
1 2 3
2 1 3
3 1 2 4
4 3 7
7 4 1
"""
CARDS = "[cards]\nCannon 1\nCannon 2\nCannon 3\nInfantry 4\nInfantry 7\nwildcard\nwildcard\n"
CONQUEST = """[Map]
author=These tests

[Continents]
North Shore=2
Skerry=0

[Territories]
Zoë's Ness,10,10,North Shore,Holm,Skerry
Holm,30,10,North Shore,Zoë's Ness,Skerry

Skerry,20,20,Skerry,Zoë's Ness,Holm,4th Stack
4th Stack,10,40,Skerry,Skerry,Øy
Øy,30,40,Skerry,4th Stack,Zoë's Ness
"""
LANDS = [
    (1, "Zoë's Ness", 10, 10, [2, 3]),
    (2, "Holm", 30, 10, [1, 3]),
    (3, "Skerry", 20, 20, [1, 2, 4]),
    (4, "4th Stack", 10, 40, [3, 7]),
    (7, "Øy", 30, 40, [4, 1]),
]


def country(number, name, x, y, others):
    corners = f"{x},{-y} {x},{-y} {x + 4},{-y} {x + 8},{-y} {x},{8 - y}"
    return f"""<country>
    <id>{number}</id><name>{name}</name>
    <adjoining>{",".join(map(str, others))}</adjoining>
    <armylocation>{x},{-y}</armylocation><polygon>{corners}</polygon>
</country>
"""


LUX = f"""<?xml version="1.0" encoding="UTF-8"?>
<luxboard><title>Outer Isles</title>
<continent><continentname>North Shore</continentname><bonus>2</bonus>
{"".join(country(*land) for land in LANDS[:2])}</continent>
<continent><continentname>Skerry</continentname><bonus>0</bonus>
{"".join(country(*land) for land in LANDS[2:])}</continent>
<line><position>1,1 2,2</position></line>
</luxboard>
"""


def warzone(bonuses=(("North Shore", 2, [1, 2]), ("Skerry", 0, [3, 4, 7]))):
    territories = [
        {"id": str(at), "name": name, "coords": f"{x},{y}", "connectedTo": to} for at, name, x, y, to in LANDS
    ]
    bonuses = [{"id": at, "name": name, "value": str(value), "territoryIDs": ids} for at, (name, value, ids) in enumerate(bonuses)]  # fmt: skip
    return json.dumps({"map": {"name": "Outer Isles", "territories": territories, "bonuses": bonuses}}, indent=2, ensure_ascii=False)  # fmt: skip


FORMATS = {"Domination": DOMINATION, "Conquest": CONQUEST, "Lux": LUX, "Warzone": warzone()}
