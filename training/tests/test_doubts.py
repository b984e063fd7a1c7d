import pytest

from splitter.doubts import doubts
from splitter.pairs import Pair


def pair(clause, target, *slots, name="Ann Lee", definition="a singer"):
    texts = {f"<{at}>": text for at, text in enumerate([name, definition, *slots], 1)}
    return Pair("x/Ann_Lee", ["is <2>", clause], f"<1> is <2> {target}.", texts)


@pytest.mark.parametrize(
    ("own", "reason"),
    [
        (pair("is from <3>", "from <3>", "Oslo"), None),
        (pair("sang for <3>", "who sang for <3> and <4>", "the Jets", "Kings"), "unsureList"),
        (pair("sang for <3>", "who sang for <3> and <4>", "the Jets", "the Kings"), None),
        (pair("won twice in <3>", "who won twice in <3>", "1990"), "unsureList"),
        (pair("is from <3>", "from <3>", "Oslo", name="Ann Mary Red Lee"), "unsureName"),
        (pair("is from <3>", "from <3>", "Oslo ]"), "unsureName"),
        (pair("was led by <3>", "led by <3>", "Bo", definition="the third band"), "noDefinition"),
    ],
)
def test_a_pair_in_a_common_wording(own, reason):
    assert doubts([own, own]) == [reason, reason]


def test_a_wording_that_no_other_lead_has_is_dropped():
    usual, odd = (pair(f"is {words} <3>", f"{words} <3>", "Oslo") for words in ("from", "from to"))
    assert doubts([usual, usual, odd]) == [None, None, "rareWording"]
