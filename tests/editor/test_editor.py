"""The language server, over standard input and output."""

import json
import re
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities
from support import ROOT, house, write

from rulec.ir.conventions import BUILT_IN_NAMES
from rulec.irbuild.functions import FUNCTIONS

pytestmark = pytest.mark.asyncio(loop_scope="module")
SERVER = ClientServerConfig(server_command=[sys.executable, "-m", "rulec", "lsp"])

RECORDS = """\
record Levy(amount: 1..5)
record Order(source: Territory, amount: 1..9)
state orders: list of Order = []
"""


@pytest_lsp.fixture(scope="module", loop_scope="module", config=SERVER)
async def client(lsp_client: LanguageClient):
    started = await lsp_client.initialize_session(types.InitializeParams(client_capabilities("visual-studio-code")))
    lsp_client.agreed = started.capabilities
    yield
    await lsp_client.shutdown_session()


class Document:
    """`§` marks the cursor."""

    def __init__(self, client, path, text):
        self.client, self.uri, self.version = client, path.as_uri(), 1
        self.id = types.TextDocumentIdentifier(self.uri)
        before = text.partition("§")[0].split("\n")
        self.cursor = types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        item = types.TextDocumentItem(self.uri, "risk", 1, text.replace("§", ""))
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    def change(self, text):
        self.version += 1
        changes = [types.TextDocumentContentChangeWholeDocument(text)]
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(self.version, self.uri), changes))  # fmt: skip

    async def findings(self):
        while (
            told := await self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        ).uri != self.uri:
            pass
        return [(each.code, each.range.start.line, each.range.start.character) for each in told.diagnostics]

    async def offered(self):
        return {item.label for item in await self.client.text_document_completion_async(types.CompletionParams(self.id, self.cursor))}  # fmt: skip


async def test_findings_follow_the_typing_and_the_whole_check_comes_after(client, tmp_path):
    with Document(client, tmp_path / "un saved.risk", house('after turn(p):\n    say "🎲 {pp}"')) as document:
        assert await document.findings() == [("unknown-name", 3, 13)]
        document.change(house("rule forgotten = 1\n").replace("\n", "\r\n"))
        assert await document.findings() == []
        assert await document.findings() == [("unused", 2, 5)]


async def test_an_unsaved_edit_of_a_library_reaches_the_file_that_uses_it(client, tmp_path):
    write(tmp_path / "base.risk", library := 'library "Base"\nrule few = 2\n')
    with Document(client, tmp_path / "top.risk", house("use base\nreplace hand_limit = few + 3")) as top:
        assert await top.findings() == []
        with Document(client, tmp_path / "base.risk", library.replace("few", "some")):
            assert await top.findings() == [("unknown-name", 3, 21)]
        assert await top.findings() == []


