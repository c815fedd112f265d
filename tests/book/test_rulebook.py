import re
from html.parser import HTMLParser
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from reading import book, pages, unlinked
from support import ROOT, TESTS, VARIANTS, house, run, run_json, sampled, write

from rulec.book import compose, passages
from rulec.book.pictures.geometry import geometry
from rulec.irbuild import analysis, loading

CLASSIC = (ROOT / "generated/classic.md").read_text()


def test_classic_is_in_the_order_of_play_with_the_engines_values():
    assert re.findall(r"(?m)^## (.*)", CLASSIC) == [
        "The goal", "Components", "The map", "Setting up", "A turn", "Reinforcements", "Cards", "Attacking",
        "Fortifying", "Winning", "Quick reference", "Rulings", "Glossary", "Borders",
    ]  # fmt: skip
    assert "| Starting armies | 60 | 40 | 30 | 24 | 20 |" in CLASSIC
    assert "| 5 | 12 |\n| 6 | 15 |\n| 7 | 20 |\n| 8 | 25 |\n| each after that | 5 more |" in CLASSIC
    assert "| 3 | 92% | 66% | 47% |" in CLASSIC


@pytest.mark.parametrize("name", VARIANTS)
def test_a_generated_book_has_its_pictures_and_links_and_no_identifiers(name):
    text = (ROOT / "generated" / f"{name}.md").read_text()
    anchors = {*re.findall(r'<a id="([^"]+)"', text)}
    anchors |= {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^## (.*)", text)}
    assert set(re.findall(r"\]\(#([^)]+)\)", text)) <= anchors
    pictures = set(re.findall(r"!\[[^]]*\]\(([^)]+)\)", text))
    assert {f"{name}_pictures/{path.name}" for path in (ROOT / "generated" / f"{name}_pictures").iterdir()} == pictures
    assert all(ElementTree.parse(ROOT / "generated" / picture).getroot().tag.endswith("svg") for picture in pictures)
    assert re.findall(r"\w*(?:\\_|[a-z][A-Z])\w*|does not describe", re.sub(r"\]\([^)]*\)", "", text)) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", sampled(VARIANTS, "classic", "mrisk", "neutral_army"))
def test_each_setting_changes_the_book_and_leaves_no_stale_number(name):
    def told(*settings):
        rules = analysis.analyse(loading.load(name, [], settings, None))
        runner = compose.runner_for(rules, examples=False)
        texts = {(p.note.span if p.note else p.section.span): str(p.content) for p in passages.passages(runner)}
        # A pointer to a hook has the hook's place, and quotes nothing.
        return {span: text for span, text in texts.items() if not span.text.startswith(("before ", "after "))}

    rules, before = analysis.analyse(loading.load(name, [], [], None)), told()
    settings = [rule for rule in rules.rules.values() if rule.setting and (rule.span.source is rules.span.source or name == "classic" or rule.name in NOT_IN_CLASSIC)]  # fmt: skip
    assert settings
    for setting in settings:
        new = 23 if setting.name == "neutral_goal" else 97
        after = told(f"{setting.name}={new}")
        assert any(re.search(rf"\b{new}\b", text) for text in after.values()), setting.name
        quoting = [span for span in before if re.search(rf"\{{[^}}]*\b{setting.name}\b", span.text)]
        assert all(after[span] != before[span] for span in quoting), setting.name
    # A number that is written out cannot follow a setting. Those that are left are no setting's.
    prose = [note for section in rules.sections for note in section.notes]
    written = {
        n for note in prose for part in note.text.parts if isinstance(part, str) for n in re.findall(r"\d+", part)
    }
    assert written <= {
        "diplomatic_wars": {"1", "2", "5", "6"},
        "mrisk": {"3", "0", "1"},
        "neutral_army": {"1", "18", "24"},
    }.get(name, {"1"})


NOT_IN_CLASSIC = ("wide_empire", "strong_empire", "strong_garrison")


@pytest.mark.slow
def test_a_setting_changes_the_text_the_reference_and_the_odds_and_is_marked(folder):
    text = book("--set", "max_defence_dice=3")
    assert "**Our setting:** The defender commits from 1 to 3, but" in text and "The defender commits 1 to 3." in text
    assert "1 to 2" not in text and "| 3 | 92% | 66% | 33% |" in text  # 0.3316, as with three defence dice


def test_replaced_prose_goes_and_the_new_stands_in_its_place_marked(folder):
    text = book("--with", "dealt_territories", "--with", "blizzards", "--with", "round_limit")
    assert "an empty territory" in CLASSIC and "an empty territory" not in unlinked(text)
    order = [
        "round 20 ends",
        "## Setting up",
        "territories freeze",
        "**Dealt territories:** Nobody chooses",
        "## A turn",
    ]
    assert sorted(order, key=text.index) == order


def test_rules_without_prose_are_put_into_words(folder):
    lines = """
        adjust territory_income(p) = max(3, it)
        adjust continent_income(p) = it + (2 if round > 5 else 0)
        replace attacker_wins(attack, defence) = attack >= defence
        replace set_value(n) = table n:
            ..3 -> 5
            else -> 8 if n < 10 else 100
        replace most_defenders(t) = table armies[t]:
            ..4 -> 1
            5.. -> 2
        restrict attacking.attack:
            require truce "Nobody attacks in the first round": round > 1
        remove fortifying.fortify
        after conquer(p, source, target):
            armies[target] += 1
    """
    text = book("--with", write("bare.risk", house(lines)))
    for sentence in (
        "But the number of armies that a player receives for territories is at least 3.",
        "But the number of armies that a player receives for continents goes up by 2 if the number of the round is more",
        "The attacker wins a pair of dice when, and only when, the number from the attacker's dice is at least the",
        "Nobody attacks in the first round.",
        "You can no longer choose to fortify.",
        "After a conquest, the number of armies in the target goes up by 1.",
    ):
        assert f"**Trial:** {sentence}" in text
    assert (
        "| 1 to 3 | 5 |\n| 4 to 9 | 8 |\n| 10 or more | 100 |" in text
        and "| 4 or less | 1 |\n| 5 or more | 2 |" in text
    )
    assert "defender wins" not in text and "neighbouring territory of yours" not in text
    assert not {"undocumented", "stale-prose"} & {f["code"] for f in run_json("check", "bare.risk")["findings"]}


def test_a_table_without_prose_is_printed_and_what_it_overturns_is_gone(folder):
    lines = """
        rule slope(t: Territory) = table t:
            Peru, Ural -> 2
            else       -> 0
        adjust most_attackers(source, target) = max(1, it - slope(target))
        adjust fewest_moving_in(source, target) = 1
        replace max_defence_dice = 1
        replace hand[p] seen by Player
        waive reinforcing.trade.early
    """
    text = book("--with", write("bare.risk", house(lines)))
    assert "| Peru or Ural | 2 |\n| any other | 0 |" in text and "apply only in certain places" in text
    assert "armies that must move into a conquered territory is 1." in text and "The defender commits 1, but" in text
    assert not any(old in text for old in ("You must move in at least", "cards are secret", "only before the first"))


@pytest.mark.slow
def test_the_handout_is_one_page_with_old_beside_new_and_nothing_else(folder):
    options = ["--with", "attacker_wins_ties", "--with", "secret_missions", "--set", "hand_limit=6", "--changes"]
    text = book(*options)
    assert re.search(r"\| [^|]*the defender wins a tie. \| [^|]*the attacker wins a tie", text)
    assert "| For 2 to 6 players. | For 3 to 6 players. |" in text and "Fortifying" not in text
    run("book", "classic", "-o", "handout.pdf", *options)
    [page] = pages("handout.pdf")
    assert "with 5 cards" in page and "with 6 cards" in page
    assert run("book", "classic", "-o", "none.md", "--changes").exit_code == 2


def test_letters_that_no_font_has_are_told_of(folder):
    spec = write("rare.risk", house("replace hand_limit = 6", "Ωé \U0003134a"))
    result = run("book", spec, "--changes", "-o", "rare.pdf")
    assert result.exit_code == 0 and "has \U0003134a, so they print as boxes" in result.stderr


@pytest.mark.parametrize("letter", "Ԥ℡ǅԦЖ")
def test_a_letter_is_printed_or_told_of(folder, letter):
    result = run("book", write("rare.risk", house("replace hand_limit = 6", f"A{letter}A")), "--changes", "-o", "a.pdf")
    printed = pypdf.PdfReader("a.pdf").pages[0].extract_text()
    assert letter in printed or f"has {letter}, so they print as boxes" in result.stderr


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.ids, self.links, self.text = set(), set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.ids |= {value for key, value in attributes if key == "id"}
        self.links |= {value for key, value in attributes if key in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def test_markup_in_names_and_prose_stays_text_in_every_format(folder):
    board = 'map "<i>Isles</i>":\n    Ness "<script>x</script>" borders Holm\n    Holm "#panic() $ & ]"'
    options = ["--with", TESTS / "cases/awkward_names.risk", "--map", write("isles.risk", board)]
    prose = 'hold """quotes""", a \\ backslash, */, <script>, #hash, $dollar and 100% of 1.'
    assert r'hold """quotes""", a \\ backslash, \*/, \<script\>, \#hash, \$dollar and 100% of 1.' in book(*options)
    assert "<script>x</script>" in "".join(ElementTree.parse("book_pictures/map.svg").getroot().itertext())
    for name in ("book.html", "book.pdf"):
        assert run("book", "classic", "-o", name, *options).exit_code == 0
    page = Page(Path("book.html").read_text())
    assert prose in page.text and "script" not in page.tags and {f"#{name}" for name in page.ids} >= page.links
    printed = pages("book.pdf")
    assert prose in " ".join(printed) and "#panic() $ & ]" in " ".join(printed)
    [reference] = (text for text in printed if text.startswith("Quick reference"))
    assert "The last player left wins" in reference


@pytest.mark.parametrize(
    "drop", ["", r"\s+outline .*", r"\s+outline .*| at -?\d+, -?\d+"], ids=["outlines", "positions", "borders"]
)
def test_no_names_overlap_on_a_map_and_every_border_shows(tmp_path, drop):
    text = re.sub(drop, "", (ROOT / "specs/maps/world.risk").read_text())
    board = analysis.analyse(loading.load("classic", [], [], write(tmp_path / "map.risk", text))).board
    drawn = geometry(board)
    for a, b in combinations(drawn.lands, 2):
        assert any(abs(a.centre[i] - b.centre[i]) >= (a.size[i] + b.size[i]) / 2 for i in (0, 1)), (a.lines, b.lines)
    shores = [{point for ring in land.outlines for point in ring} for land in drawn.lands]
    touching = [(a, b) for a, b in combinations(range(42), 2) if shores[a] & shores[b]]
    assert all(board.neighbours.values[a] >> b & 1 for a, b in touching)
    joined = sum(len(shores[a] & shores[b]) > 1 for a, b in touching)
    assert joined + sum(0.5 if link.leads_to or link.tag else 1 for link in drawn.links) == 83
