import re
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT, house, run, write

from rulec.source import Source
from rulec.syntax.formatting import formatted

UNTIDY = """

house   rule “Tidy”   #why
amends classic
>Some prose.
rule  few:1..?=-1+  2*(3-1)
rule cost(n:1..)=table n:
\t1..10->2
      # the rest
\t11.. -> - n



allow never - reached "So"
after turn( p ):
  if(round>1 and
   reserve[ p ]==0):
         reserve[p]+=count({ t in Territory if owner[t]==p })
         # last in its block
# at the margin
"""
TIDY = """house rule "Tidy"  #why
amends classic
> Some prose.
rule few: 1..? = -1 + 2 * (3 - 1)
rule cost(n: 1..) = table n:
    1..10 -> 2
    # the rest
    11..  -> -n


allow never-reached "So"
after turn(p):
    if (round > 1 and
            reserve[p] == 0):
        reserve[p] += count({t in Territory if owner[t] == p})
        # last in its block
# at the margin
"""


def test_a_file_is_put_into_the_one_style(folder):
    Path("my rule.risk").write_bytes(UNTIDY.replace("\n", "\r\n").encode("utf-16"))
    assert run("fmt", "--check", ".").exit_code == 1
    assert run("fmt", ".").exit_code == 0 and Path("my rule.risk").read_bytes() == TIDY.encode()
    assert run("fmt", "-", typed=TIDY).stdout == TIDY


@pytest.mark.parametrize(
    "untidy, tidy",
    [
        ("record  Order( to:Territory,n:1..9 )", "record Order(to: Territory, n: 1..9)"),
        ("rule n(o:Order)=o . n", "rule n(o: Order) = o.n"),
        ('trait fords"Fords":Peru-Brazil,Ural-China', 'trait fords "Fords": Peru - Brazil, Ural - China'),
        ("rule r=descending(q in Seat by a[q],-b[q])", "rule r = descending(q in Seat by a[q], -b[q])"),
        ("step s:\n  together  for p in Seat :\n   t( p )", "step s:\n    together for p in Seat:\n        t(p)"),
    ],
)
def test_records_traits_keys_and_choosing_together_are_tidied(untidy, tidy):
    assert tidy in formatted(Source("", house(untidy)))


def test_a_file_that_does_not_parse_is_left_and_the_others_are_done(folder):
    write("a.risk", broken := house("rule  x = ("))
    write("b.risk", house("rule  x = 1"))
    result = run("fmt", ".")
    assert (result.exit_code, "a.risk:3" in result.stderr, Path("a.risk").read_text()) == (1, True, broken)
    assert "rule x = 1" in Path("b.risk").read_text()


SPECS = [path for path in sorted(ROOT.glob("specs/**/*.risk")) if path.stat().st_size < 9000]


@settings(max_examples=40)
@given(st.sampled_from(SPECS), st.integers(0, 1000))
def test_any_spacing_comes_back_to_the_shipped_text(path, seed):
    chance, text, width = Random(seed), path.read_text(), 1 + seed % 6

    def loosened(line):
        margin, code = re.match(r"( *)(.*)", line).groups()
        if not re.search(r'["#>]|dice ', code):
            code = re.sub(r" +", lambda _: chance.choice([" ", "  ", "\t", "\xa0"]), code).replace(", ", chance.choice([",", " , "]))  # fmt: skip
        return " " * (len(margin) // 4 * width) + code + " " * chance.randrange(2)

    assert formatted(Source("", "\n".join(map(loosened, text.split("\n"))))) == text


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_check_watches_a_file_and_those_that_it_uses(folder):
    write("part.risk", 'library "Part"\nrule few = 2\n')
    command = [sys.executable, "-u", "-m", "rulec", "check", write("top.risk", house("use part\nreplace hand_limit = few + 3")), "--watch"]  # fmt: skip
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:

        def report():
            return "".join(iter(lambda: "" if "Watching" in (line := process.stdout.readline()) else line, ""))

        assert "no errors" in report()
        write("part.risk", 'library "Part"\nrule some = 2\n')
        assert "Nothing here is called `few`" in report()
        process.send_signal(signal.SIGINT)
    assert process.returncode == 1
