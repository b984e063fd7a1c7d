"""Reads the lists of entities whose leads must stay out of the corpus."""

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from splitter.leads import read_triples

SAME_AS = "http://www.w3.org/2002/07/owl#sameAs"


def key_of(iri: str) -> str:
    """Releases differ in their scheme and in which characters they escape."""
    return unquote(re.sub("^https?://", "", iri))


def read_list(path: Path) -> set[str]:
    """The subjects of N-Triples, or else the IRI that opens each line, as in a table."""
    if ".nt" in path.suffixes:
        iris = [subject for subject, _, _ in read_triples(path)]
    else:
        iris = re.findall(r"^<?(https?://[^\s>]+)", path.read_text("utf-8-sig"), re.MULTILINE)
    if not iris:
        raise ValueError(f"{path} names no entity. Each line should open with an IRI.")
    return set(map(key_of, iris))


def read_links(paths: Iterable[Path]) -> list[tuple[str, str]]:
    """The two ends of each `owl:sameAs`, both ways round."""
    links = [
        (key_of(subject), key_of(alias.value))
        for path in paths
        for subject, predicate, alias in read_triples(path)
        if predicate == SAME_AS
    ]
    return links + [(second, first) for first, second in links]


def with_aliases(entities: set[str], links: list[tuple[str, str]]) -> set[str]:
    return entities | {alias for entity, alias in links if entity in entities}