@pytest.mark.parametrize(
    ("typed", "wanted", "unwanted"),
    [
        ("replace §", {"max_defence_dice", "clash", "attacking.attack"}, {"attacking", "Peru", "count"}),
        ("adjust terr§", {"territory_income"}, {"clash", "armies"}),
        ("restrict attacking.§", {"attacking.attack"}, {"territory_income"}),
        ("waive §", {"attacking.attack.garrison"}, {"attacking.attack"}),
        ("use §", {"fog_of_war", "cards"}, {"mrisk"}),
        ("§", {"replace", "rule"}, {"armies"}),
        ("after conquer(p, source, target):\n    let lost = 1\n    armies[§", {"target", "lost", "Peru", *FUNCTIONS, *BUILT_IN_NAMES}, {"replace"}),
        ("> Some §", set(), {"armies"}),
        ("trait hills: Peru\nrule x = Peru in §", {"hills", "sea_lanes"}, {"winners"}),
        ("trait §", {"sea_lanes"}, {"armies"}),
        ("trait hills:\n    Peru - §", {"Brazil"}, {"armies", "Red"}),
        (RECORDS + "rule x = §", {"Order"}, {"amount"}),
        (RECORDS + "rule x(o: Order) = o.§", {"source", "amount"}, {"armies"}),
        (RECORDS + "rule x = first(orders).am§", {"amount"}, {"armies"}),
        ('record Pair(left: Territory, right: Territory) "{§', {"left", "right"}, {"armies"}),
        ("extend Territory: Camp\nrule x = armies[§", {"Camp"}, set()),
        ("extend §", {"Territory", "battle", "attacking"}, {"armies"}),
        ("after turn(p):\n    §", {"together"}, set()),
        ("after turn(p):\n    together §", {"for"}, {"armies"}),
        ("after turn(p):\n    together for rival in Seat:\n        reserve[§", {"rival"}, set()),
        ("phase aside(p: Player) §", {"at any time"}, {"armies"}),
        ("rule x = ascending(each in Seat §", {"by"}, set()),
        ("rule x = ascending(each in Seat by §", {"each", "reserve"}, set()),
        ('show armies "Armies" §', {"as token"}, {"armies"}),
        ("show armies as §", {"token", "pieces"}, {"armies"}),
        ("kind Season: Wet, Dry\nreplace Season §", {"with"}, {"armies"}),
        ("kind Season: Wet\nreplace Season with Hot, Cold\nrule x = §", {"Hot"}, set()),
        ('example "Won":\n    expect §', {"winners"}, set()),
    ],
)  # fmt: skip
async def test_completion_offers_what_fits(client, tmp_path, typed, wanted, unwanted):
    with Document(client, tmp_path / "rule.risk", house(typed)) as document:
        offered = await document.offered()
    assert wanted <= offered and not unwanted & offered


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("replace max_attack_dice = 4\nrule x = dice_ne§eded", ["Value: 6", "number of dice that you need"]),
        ("rule x = starting§_armies\nrule (", ["60 with 2 players", "20 with 6"]),
        ("rule x = nonsense + territory_in§come(Red)", ["one army for every {territories", "classic.risk"]),
        ("rule x = reach§able(Peru, Territory)", ["reachable(start, through)", "a path inside"]),
        ("trait sea_lanes: Peru - Brazil\nrule x = sea_§lanes(Peru)", ["Sea lanes: a trait of borders", "world.risk", "rule.risk:3"]),
        ("trait hi§lls: Peru", ["`t in hills`"]),
        (RECORDS + "rule x = first(orders).amo§unt", ["amount: 1..9", "A field of Order"]),
        (RECORDS + "rule x(o: Levy) = o.amo§unt", ["amount: 1..5", "A field of Levy"]),
        (RECORDS + "rule x = Ord§er(Peru, 1)", ["record Order(source"]),
        ("extend Territory: Camp\nrule x = armies[Ca§mp]", ["a place off the map"]),
        ("after turn(p):\n    toge§ther for q in Seat:\n        reserve[q] = 1", ["at the same time"]),
        ("phase aside(p: Player) at a§ny time:", ["out of turn"]),
        ("rule x = ascending(q in Seat b§y reserve[q])", ["Sorts by"]),
        ("show armies as tok§en", ["a territory"]),
        ("extend bat§tle(fog: Bool = false):\n    conquered = fog", ["A staged battle", "and fog"]),
        ('example "Won":\n    expect winn§ers == {}', ["who have won"]),
    ],
)  # fmt: skip
async def test_hover_has_prose_and_value(client, tmp_path, typed, said):
    with Document(client, tmp_path / "rule.risk", house(typed)) as document:
        found = await client.text_document_hover_async(types.HoverParams(document.id, document.cursor))
    assert all(words in found.contents.value for words in said)


@pytest.mark.parametrize(
    ("typed", "file", "line"),
    [
        ("replace hand§_limit = 6", "cards.risk", "rule hand_limit = 5"),
        ("waive attacking.att§ack.garrison", "classic.risk", "action attack("),
        ("rule x = armies[Pe§ru]", "world.risk", "Peru at"),
        ("use fog_of§_war", "fog_of_war.risk", "house rule"),
        ("after turn(p):\n    let armies_due = 2\n    reserve[p] += armies§_due", "rule.risk", "let armies_due"),
        ("rule x = sea_la§nes(Peru)", "world.risk", "trait sea_lanes"),
        (RECORDS + "rule x = orders[1].amo§unt", "rule.risk", "record Order"),
        ("extend Territory: Camp\nrule x = armies[Ca§mp]", "rule.risk", "extend Territory"),
        ("extend bat§tle(fog: Bool = false):\n    conquered = fog", "classic.risk", "odds battle"),
    ],
)
async def test_a_definition_is_found_across_files(client, tmp_path, typed, file, line):
    write(tmp_path / "rule.risk", house(typed.replace("§", "")))
    with Document(client, tmp_path / "rule.risk", house(typed)) as document:
        found = await client.text_document_definition_async(types.DefinitionParams(document.id, document.cursor))
    [path] = (path for path in (*ROOT.glob(f"specs/**/{file}"), tmp_path / file) if path.as_uri() == found.uri)
    assert path.read_text().splitlines()[found.range.start.line].lstrip().startswith(line)


