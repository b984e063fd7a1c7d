"""Drops the pairs that split without a fault and are still the likeliest to be wrong."""

import re
from collections import Counter
from collections.abc import Sequence

from splitter.dropped import Reason
from splitter.pairs import Pair

SLOT = re.compile(r"<\d+>")
RUN = 3
MIN_LEADS = 2
LONGEST_NAME = 3
# "Won twice, in A and B" is not true of A alone.
COUNTING = re.compile(r"\b(twice|times|both)\b")


def doubts(pairs: Sequence[Pair]) -> list[Reason | None]:
    """Why each pair should go. A slip, an author's or the parser's, is seldom made twice."""
    runs = [_runs(pair) for pair in pairs]
    leads = Counter(run for own in runs for run in own)
    return [
        _doubt(pair, min(leads[run] for run in own)) for pair, own in zip(pairs, runs, strict=True)
    ]


def _doubt(pair: Pair, rarest: int) -> Reason | None:
    if rarest < MIN_LEADS:
        return Reason.RARE_WORDING
    if _shares_article(pair) or any(COUNTING.search(clause) for clause in pair.clauses):
        return Reason.UNSURE_LIST
    if _has_cut_definition(pair):
        return Reason.NO_DEFINITION
    return Reason.UNSURE_NAME if _has_unsure_name(pair) else None


def _has_cut_definition(pair: Pair) -> bool:
    """ "Is the third novel" is not true without the "written by A" that follows it."""
    found = re.search(r"\b(?:is|was) (<\d+>) (?!and )", pair.target)
    return bool(found and re.match(r"the (?!.* (of|in) )", pair.slots[found[1]]))


def _has_unsure_name(pair: Pair) -> bool:
    """The dumps have lost some quotation marks: "Billy Joe Red McCombs"."""
    name, title = pair.slots["<1>"].removeprefix("The ").split(), pair.entity.split("_")
    is_padded = len(name) > max(len(title), LONGEST_NAME)
    return is_padded or any(re.search(r'[][]|""', text) for text in pair.slots.values())


def _runs(pair: Pair) -> set[tuple[str, ...]]:
    clauses = (["^", *SLOT.sub("_", clause).split(), "$"] for clause in pair.clauses)
    return {tuple(words[at : at + RUN]) for words in clauses for at in range(len(words) - RUN + 1)}


def _shares_article(pair: Pair) -> bool:
    """ "For the Bruins, Flyers and Kings" would give the clause "for Flyers"."""
    for found in re.finditer(r"<\d+>(, <\d+>)*,? and <\d+>|<\d+>(, <\d+>)+", pair.target):
        first, *others = (pair.slots[slot] for slot in SLOT.findall(found[0]))
        if first.startswith("the ") and any(re.fullmatch(r"[A-Z].*s", name) for name in others):
            return True
    return False
