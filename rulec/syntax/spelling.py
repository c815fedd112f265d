"""How names and text are spelt, and what to say of a character that has no place in either."""

import unicodedata

import regex

from rulec.findings import Finding
from rulec.source import Source, Span

# A name is letters of any script, with the marks and joiners that belong to them.
NAME_START = r"[\p{L}\p{Nl}\p{No}_]"
NAME_PART = r"[\p{L}\p{N}\p{M}_\u00b7\u0900-\u0dff\u0e31-\u0e4e\u0f0b\u200c\u200d\u30fb]"
NAME = f"{NAME_START}{NAME_PART}*"
QUOTES = {"“„”": "“”", "«»": "«»", "「": "」", "＂": "＂"}  # what opens text, and what closes it besides `"`
STRING = "|".join(rf'[{opens}](?:[^{closes}"\\\n]|\\.)*[{closes}"]' for opens, closes in {'"': "", **QUOTES}.items())
STRAY_HINTS = {
    "/": "Numbers are whole: divide with `//`, which rounds down.",
    "!": "Write `not` to turn a condition round, or `!=` for 'is not equal to'.",
    **dict.fromkeys("'‘’‚`´‹", 'Text goes between double quotes: "like this".'),
    ";": "Put each statement on a line of its own.",
    **dict.fromkeys("–—‐‑", "That is a dash. Subtract with a plain `-`."),
    "−": "Subtract with a plain `-`.",
    "×": "Multiply with `*`.",
    "÷": "Divide with `//`, which rounds down.",
    "…": "A range has two dots: `1..6`.",
    **{sign: f"Write `{plain}`." for sign, plain in {"≤": "<=", "≥": ">=", "≠": "!=", "→": "->"}.items()},
    **dict.fromkeys("、،", "Write a plain `,`."),
}
SEPARATORS = r"\s,:()\[\]{}\"#"


def stray(source: Source, start: int, end: int) -> Finding:
    """Explain a character at which no token starts."""
    character = source.text[start]
    span = Span(source, start, start + 1)
    if character in "".join(['"', *QUOTES]):
        hint = 'End it with a `"` on the same line. A quote inside it is written `\\"`.'
        return Finding("syntax", "This text is never closed", Span(source, start, end), hint)
    if number := regex.compile(rf"[0-9](?:{NAME_PART}|\.)*").match(source.text, start, end):
        span = Span(source, start, number.end())
        hint = "Numbers are whole, and names start with a letter. For half of something, write `x // 2`."
        return Finding("syntax", f"`{span.brief}` is neither a whole number nor a name", span, hint)
    usual = str(unicodedata.digit(character)) if character.isdecimal() else unicodedata.normalize("NFKC", character)
    if usual != character and usual.isascii() and len(usual) == 1:
        return Finding("syntax", f"{_shown(character)} has no meaning here", span, f"Write a plain `{usual}`.")
    is_in_a_word = regex.fullmatch(NAME_PART, source.text[start - 1 : start]) and character not in "/!;×÷−≤≥≠→…、،"
    if is_in_a_word:
        return sign_in_a_name(span)
    hint = STRAY_HINTS.get(character, "" if character.isprintable() else "It cannot be seen. Delete it.")
    return Finding("syntax", f"{_shown(character)} has no meaning here", span, hint)


def sign_in_a_name(sign: Span) -> Finding:
    """Explain a name such as `Côte_d'Ivoire` or `Baden-Baden`, and show it with a label."""
    text = sign.source.text
    before = regex.split(f"[{SEPARATORS}]", text[max(0, sign.start - 60) : sign.start])[-1]
    written = before + regex.split(f"[{SEPARATORS}]", text[sign.start : sign.start + 60])[0]
    name = "".join(regex.findall(NAME_PART, written))
    hint = (
        f"A name has only letters, digits and `_`: `{name}`. A place or a member can be shown another way, "
        f'with a label where it is declared: `{name} "{written.replace("_", " ")}"`.'
    )
    return Finding("syntax", f"{_shown(sign.text)} cannot be part of a name", sign, hint)


def _shown(character: str) -> str:
    return f"`{character}`" if character.isprintable() else f"The character U+{ord(character):04X}"
