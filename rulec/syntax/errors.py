"""Syntax errors in plain words: what was being read, what is wrong, and what to try."""

from collections.abc import Sequence
from itertools import takewhile

from rulec.findings import Finding, did_you_mean, listed
from rulec.source import Source, Span
from rulec.syntax.spelling import sign_in_a_name
from rulec.syntax.tokens import Token

RESERVED = frozenset({"and", "or", "not", "in", "if", "else", "for", "true", "false", "none"})

# By the first word of a line: how such a line goes.
SETTING_VERBS = ("set", "change", "make")
SAMPLES = {
    "variant": 'variant "My game"',
    "house": 'house rule "My rule"',
    "library": 'library "Cards"',
    "extends": "extends classic",
    "amends": "amends classic",
    "use": "use world",
    "players": "players 2..6",
    "side": "side Neutral",
    "hideable": "hideable frontier, survivors",
    "show": 'show gold "Treasury"',
    "chapter": 'chapter "Attacking"',
    "kind": "kind Weather: sun, rain",
    "record": "record Order(source: Territory, target: Territory, amount: Count)",
    "trait": "trait sea_lanes: Alaska - Kamchatka, Brazil - NorthAfrica",
    "together": "together for p in survivors:",
    "map": 'map "Islands":',
    "continent": "continent North bonus 2:",
    "state": "state gold[Player]: Count = 0",
    "rule": "rule income(p: Player) = count(holdings(p)) // 3",
    "public": "public rule hand_size(p: Player) = count(hand[p])",
    "step": "step harvest(p: Player):",
    "phase": "phase trading(p: Player):",
    "action": "action raid(target in holdings(p)):",
    "invariant": 'invariant "Gold is scarce": sum(gold[p] for p in Player) <= 100',
    "example": 'example "Ties go to the defender":',
    "strategy": "strategy cautious:",
    "replace": "replace max_defence_dice = 3",
    "adjust": "adjust territory_income(p) = max(3, it)",
    "before": "before turn(p):",
    "after": "after conquer(p, source, target):",
    "restrict": "restrict attacking.attack:",
    "waive": "waive attacking.attack.garrison",
    "extend": "extend fortifying:",
    "remove": "remove fortifying.fortify",
    "ruling": 'ruling "Cards stay secret."',
    "brief": 'brief "Ties go to the defender."',
    "term": 'term "Set": "Three cards that can be traded for armies."',
    "headings": 'headings "Set", "Armies"',
    "component": 'component "{count(Seat)} commander figures"',
    "prompt": 'prompt target "Where do you place armies?"',
    "called": 'called "the armies that {p} receives"',
    "about": "about most_attackers, fewest_attackers",
    "reword": 'reword "The last player left wins"',
    "drop": 'drop "The last player left wins"',
    "confirm": 'confirm "The last player left wins"',
    "move": 'move "Your cards are secret" after "The deck has"',
    "odds": "odds battle(attack: 1.., defend: 1..) by baseline:",
    "measure": 'measure sets "Sets traded" = sets_traded',
    "assume": 'assume "This rule needs six continents": count(Continent) == 6',
    "until": "until conquer",
    "outcome": "outcome armies[source] - 1, armies[target]",
    "allow": 'allow never-reached "Only larger maps have fifty territories"',
    "require": 'require truce "Nobody attacks in the first round": round > 1',
    "let": "let loser = owner[target]",
    "ask": 'ask p "How many?" amount in 1..3',
    "say": 'say "{p} takes {target}"',
    "if": "if armies[t] > 1:",
    "for": "for t in holdings(p):",
    "while": "while reserve[p] > 0:",
    "repeat": "repeat 3:",
    "win": "win p then rank q by count(holdings(q))",
    "rank": "rank q by count(holdings(q))",
    "dice": "dice 6, 4, 1",
    "choose": "choose 3, Peru, true",
    "expect": "expect armies[Peru] == 1",
}
WORDING = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": "text in double quotes",
    "_NL": "the end of the line",
    "_INDENT": "an indented line below it",
}
OPERATORS = {"+", "-", "*", "//", "%", "|", "&", "..", "==", "!=", "<", "<=", ">", ">=", "and", "or", "not", "if"}


def unexpected(source: Source, tokens: Sequence[Token], at: int, accepted: set[str]) -> Finding:
    """Word a syntax error.

    `accepted` has the words and symbols that could stand at `tokens[at]`, and the names of other terminals.
    """
    token = tokens[at]
    span = Span(source, token.start, token.end)
    if sign := _sign_in_a_name(tokens, at):
        return sign_in_a_name(Span(source, sign.start, sign.end))
    if token.continues and ":" in accepted:
        end = tokens[at - 1].end
        hint = "A line that opens an indented block ends with a colon."
        return Finding("syntax", "A `:` is missing at the end of this line", Span(source, end, end), hint)
    if token.continues and "_NL" in accepted:
        hint = "A deeper line continues the one above. If this is a new line, take the extra indentation away."
        return Finding("syntax", "This line is indented further than the one above", span, hint)
    if at == 0 and "rule" in accepted:
        return _not_a_declaration(tokens, span, accepted)
    if token.type == "PROSE":
        hint = "Prose goes above a declaration or an action. For a remark here, start the line with `#`."
        return Finding("syntax", "Prose cannot stand here", span, hint)
    if token.type == "_DEDENT" or (token.type == "_NL" and "_INDENT" in accepted) or accepted == {"_INDENT"}:
        end = tokens[at - 1].end
        return Finding("syntax", "I expected an indented line below this one", Span(source, end, end))
    if accepted == {"_DEDENT"}:
        hint = "Join conditions with `and`, or indent this line further to continue the one above."
        return Finding("syntax", "Only one condition can stand here", span, hint)
    found = WORDING["_NL"] if token.type == "_NL" else "an indented line" if not token.text else f"`{span.brief}`"
    message = f"I expected {_describe(accepted)} here, but found {found}"
    return Finding("syntax", message, span, _hint(tokens, at, accepted))