async def test_outline_and_formatting(client, tmp_path):
    text = house('rule  a=1\nchapter "War"\nextend attacking:\n  action rest:\n     done')
    with Document(client, tmp_path / "rule.risk", text) as document:
        rule, chapter = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document.id))
        [edit] = await client.text_document_formatting_async(types.DocumentFormattingParams(document.id, types.FormattingOptions(4, True)))  # fmt: skip
    assert [rule.name, chapter.name, chapter.children[0].children[0].name] == ["a", "War", "rest"]
    assert edit.new_text == house('rule a = 1\nchapter "War"\nextend attacking:\n    action rest:\n        done\n')


async def test_the_outline_has_fields_traits_places_and_battle_settings(client, tmp_path):
    lines = "record Order(source: Territory, amount: 1..9)\ntrait hills: Peru\nextend Territory: Camp\n"
    text = house(lines + "extend battle(fog: Bool = false):\n    conquered = fog")
    with Document(client, tmp_path / "rule.risk", text) as document:
        symbols = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document.id))
    named = {symbol.name: [child.name for child in symbol.children or ()] for symbol in symbols}
    assert named == {"Order": ["source", "amount"], "hills": [], "extend Territory": ["Camp"], "extend battle": []}


async def test_the_textmate_grammar_knows_every_keyword():
    keywords = set(
        re.findall(r'"([a-z]+)"', re.sub(r"(?m)^//.*", "", (ROOT / "rulec/syntax/grammar.lark").read_text()))
    )
    grammar = json.dumps(json.loads((ROOT / "editors/vscode/risk.tmLanguage.json").read_text()))
    assert keywords - set(re.findall("[a-z]+", re.sub(r"\\\\[a-z]", " ", grammar))) == set()


async def test_the_server_asks_for_whole_texts_and_a_false_line_break_undoes_no_edit(client, tmp_path):
    assert client.agreed.text_document_sync.change == types.TextDocumentSyncKind.Full
    with Document(client, tmp_path / "rule.risk", house("# a\u2028\nrule a = 1\n")) as document:
        document.change(house("# a\u2028\nrule a=2\n"))
        [edit] = await client.text_document_formatting_async(types.DocumentFormattingParams(document.id, types.FormattingOptions(4, True)))  # fmt: skip
    assert edit.new_text.endswith("\nrule a = 2\n")


@pytest.mark.parametrize(("encoding", "codec"), [("utf-8", "utf-8"), ("utf-16", "utf-16-le"), ("utf-32", "utf-32-le")])
async def test_columns_are_in_the_agreed_encoding_on_the_text_as_sent(tmp_path, encoding, codec):
    before = 'after turn(p):\n    say "🎲 e\u0301te\u0301 a\u0300 Москва {'
    column = len(before.rpartition("\n")[2].encode(codec)) // len(" ".encode(codec))
    client = await SERVER.start()
    offer = types.ClientCapabilities(general=types.GeneralClientCapabilities(position_encodings=[encoding, "utf-16"]))
    assert (await client.initialize_session(types.InitializeParams(offer))).capabilities.position_encoding == encoding
    with Document(client, tmp_path / "rule.risk", house(before + 'pp}"')) as document:
        assert await document.findings() == [("unknown-name", 3, column)]
        document.change(house(before + 'hand_limit}"'))
        found = await client.text_document_hover_async(types.HoverParams(document.id, types.Position(3, column)))
    await client.shutdown_session()
    await client.stop()
    assert "hand_limit" in found.contents.value
    assert (found.range.start.character, found.range.end.character) == (column, column + len("hand_limit"))