def _sign_in_a_name(tokens: Sequence[Token], at: int) -> Token | None:
    """Find a sign that is written onto the end of a name, where no operator can stand."""
    sign = tokens[at]
    before = tokens[at - 1]
    is_joined = at > 0 and before.type == "NAME" and before.end == sign.start
    return sign if is_joined and sign.text in ("-", ".", "&", "+") else None


def _not_a_declaration(tokens: Sequence[Token], span: Span, accepted: set[str]) -> Finding:
    token = tokens[0]
    words = [each.text for each in takewhile(lambda each: each.type == "NAME", tokens)]
    is_assignment = bool(words) and tokens[len(words)].text == "="
    near = did_you_mean(token.text, accepted & SAMPLES.keys()) if len(token.text) > 2 else ""
    if token.text in SAMPLES:
        hint = "Indent it under the declaration that it belongs to."
    elif is_assignment and (len(words) == 1 or words[0].lower() in SETTING_VERBS):
        name = "_".join(words[1:] or words)
        hint = f"To change a rule, write `replace {name} = …`. To add one, write `rule {name} = …`."
    else:
        hint = near or (
            "A line at the margin starts with a word such as `rule`, `step`, `replace` or `adjust`. "
            "Start prose with `>`, and a comment with `#`."
        )
    return Finding("syntax", f"A declaration cannot start with `{span.brief}`", span, hint)


def _describe(accepted: set[str]) -> str:
    if "let" in accepted:
        return "a statement"
    if {"NAME", "NUMBER", "("} <= accepted:
        return "a value"
    if "*" in accepted:  # a whole value has been read, and any operator could carry it on
        accepted = accepted - OPERATORS - {"(", "[", ".", "in", "for"} - ({"by"} if "," in accepted else set())
    options = sorted(WORDING.get(word, f"`{word}`") for word in accepted - {"PROSE", "_DEDENT"})
    return listed(options, "or") if options else "an operator"


def _hint(tokens: Sequence[Token], at: int, accepted: set[str]) -> str:
    token = tokens[at]
    line_start = next((i for i in range(at, 0, -1) if not tokens[i - 1].text), 0)
    first = tokens[line_start].text
    if token.text == "=" and tokens[at - 2].text in ("(", ",") and tokens[at - 3].text[:1].isupper():
        return "Give a record's fields in order and without their names, as in `Order(Peru, 3)`."
    if token.text == "together":
        return "It comes first: `together for p in survivors:`."
    if token.text == "=" and "==" in accepted:
        return "To compare two values, write `==`."
    if token.text == "if" and tokens[at - 1].text == "else":
        return "Write `elif`."
    if token.text == ">" and tokens[at - 1].text == "<":
        return "For 'is not equal to', write `!=`."
    if token.text in ("*", "//", "%", "|", "&") and tokens[at + 1].text == "=":
        return "Only `+=` and `-=` have a short form. Write `x = x * 2`."
    if first == "reset" and token.text == "[":
        return "`reset` puts back a whole array. To change one entry, assign to it."
    if first == "replace" and "seen" in accepted and token.text == "=":
        return "To change how an array starts, leave the brackets out: `replace armies = 1`."
    if token.type == "STRING" and "NUMBER" in accepted:
        return "Names take no quotes, and no spaces: `NorthAfrica`."
    words = tokens[at - 1].text, token.text
    if token.type == tokens[at - 1].type == "NAME" and not any(word[0].islower() for word in words):
        name = "".join(words)
        label = " ".join(words)
        return f'A name has no spaces: `{name}`. A label can have them: `{name} "{label}"`.'
    if first.lower() != first and first.lower() in SAMPLES:
        return f"Write `{first.lower()}` in small letters."
    if token.text == "=" and tokens[at - 1].text == "=":
        return "To compare two values, write `==`."
    if token.text == "==" and "=" in accepted:
        return "To give something a value, write one `=`."
    if token.text in ("&", "|") and token.text == tokens[at - 1].text:
        return "Join conditions with `and` or `or`."
    if token.text in RESERVED and "NAME" in accepted and "NUMBER" not in accepted:
        return f"`{token.text}` is a reserved word, so it cannot be a name."
    if token.type == "NAME" and (near := did_you_mean(token.text, {w for w in accepted if w.islower()})):
        return near
    if first in SAMPLES:
        return f"A line that starts with `{first}` looks like this:\n    {SAMPLES[first]}"
    if at == line_start + 1 and (near := did_you_mean(first, SAMPLES)):
        return near
    return ""
